game-cannot-open = Не удалось открыть партию
game-waiting = Минутку
game-waiting-detail = Ждём соединения.
game-announcements = Объявления
game-menu = Меню
game-rules = Правила
game-settings = Настройки
game-sound = Звук
game-keys = Клавиши
game-fair-deals = Честная раздача
game-practice = Тренировка
game-lobby = Главная
game-undo = Отмена
game-undo-marks = Эта отмена считается помощью
game-redo = Повтор
game-step-back = Шаг назад
game-end = Завершить
game-keep-playing = Играть дальше
game-dismiss = Скрыть
game-with-help = С помощью
game-paused = Пауза
game-paused-spoken = Пауза.
game-resume = Продолжить
game-paused-out-of-touch = Партия подождёт. Время не идёт.
game-ending = Завершаем
game-ending-out-of-touch = Не закрывайте вкладку, пока не вернётся связь.
game-hint = Совет
game-hint-play = Сыграть
game-hint-draw = Взять
game-hint-again = Нажмите «Совет» ещё раз, чтобы сделать этот ход.
game-hint-spoken =
    { $move ->
        [none] Совет: остановитесь. { $reason } { $expectation }.
       *[some] Совет: { $move }. { $reason } { $expectation }.
    }
game-hint-late = Вы сделали ход раньше, чем пришёл совет. Вот он: { $reason }
game-hint-marked = Теперь партия считается сыгранной с помощью.
game-hint-week = Карты после совета не идут в зачёт недели. Засчитано: { $cards }.
game-deal-retry = Переигровка
game-deal-graded =
    { $grade ->
        [easy] Лёгкий расклад
        [medium] Средний расклад
       *[hard] Трудный расклад
    }
game-deal-numbered = № { $number }
game-deal-own = Ваш расклад
game-light =
    { $state ->
        [winnable] Решаемо
        [unwinnable] Тупик
        [unknown] Неясно
        [checking] Проверка
       *[off] Решаемо?
    }
game-light-title = Можно ли ещё выиграть?
game-verdict =
    { $verdict ->
        [winnable] Эту партию ещё можно выиграть.
        [unwinnable] Эту партию уже не выиграть.
       *[unknown] Трудно сказать, можно ли выиграть эту партию.
    }
game-stop = Стоп
game-show-win = Решение
game-show-win-title = Показать решение
game-share = Ссылка
game-share-title = Поделиться раскладом
keys-arrows = Стрелки
keys-enter = Enter
keys-space = Пробел
keys-escape = Esc
keys-among-piles = Переход по стопкам и картам
keys-as-click = Сыграть или открыть карту, как щелчком
keys-pick-up = Взять или положить карту
keys-put-back = Вернуть её на место
keys-to-pile = Перейти к столбцу или домам либо положить туда взятую карту
keys-to-waste = Перейти к сбросу
keys-send-safe = Отправить в дом безопасные карты (также правый щелчок или долгое нажатие на сукно)
keys-finish = Доиграть, когда победа обеспечена, или забрать выигрыш, когда полезных ходов нет
keys-new-end = Новая игра, завершить
keys-among-uncovered = Переход по открытым картам
keys-play = Сыграть карту
keys-play-rank = Сыграть карту этого ранга
keys-pause = Пауза или продолжение
keys-restart-exit = Заново, выход
keys-draw = Взять из колоды
keys-undo-redo = Отмена, повтор (также Ctrl+Z, Ctrl+Y)
keys-hint = Совет; ещё раз — сыграть его
keys-read-table = Озвучить карты на столе
keys-read-moves = Озвучить возможные ходы
keys-show = Показать эти клавиши
keys-use-shortcuts = Буквы, цифры и ? как горячие клавиши
