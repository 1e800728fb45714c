cause-just_win = Das Spiel gewinnen
cause-win_in_moves = In höchstens { $most } Zügen gewinnen
cause-win_with_points = Mit { $least } Punkten gewinnen
cause-win_in_passes =
    { $most ->
        [one] Im ersten Durchgang gewinnen
       *[other] In höchstens { $most } Durchgängen gewinnen
    }
cause-win_with_stock =
    { $least ->
        [one] Mit { $least } Karte im Talon gewinnen
       *[other] Mit { $least } Karten im Talon gewinnen
    }
cause-make_run = { $least } Karten in Folge nehmen
cause-clear_peak =
    Den { $peak ->
        [1] linken
        [2] mittleren
       *[3] rechten
    } Gipfel in { $by_move } Zügen abräumen
cause-take_rank = { $count } { RANKS($rank) } in { $by_move } Zügen von den Gipfeln nehmen
cause-raise_rank = Alle vier { RANKS($rank) } in { $by_move } Zügen ablegen
cause-raise_card = { CAPITAL(CARD($card, form: "acc")) } in { $by_move } Zügen ablegen
cause-raise_count = { $count } Karten in { $by_move } Zügen ablegen
cause-turn_all = Alle verdeckten Karten in { $by_move } Zügen aufdecken
