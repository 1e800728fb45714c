daily-name = Расклад дня
daily-first-attempt = Первая попытка попадёт в таблицу дня, если играть без помощи.
daily-shown = Вы видели решение, поэтому победа не продлит серию.
daily-forfeit-title = Отказаться от этого дня?
daily-forfeit = Если посмотреть решение, этот расклад уже не продлит серию.
daily-forfeit-show = Показать решение
daily-won = Расклад дня решён!
daily-solved = Расклад решён
daily-calendar = Календарь
daily-day =
    { $day ->
        [earned] Победа с { $attempts }-й попытки.
        [won] Этот день вы уже выиграли.
        [forfeited] Вы видели решение, день не засчитан.
       *[open] Попробуйте ещё раз, и день ваш.
    }
daily-helped = Вы пользовались помощью.
daily-kept = Вы продолжили после хода { $kept }.
daily-try-again = Ещё раз
daily-share-title = Поделиться результатом
daily-share-about = Без спойлеров.
daily-share-copied =
    { $copied ->
        [yes] Скопировано.
       *[no] Строки выделены: скопируйте их вручную.
    }
daily-share-heading = Расклад дня в Jackpeak · { GAME($game) } · { $day }
daily-share-how =
    { $how ->
        [shown] Мне показали решение
        [won]
            { $helped ->
                [yes] Победа с { $attempts }-й попытки, с помощью
               *[no] Победа с { $attempts }-й попытки
            }
       *[lost] { $helped ->
            [yes] { $attempts }-я попытка без победы, с помощью
           *[no] { $attempts }-я попытка без победы
        }
    }
daily-share-kept = Продолжение после хода { $kept }
daily-share-figures =
    { $points ->
        [none] Карты: { $cards } из { $all }
       *[some] Карты: { $cards } из { $all } · очки: { $points }
    }
daily-share-timed = { $figures } · { $time }
daily-share-streak =
    Серия: { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    }
