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
cause-make_run = Faire une série de { $least } cartes
cause-clear_peak =
    Vider le pic { $peak ->
        [1] de gauche
        [2] du milieu
       *[3] de droite
    } en { $by_move } coups
cause-take_rank =
    Retirer { $count } { $rank ->
        [1] as
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
        [11] valets
        [12] dames
       *[13] rois
    } des pics en { $by_move } coups
cause-raise_rank =
    Monter les 4 { $rank ->
        [1] as
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
        [11] valets
        [12] dames
       *[13] rois
    } en { $by_move } coups
cause-raise_card = Monter { CARD($card, form: "le") } en { $by_move } coups
cause-raise_count = Monter { $count } cartes en { $by_move } coups
cause-turn_all = Retourner toutes les cartes cachées en { $by_move } coups
