daily-name = Расклад дня
daily-first-attempt = Первая попытка попадёт в таблицу дня, если играть без помощи.
daily-shown = Вы видели решение, поэтому победа не засчитается и не даст звёзд.
daily-forfeit-title = Посмотреть решение?
daily-forfeit = Если посмотреть решение, этот расклад больше не даст звёзд. Полученные останутся.
daily-forfeit-show = Показать решение
daily-won = Расклад дня решён!
daily-solved = Расклад решён
daily-calendar = Календарь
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

daily-title = Расклады дня
daily-stars =
    { $stars ->
        [one] { $stars } звезда
        [few] { $stars } звезды
       *[other] { $stars } звёзд
    }
daily-stars-name = Звёзды
daily-goals = Задания на звёзды
daily-stars-about = Для каждой звезды нужна победа, для двух последних — без советов. Отменять ходы и начинать заново можно сколько угодно.
daily-star-spoken =
    { $state ->
        [earned] { $goal }: получена.
        [reached] { $goal }: выполнено, осталось выиграть.
        [missed] { $goal }: в этой попытке упущена.
       *[open] { $goal }.
    }
daily-goal-name =
    { $code ->
        [win_in_moves] Ходы
        [win_with_points] Очки
        [win_in_passes] Проходы
        [win_with_stock] Колода
        [make_run] Серия
        [clear_peak] { $peak ->
            [1] Левая
            [2] Средняя
           *[3] Правая
        }
        [take_rank] { $count } { RANKS($rank) }
        [raise_rank] { $count } { RANKS($rank) }
        [raise_count] { $count } в доме
        [turn_all] Открыть
       *[just_win] Победа
    }
daily-hint-cost = С советом эта попытка принесёт только первую звезду. Остальные можно получить в другой попытке.
daily-hinted = Вы брали совет.
daily-saw-solution = Вы видели решение, поэтому звёзд не будет.
daily-next = Дальше
daily-trophy =
    { $trophy ->
        [bronze] Бронзовый кубок
        [silver] Серебряный кубок
       *[gold] Золотой кубок
    }
daily-to-trophy =
    { $trophy ->
        [bronze] Ещё { $more } до бронзы
        [silver] Ещё { $more } до серебра
       *[gold] Ещё { $more } до золота
    }
daily-trophies = Кубки
daily-any-streak = Дней подряд в любой игре: { $days }
lobby-resume-daily = Продолжить расклад дня: { GAME($game) }
lobby-resume-day = Продолжить: { GAME($game) }, { $day }
