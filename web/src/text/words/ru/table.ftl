table-label =
    { $shortcuts ->
        [yes] Карточный стол. Стрелки — переход, Enter — ход, вопросительный знак — список клавиш.
       *[no] Карточный стол. Стрелки — переход, Enter — ход, список клавиш — в меню.
    }
table-turn-next = Открыть следующую карту
table-cost = −{ $points }
table-picture = { $label }. { $table }
table-pile = { PILE($pile) }
table-spot-stock =
    { $count ->
        [0] Колода, закончилась
       *[other]
            Колода, { $count ->
                [one] { $count } карта
                [few] { $count } карты
               *[other] { $count } карт
            }
    }
table-spot-turn-over = Колода, пусто, переворачивает сброс
table-spot-empty = { CAPITAL(PILE($pile)) }, пусто
table-spot-card =
    { CAPITAL(PILE($pile)) }, { $card ->
        [none] закрытая карта
       *[known] { CARD($card) }
    }{ $under ->
        [0] { "" }
       *[other]
            , сверху { $under ->
                [one] { $under } карта
                [few] { $under } карты
               *[other] { $under } карт
            }
    }{ $over ->
        [0] { "" }
       *[other]
            , снизу { $over ->
                [one] { $over } закрытая
                [few] { $over } закрытые
               *[other] { $over } закрытых
            }
    }{ $can ->
        [move] , есть ход
        [turn] , можно открыть
       *[none] { "" }
    }
table-spot-peak =
    { CAPITAL(CARD($card)) }, { $peak ->
        [left] левая вершина
        [right] правая вершина
       *[middle] средняя вершина
    }, { $row ->
        [0] верхушка
        [1] второй ряд
        [2] третий ряд
       *[3] нижний ряд
    }{ $can ->
        [move] , есть ход
       *[none] { "" }
    }
table-move-draw = взять из колоды
table-move-draws = листать колоду
table-move-turn-over = перевернуть сброс
table-move-undo = отмена
table-move-turn = открыть карту { PILE($pile, form: "in") }
table-move-card =
    { CARD($card) }{ $more ->
        [0] { "" }
       *[other] { " " }и ещё { $more }
    } { PILE($pile, form: "to") }{ $on ->
        [none] { "" }
        [down] , на закрытую карту
       *[known] , на { CARD($on, form: "acc") }
    }
table-read-stock =
    { $count ->
        [0] Колода закончилась.
       *[other]
            Колода, { $count ->
                [one] { $count } карта
                [few] { $count } карты
               *[other] { $count } карт
            }.
    }
table-stock-turns-over = Колода пуста, нажатие перевернёт сброс.
table-read-empty = { CAPITAL(PILE($pile)) }, пусто.
table-read-pile =
    { CAPITAL(PILE($pile)) }: { $down ->
        [0]
            { $up ->
                [0] пусто
               *[other] { CARDS($cards) }
            }
       *[other]
            { $down ->
                [one] { $down } закрытая
                [few] { $down } закрытые
               *[other] { $down } закрытых
            }{ $up ->
                [0] { "" }
               *[other] , { CARDS($cards) }
            }
    }.
table-read-uncovered =
    { $count ->
        [0] Открытых карт нет.
       *[other] Открыты: { CARDS($cards) }.
    }
table-read-cards-left = Осталось карт: { $count }.
table-read-move = { CAPITAL($move) }.
table-no-moves = Ходов нет.
table-undone = Отменено.
table-drew =
    { $more ->
        [0] Из колоды: { CARD($card) }.
       *[other] Из колоды: { CARDS($before) }, сверху { CARD($card) }.
    }
table-turned-over = Сброс перевёрнут. В колоде { $count }.
table-stock-left =
    { $count ->
        [0] Колода закончилась.
       *[other] В колоде { $count }.
    }
table-left-behind =
    { CAPITAL(PILE($pile, form: "in")) } { $card ->
        [none] пусто
        [down] можно открыть карту
       *[known] сверху { CARD($card) }
    }.
table-turned =
    { $pile ->
        [peaks] Открыто: { CARDS($cards) }.
       *[column] Открыто { PILE($pile, form: "in") }: { CARDS($cards) }.
    }
table-can-play =
    { $count ->
        [0] Снять нечего.
       *[other] Можно снять { CARDS($cards, form: "acc") }.
    }
table-cards-up =
    В домах { $cards ->
        [one] { $cards } карта
        [few] { $cards } карты
       *[other] { $cards } карт
    }.
table-points = Очки: { $points }.
table-turnover-costs =
    За переворот снимут { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }.
table-amount-won = Выигрыш { MONEY($pence) }.
table-holding = В руке { CARD($card) }.
table-can-go-to = Куда можно положить: { $piles }.
table-put-back = Карта на месте.
table-covered = Эта карта ещё закрыта.
table-nowhere = { CAPITAL(CARD($card, form: "acc")) } некуда положить.
table-nothing-to-redo = Повторять нечего.
table-no-such-rank = Среди открытых карт нет { RANK($rank, form: "gen") }.
table-several-of-rank = Карт этого ранга: { $count }. Enter сыграет эту, та же клавиша перейдёт к следующей.
table-played-elsewhere = Эту партию продолжили в другом окне. Стол обновлён.
table-one-waits = Последний ход ещё сохраняется. Потом можно будет открывать карты дальше.
