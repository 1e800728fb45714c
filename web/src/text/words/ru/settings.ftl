settings-title = Настройки
settings-large = Крупно и чётко
settings-large-note = Крупные карты и текст на простом столе.
settings-stock-below = Колода внизу
settings-stock-below-note = На вертикальном экране.
settings-speed = Анимация
settings-speed-name =
    { $speed ->
        [slow] Медленно
        [fast] Быстро
        [off] Нет
       *[normal] Обычно
    }
settings-left-handed = Для левши
settings-sound = Звук
settings-play = Игра
settings-tap-to-place = Нажать на карту, затем на место
settings-four-colour = Четырёхцветная колода
settings-auto-flip = Открывать карты автоматически
settings-auto-safe = Отправлять безопасные карты в дом
settings-klondike-figures = Показывать очки и время
settings-warn-undo = Предупреждать, если отмена считается помощью
settings-table = Стол
settings-back = Рубашка
settings-faces = Вид карт
settings-faces-name =
    { $faces ->
        [picture] Обычные
        [clear] Чёткие
       *[auto] Авто
    }
settings-look =
    { $name ->
        [emerald] изумруд
        [midnight] полночь
        [claret] бордо
        [slate] графит
        [peaks] вершины
        [deco] ар-деко
        [lattice] решётка
       *[sunburst] лучи
    }
language-title = Язык
language-of-browser = Как в браузере
language-about = Переводы сделаны языковой моделью, носители языка их не проверяли. Как исправить или добавить перевод, описано в <b>docs/languages.md</b> в исходном коде Jackpeak.
language-failed = Не удалось загрузить язык. В первый раз нужна связь, а браузер должен хранить данные сайта.
share-title = Поделиться раскладом
share-link = Ссылка
share-copy = Копировать
share-about = Другу выпадут те же карты.
share-copied = Ссылка скопирована.
share-by-hand = Ссылка выделена: скопируйте её вручную.
share-local = Этот адрес откроется только на вашем компьютере. Друг может вставить ссылку на странице «Тренировка» в своём Jackpeak.
share-more = Другие способы поделиться
share-number = Номер расклада
share-cards = Карты
share-form = Формат
share-copy-cards = Копировать карты
share-cards-copied = Карты скопированы.
share-cards-by-hand = Карты выделены: скопируйте их вручную.
