review-title = Разбор
review-waiting = Разбираем вашу партию…
review-stock = Колода, начиная со следующей карты
review-retry = Переиграть отсюда
review-play-again = Сыграть расклад заново
review-deal = Раздача
review-previous = Предыдущий ход
review-next = Следующий ход
review-end = Конец
review-peek = Показать закрытые карты
review-slips = Что пошло не так
review-no-slips = Без ошибок. Отличная игра!
review-no-slips-found = Ошибок не найдено, но некоторые ходы слишком трудно проверить.
review-moves-made = Сделанные ходы
review-table = Стол после хода { $move }
review-move-number = Ход { $number } из { $last }
review-move = <b>Ход { $number } из { $last }:</b> { $move }
review-line-table = Стол в лучшем варианте, после хода { $step } из { $moves }
review-scored = Собрано: { $cards }
review-place = { $at } из { $last }.
review-graph = Лучший достижимый результат после каждого хода.
review-best =
    { $exact ->
        [yes]
            Максимум: { $best ->
                [one] { $best } карта
                [few] { $best } карты
               *[other] { $best } карт
            }
       *[no]
            Максимум: не меньше { $best ->
                [one] { $best } карты
                [few] { $best } карт
               *[other] { $best } карт
            }
    }
review-graph-deal =
    { $exact ->
        [yes]
            При раздаче: { $best ->
                [one] { $best } карта
                [few] { $best } карты
               *[other] { $best } карт
            }.
       *[no]
            При раздаче: не меньше { $best ->
                [one] { $best } карты
                [few] { $best } карт
               *[other] { $best } карт
            }.
    }
review-graph-end =
    { $exact ->
        [yes]
            В конце: { $best ->
                [one] { $best } карта
                [few] { $best } карты
               *[other] { $best } карт
            }.
       *[no]
            В конце: не меньше { $best ->
                [one] { $best } карты
                [few] { $best } карт
               *[other] { $best } карт
            }.
    }
slip-chosen = Ваш ход
slip-better = Лучше
slip-averages = Среднее по картам, которых вы не видели.
slip-loses-too =
    { $wins ->
        [no] Шансов у этого хода больше, но в этом раскладе и он теряет карты.
       *[yes] Шансов у этого хода больше, но этот расклад он тоже проигрывает.
    }
slip-hindsight =
    { $wins ->
        [no] Зная все карты
       *[yes] Здесь выигрывает
    }
slip-hindsight-step = { $title }, { $step } из { $moves }
slip-line-back = На ход назад
slip-line-on = На ход вперёд
slip-line-end =
    Ещё можно собрать { $best ->
        [one] { $best } карту
        [few] { $best } карты
       *[other] { $best } карт
    }
slip-puzzle = Решить как задачу
slip-mistake = Ошибка
slip-bad-luck = Не повезло
slip-bad-luck-why = Вы не могли этого знать.
slip-out-of-time = Время вышло
slip-out-of-time-why = Ходы ещё оставались.
slip-unknown = Неясно
slip-unknown-why = Этот ход слишком трудно проверить.
slip-draw = взять из колоды
slip-lost-win =
    { $kind ->
        [clock] <b>Таймер</b> лишил вас победы
        [stop] <b>Остановка</b> стоила победы
       *[move] <b>Ход { $move }</b> стоил победы
    }
slip-move-cost =
    <b>Ход { $move }</b>: минус { $cards ->
        [one] { $cards } карта
        [few] { $cards } карты
       *[other] { $cards } карт
    }
slip-clock-cost =
    <b>Таймер</b>: минус { $cards ->
        [one] { $cards } карта
        [few] { $cards } карты
       *[other] { $cards } карт
    }
slip-stop-cost =
    <b>Остановка</b>: минус { $cards ->
        [one] { $cards } карта
        [few] { $cards } карты
       *[other] { $cards } карт
    }
verdict-won = Вы выиграли
verdict-won-detail =
    Все карты ({ $all }) за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }.
verdict-scored = Вы собрали { $scored } из { $all }.
verdict-winnable = Этот расклад можно было выиграть
verdict-unknown = Неизвестно, можно ли было выиграть
verdict-unknown-detail = Можно было собрать не меньше { $best }.
verdict-best = Лучше не сыграл бы никто
verdict-best-detail = Этот расклад не выиграть.
verdict-unwinnable = Этот расклад нельзя было выиграть
verdict-unwinnable-detail = Больше { $best } было не собрать.
