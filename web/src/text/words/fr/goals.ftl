cause-just_win = Gagner la partie
cause-win_in_moves = Gagner en { $most } coups au plus
cause-win_with_points = Gagner avec { $least } points
cause-win_in_passes =
    { $most ->
        [one] Gagner au premier passage de la pioche
       *[other] Gagner en { $most } passages de la pioche au plus
    }
cause-win_with_stock =
    { $least ->
        [one] Gagner avec { $least } carte dans la pioche
       *[other] Gagner avec { $least } cartes dans la pioche
    }
cause-make_run = Faire une suite de { $least } cartes
cause-clear_peak =
    Vider le pic { $peak ->
        [1] de gauche
        [2] du milieu
       *[3] de droite
    } en { $by_move } coups
cause-take_rank = Retirer { $count } { RANKS($rank) } des pics en { $by_move } coups
cause-raise_rank = Monter les 4 { RANKS($rank) } en { $by_move } coups
cause-raise_card = Monter { CARD($card, form: "le") } en { $by_move } coups
cause-raise_count = Monter { $count } cartes en { $by_move } coups
cause-turn_all = Retourner toutes les cartes cachées en { $by_move } coups
