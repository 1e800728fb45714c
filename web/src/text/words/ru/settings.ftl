settings-title = Настройки
settings-large = Крупно и чётко
settings-large-note = Крупные знаки на картах, крупный текст и простой стол.
settings-stock-below = Колода внизу
settings-stock-below-note = Под большим пальцем, если держать экран вертикально.
settings-speed = Анимация
settings-speed-name =
    { $speed ->
        [slow] Медленно
        [fast] Быстро
        [off] Нет
       *[normal] Обычно
    }
settings-left-handed = Для левши
settings-left-handed-note = Отражает стол зеркально.
settings-sound = Звук
settings-four-colour = Четырёхцветная колода
settings-four-colour-note = Две масти тёплых цветов и две холодных.
settings-auto-flip = Открывать карты автоматически
settings-auto-flip-note = Ход, открывший карту, не отменить.
settings-auto-safe = Безопасные карты — в дом
settings-auto-safe-note = Те, что уже не нужны в столбцах.
settings-klondike-flip = Карты открываются сами
settings-klondike-safe = Безопасные карты сами идут в дом
settings-ask-marking = Спрашивать перед отменой с пометкой
settings-practice = Тренировка
settings-light = Индикатор «Решаемо»
settings-light-note = Показывает, можно ли ещё выиграть.
settings-table = Стол
settings-back = Рубашка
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
share-about = По ссылке откроется тот же расклад с самого начала.
share-copied = Ссылка скопирована.
share-by-hand = Ссылка выделена: скопируйте её вручную.
share-local = Этот адрес откроется только на вашем компьютере. Друг может вставить ссылку на странице «Тренировка» в своём Jackpeak.
share-number = Номер расклада
share-cards = Карты
share-form = Формат
share-copy-cards = Копировать карты
share-cards-copied = Карты скопированы.
share-cards-by-hand = Карты выделены: скопируйте их вручную.
