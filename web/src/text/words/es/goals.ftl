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
cause-make_run = Haz una racha de { $least } cartas
cause-clear_peak =
    Despeja el pico { $peak ->
        [1] izquierdo
        [2] central
       *[3] derecho
    } en { $by_move } jugadas
cause-take_rank =
    Quita { $count } { $rank ->
        [1] ases
        [2] doses
        [3] treses
        [4] cuatros
        [5] cincos
        [6] seises
        [7] sietes
        [8] ochos
        [9] nueves
        [10] dieces
        [11] jotas
        [12] reinas
       *[13] reyes
    } de los picos en { $by_move } jugadas
cause-raise_rank =
    Sube { $rank ->
        [1] los cuatro ases
        [2] los cuatro doses
        [3] los cuatro treses
        [4] los cuatro cuatros
        [5] los cuatro cincos
        [6] los cuatro seises
        [7] los cuatro sietes
        [8] los cuatro ochos
        [9] los cuatro nueves
        [10] los cuatro dieces
        [11] las cuatro jotas
        [12] las cuatro reinas
       *[13] los cuatro reyes
    } en { $by_move } jugadas
cause-raise_card = Sube { CARD($card, form: "el") } en { $by_move } jugadas
cause-raise_count = Sube { $count } cartas en { $by_move } jugadas
cause-turn_all = Descubre todas las cartas boca abajo en { $by_move } jugadas
