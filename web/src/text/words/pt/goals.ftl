cause-just_win = Vença o jogo
cause-win_in_moves = Vença em até { $most } jogadas
cause-win_with_points = Vença com { $least } pontos
cause-win_in_passes =
    { $most ->
        [one] Vença na primeira passada pelo monte
       *[other] Vença em até { $most } passadas pelo monte
    }
cause-win_with_stock =
    { $least ->
        [one] Vença com { $least } carta no monte
       *[other] Vença com { $least } cartas no monte
    }
cause-make_run = Faça uma sequência de { $least } cartas
cause-clear_peak =
    Limpe o pico { $peak ->
        [1] da esquerda
        [2] do meio
       *[3] da direita
    } em até { $by_move } jogadas
cause-take_rank = Tire { $count } { RANKS($rank) } dos picos em até { $by_move } jogadas
cause-raise_rank = Suba 4 { RANKS($rank) } em até { $by_move } jogadas
cause-raise_card = Suba { CARD($card, form: "o") } em até { $by_move } jogadas
cause-raise_count = Suba { $count } cartas em até { $by_move } jogadas
cause-turn_all = Vire todas as cartas fechadas em até { $by_move } jogadas
