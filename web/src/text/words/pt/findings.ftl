cause-commitment_holds = A semente da banca confere com o compromisso.
cause-shuffle_holds = As duas sementes geram esta mão.
cause-moves_hold =
    { $cards ->
        [0] Todas as jogadas são válidas e somam { $cards } cartas.
        [one] Todas as jogadas são válidas e somam { $cards } carta.
       *[other] Todas as jogadas são válidas e somam { $cards } cartas.
    }
cause-no_money_moved = Nenhum dinheiro foi apostado nem pago.
cause-pay_holds = O pagamento está certo: { $cards } × { MONEY($rate) } dá { MONEY($due) }.
cause-pay_and_jackpot_hold = O pagamento está certo: { $cards } × { MONEY($rate) } dá { MONEY($due) }, e a vitória rendeu um jackpot.

cause-field_missing = Falta “{ $field }” no recibo.
cause-field_unreadable = Não é possível ler “{ $field }” no recibo. { $why }
cause-commitment_differs = O compromisso não é o da semente que gerou esta mão.
cause-seed_differs = A semente da banca não confere com o compromisso.
cause-shuffle_differs = A carta { $place } da mão é { CARD($dealt, form: "o") }, mas as duas sementes dão { CARD($made, form: "o") }.
cause-staked_shuffle_picked = O recibo mostra uma mão escolhida, mas valendo dinheiro as cartas são sempre dadas ao acaso.
cause-passes_differ = Este jogo não pode ter um limite de { $passes } passadas.
cause-move_unreadable = Não é possível ler a jogada { $number }. { $why }
cause-move_illegal = A jogada { $number } não é válida. { $why }
cause-cards_differ =
    { $claimed ->
        [0] O recibo declara { $claimed } cartas, mas as jogadas somam { $cards }.
        [one] O recibo declara { $claimed } carta, mas as jogadas somam { $cards }.
       *[other] O recibo declara { $claimed } cartas, mas as jogadas somam { $cards }.
    }
cause-points_differ = O recibo mostra { $claimed } pontos, mas as jogadas rendem { $points }.
cause-money_outside_vegas = O recibo mostra dinheiro, mas este jogo não é a dinheiro.
cause-bet_refused = A aposta está errada. { $why }
cause-pay_differs = O recibo mostra um pagamento de { MONEY($paid) }, mas nesta aposta { $cards } × { MONEY($rate) } dá { MONEY($due) }.
cause-jackpot_for_loss = O recibo mostra um jackpot de { MONEY($jackpot) }, mas a partida foi perdida.
cause-no_jackpot_for_win = A partida foi ganha, mas o recibo mostra um jackpot de { MONEY($jackpot) }.

cause-commitment_shown_first = Só você pode saber se este compromisso foi mostrado antes de dar as cartas.
cause-practice_shuffle = Uma mão de treino é escolhida e não é secreta, então não há embaralhamento para conferir.
cause-shuffle_picked = A banca escolheu o embaralhamento { $index } destas sementes. Que ele é o primeiro com solução deste nível, só a banca diz.
cause-moves_as_played = Outras jogadas válidas com o mesmo resultado também passariam.
cause-cards_not_stated = O recibo não diz quantas cartas as jogadas somaram.
cause-bet_without_cards = Sem cartas nas fundações, nenhuma aposta paga, então não há como confirmar a de { MONEY($bet) } que consta no recibo.
cause-jackpot_size = Só as contas da banca mostram que o jackpot estava em { MONEY($jackpot) }.
