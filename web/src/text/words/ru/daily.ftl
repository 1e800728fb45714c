daily-name = Расклад дня
daily-first-attempt = Первая попытка попадёт в таблицу дня, если обойдётся без советов, отмен и индикатора.
daily-forfeit-title = Отказаться от этого дня?
daily-forfeit = Если посмотреть решение, день пропадёт: победа в этом раскладе уже не продлит вашу серию. А пока можно пробовать сколько угодно.
daily-forfeit-show = Показать решение
daily-won =
    { $shown ->
        [yes] Решение показано
       *[no] Расклад дня решён!
    }
daily-heading = Расклад дня · { GAME($game) } · { $day }
daily-day =
    { $day ->
        [earned] День ваш — с { $attempts }-й попытки.
        [won] Этот день вы уже выиграли.
        [forfeited] Этот день не засчитан: решение было показано.
       *[open] День ещё не потерян: засчитается победа с любой попытки.
    }
daily-helped = Вы пользовались помощью.
daily-kept = Вы продолжили прошлую попытку после хода { $kept }, поэтому время не указано.
daily-board = Таблица дня
daily-off-board = В таблицу идёт только первая попытка, начатая в тот же день, без советов, отмен, индикатора и показа решения. Нужна хотя бы одна карта.
daily-off-board-timed = Партия на время не попадёт в неё и при обрыве связи.
daily-try-again = Ещё раз
daily-share-title = Поделиться результатом
daily-share-about = По этому тексту карт не узнать.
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
