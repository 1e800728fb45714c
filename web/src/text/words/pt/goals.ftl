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
cause-take_rank =
    Tire { $count } { $rank ->
        [1] ases
        [2] dois
        [3] três
        [4] quatros
        [5] cincos
        [6] seis
        [7] setes
        [8] oitos
        [9] noves
        [10] dez
        [11] valetes
        [12] damas
       *[13] reis
    } dos picos em até { $by_move } jogadas
cause-raise_rank =
    Suba { $rank ->
        [1] os 4 ases
        [2] os 4 dois
        [3] os 4 três
        [4] os 4 quatros
        [5] os 4 cincos
        [6] os 4 seis
        [7] os 4 setes
        [8] os 4 oitos
        [9] os 4 noves
        [10] os 4 dez
        [11] os 4 valetes
        [12] as 4 damas
       *[13] os 4 reis
    } em até { $by_move } jogadas
cause-raise_card = Suba { CARD($card, form: "o") } em até { $by_move } jogadas
cause-raise_count = Suba { $count } cartas em até { $by_move } jogadas
cause-turn_all = Vire todas as cartas fechadas em até { $by_move } jogadas
