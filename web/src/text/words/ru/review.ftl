review-title = Разбор
review-waiting = Решатель разбирает вашу партию…
review-stock = Колода, начиная со следующей карты
review-retry = Переиграть отсюда
review-play-again = Сыграть расклад заново
review-deal = Раздача
review-first = К раздаче
review-previous = Предыдущий ход
review-next = Следующий ход
review-last = В конец
review-end = Конец
review-peek = Показать закрытые карты
review-slips = Потери
review-no-slips = Ни на одном ходу вы не потеряли карт.
review-no-slips-found = Потерь не найдено, но поиск оценил не все позиции.
review-moves-made = Сделанные ходы
review-of = Разбор: { GAME($game) }
review-table = Стол после хода { $move }
review-move = <b>Ход { $number } из { $last }:</b> { $move }
review-line-move = <b>Зная все карты:</b> { $move }
review-line-end = Зная все карты: здесь вариант кончается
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
            Максимум неизвестен, но не меньше { $best ->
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
            При раздаче: неизвестно, не меньше { $best ->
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
            В конце: неизвестно, не меньше { $best ->
                [one] { $best } карты
                [few] { $best } карт
               *[other] { $best } карт
            }.
    }
slip-chosen = Ваш ход
slip-better = Лучше
slip-hindsight = Зная все карты
slip-hindsight-step = Зная все карты, { $step } из { $moves }
slip-line-back = Назад по варианту
slip-line-on = Вперёд по варианту
slip-line-end =
    Ещё можно собрать { $best ->
        [one] { $best } карту
        [few] { $best } карты
       *[other] { $best } карт
    }
slip-puzzle = Решить как задачу
slip-mistake = Ошибка
slip-bad-luck = Не повезло
slip-bad-luck-why = Этого нельзя было знать: карты, которые вы видели, не давали явной причины играть иначе.
slip-out-of-time = Время вышло
slip-out-of-time-why = Время вышло, когда можно было собрать больше.
slip-unknown = Неясно
slip-unknown-why = Поиск не выяснил, была ли это ошибка.
slip-draw = взять из колоды
slip-stop = остановиться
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
verdict-lost-by-move =
    { $judgement ->
        [mistake] Победа упущена на { $move }-м ходу из-за ошибки.
        [bad_luck] Победа упущена на { $move }-м ходу: не повезло.
       *[other] Победа упущена на { $move }-м ходу.
    }
verdict-lost-by-clock = Когда вышло время, выиграть ещё было можно.
verdict-lost-by-stopping = Когда вы завершили партию, выиграть ещё было можно.
verdict-lost-somewhere = Где упущена победа, неизвестно.
verdict-unknown = Неизвестно, можно ли было выиграть
verdict-unknown-detail = Можно было собрать не меньше { $best }.
verdict-best = Лучше не сыграл бы никто
verdict-best-detail = Этот расклад не выиграть, даже видя все карты.
verdict-unwinnable = Этот расклад нельзя было выиграть
verdict-unwinnable-detail = Даже видя все карты, больше { $best } не собрать.
