cause-game_won = A partida está ganha.

cause-last_card = { CAPITAL(CARD($card, form: "o")) } é a última carta.
cause-take_turns_over =
    { $turned ->
        [one] Tirar { CARD($card, form: "o") } revela uma carta.
       *[other] Tirar { CARD($card, form: "o") } revela duas cartas.
    }
cause-take_best_chances = Tirar { CARD($card, form: "o") } dá as melhores chances.
cause-take_nearer_win = Dá para tirar { CARD($card, form: "o") }, e a vitória fica uma carta mais perto.
cause-starts_run = { CAPITAL(CARD($card, form: "o")) } começa uma sequência de { $run }.
cause-starts_run_turning = { CAPITAL(CARD($card, form: "o")) } começa uma sequência de { $run } que revela uma carta.
cause-draw_for_later_run = Compre: o que dá para tirar agora rende mais em uma sequência futura.
cause-draw_nothing_to_take = Não há carta para tirar, então compre.
cause-nothing_left_to_take = O monte acabou e não há carta para tirar.

cause-flip_is_free = Vire a carta: olhar não custa nada.
cause-needed_to_build = { CAPITAL(CARD($card, form: "o")) } faz falta nas colunas, para receber cartas.
cause-up_can_come_back = { CAPITAL(CARD($card, form: "o")) } pode subir, e voltar se for preciso.
cause-back_to_make_room = Desça { CARD($card, form: "o") } e abra lugar para { CARD($other, form: "o") }.
cause-back_to_help_up = Desça { CARD($card, form: "o") } para ajudar { CARD($other, form: "o") } a subir.
cause-back_to_let_others_up = Desça { CARD($card, form: "o") } para que outras cartas possam subir.
cause-up_empties_pile = Subir { CARD($card, form: "o") } soma uma carta e esvazia uma coluna.
cause-up_uncovers = Subir { CARD($card, form: "o") } libera uma carta fechada.
cause-up_uncovers_waste = Subir { CARD($card, form: "o") } libera { CARD($under, form: "o") } no descarte.
cause-up_scores = Subir { CARD($card, form: "o") } põe mais uma carta nas fundações.
cause-across_empties_pile = Mover { CARD($card, form: "o") } esvazia uma coluna para um rei.
cause-across_uncovers = Mover { CARD($card, form: "o") } libera uma carta fechada.
cause-across_uncovers_waste = Mover { CARD($card, form: "o") } libera { CARD($under, form: "o") } no descarte.
cause-across_saves_card = Mover { CARD($card, form: "o") } evita que a carta se perca no descarte.
cause-play_while_on_top = Jogue { CARD($card, form: "o") } enquanto está por cima.
cause-across_frees = Mover { CARD($card, form: "o") } libera { CARD($under, form: "o") } para subir.
cause-draw_leaving = Compre: é melhor deixar { CARD($card, form: "o") } onde está.
cause-draw_nothing_helps = Nenhuma jogada na mesa ajuda, então compre.
cause-nothing_to_gain = É pouco provável que alguma jogada ainda renda uma carta.
cause-up_is_safe = { CAPITAL(CARD($card, form: "o")) } pode subir sem risco: nenhuma carta precisa desse apoio.
cause-look_through_stock = Compre: veja primeiro o monte todo, já que ele volta.
cause-look_before_moving = Compre: { CARD($card, form: "o") } pode esperar até você ver o monte todo.
cause-draw_keeps_order = Compre: tirar { CARD($card, form: "o") } agora mudaria as cartas que saem na próxima passada.
cause-draw_to_reach = Compre para chegar { CARD($card, form: "ao") }.
cause-draw_past = Compre para chegar { CARD($card, form: "ao") }. Por ora, é melhor deixar { CARD($other, form: "o") } onde está.
cause-turn_over_to_reach = Dê mais uma passada para chegar { CARD($card, form: "ao") }.
cause-across_opens_way = Mover { CARD($card, form: "o") } abre caminho para outras cartas.
cause-gives_home = Mover { CARD($card, form: "o") } abre um lugar para { CARD($other, form: "o") }.
cause-brings_in_reach = Jogar { CARD($card, form: "o") } muda a ordem das compras, e { CARD($other, form: "o") } fica ao alcance.
cause-nothing_left_to_try = O treinador não vê como virar nem subir outra carta.

cause-cards_scored =
    { $cards ->
        [0] Daqui: { $cards } cartas
        [one] Daqui: { $cards } carta
       *[other] Daqui: { $cards } cartas
    }
cause-about_cards =
    { $cards ->
        [0] Daqui: cerca de { $cards } cartas
        [one] Daqui: cerca de { $cards } carta
       *[other] Daqui: cerca de { $cards } cartas
    }
cause-wins_in_ten =
    { $times ->
        [one] Daqui: vence uma vez em 10
       *[other] Daqui: vence { $times } vezes em 10
    }
cause-wins_almost_always = Daqui: vence quase sempre
cause-certain_win = Daqui: vitória certa
