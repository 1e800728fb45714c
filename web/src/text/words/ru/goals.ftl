cause-just_win = Выиграть партию
cause-win_in_moves = Выиграть не позже { $most }-го хода
cause-win_with_points = Выиграть, набрав очков: { $least }
cause-win_in_passes = Выиграть не позже { $most }-го прохода колоды
cause-win_with_stock = Выиграть, оставив в колоде карт: { $least }
cause-make_run = Собрать серию длиной { $least }
cause-clear_peak =
    Разобрать { $peak ->
        [1] левую
        [2] среднюю
       *[3] правую
    } вершину к { $by_move }-му ходу
cause-take_rank = Снять с вершин { $count } { RANKS($rank) } к { $by_move }-му ходу
cause-raise_rank = Отправить в дом все четыре { RANKS($rank) } к { $by_move }-му ходу
cause-raise_card = Отправить в дом { CARD($card, form: "acc") } к { $by_move }-му ходу
cause-raise_count = К { $by_move }-му ходу отправить в дом карт: { $count }
cause-turn_all = Открыть все закрытые карты к { $by_move }-му ходу
