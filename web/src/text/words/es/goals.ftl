cause-just_win = Gana la partida
cause-win_in_moves = Gana en { $most } jugadas o menos
cause-win_with_points = Gana con { $least } puntos
cause-win_in_passes =
    { $most ->
        [one] Gana en la primera vuelta al mazo
       *[other] Gana en { $most } vueltas al mazo o menos
    }
cause-win_with_stock =
    { $least ->
        [one] Gana con { $least } carta en el mazo
       *[other] Gana con { $least } cartas en el mazo
    }
cause-make_run = Haz una serie de { $least } cartas
cause-clear_peak =
    Despeja el pico { $peak ->
        [1] izquierdo
        [2] central
       *[3] derecho
    } en { $by_move } jugadas
cause-take_rank = Quita { $count } { RANKS($rank) } de los picos en { $by_move } jugadas
cause-raise_rank = Sube 4 { RANKS($rank) } en { $by_move } jugadas
cause-raise_card = Sube { CARD($card, form: "el") } en { $by_move } jugadas
cause-raise_count = Sube { $count } cartas en { $by_move } jugadas
cause-turn_all = Descubre todas las cartas boca abajo en { $by_move } jugadas
