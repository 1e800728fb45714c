cause-game_won = Você venceu.

cause-last_card = { CAPITAL(CARD($card, form: "o")) } é a última carta.
cause-take_turns_over =
    { $turned ->
        [one] Tire { CARD($card, form: "o") } para revelar uma carta.
       *[other] Tire { CARD($card, form: "o") } para revelar duas cartas.
    }
cause-take_best_chances = { CAPITAL(CARD($card, form: "o")) } é sua melhor aposta.
cause-take_nearer_win = Tire { CARD($card, form: "o") }: é uma carta a menos.
cause-starts_run = { CAPITAL(CARD($card, form: "o")) } começa uma sequência de { $run }.
cause-starts_run_turning = { CAPITAL(CARD($card, form: "o")) } começa uma sequência de { $run } que revela uma carta.
cause-draw_for_later_run = Compre, e guarde para outra sequência o que dá para tirar agora.
cause-draw_nothing_to_take = Nada serve, então compre.
cause-nothing_left_to_take = Nada serve, e o monte acabou.

cause-flip_is_free = Vire a carta: olhar não custa nada.
cause-needed_to_build = { CAPITAL(CARD($card, form: "o")) } faz falta nas colunas, para receber cartas.
cause-up_can_come_back =
    Ponha { CARD($card, form: "o") } na fundação. Dá para trazer de volta se precisar.
cause-back_to_make_room = Desça { CARD($card, form: "o") } e abra lugar para { CARD($other, form: "o") }.
cause-back_to_help_up = Desça { CARD($card, form: "o") } para ajudar { CARD($other, form: "o") } a subir.
cause-back_to_let_others_up = Desça { CARD($card, form: "o") } para que outras cartas possam subir.
cause-up_empties_pile = Ponha { CARD($card, form: "o") } na fundação. Isso esvazia uma coluna.
cause-up_uncovers = Ponha { CARD($card, form: "o") } na fundação para liberar uma carta.
cause-up_uncovers_waste =
    Ponha { CARD($card, form: "o") } na fundação para chegar { CARD($under, form: "ao") }.
cause-up_scores = Ponha { CARD($card, form: "o") } na fundação.
cause-across_empties_pile = Mova { CARD($card, form: "o") } e abra lugar para um rei.
cause-across_uncovers = Mova { CARD($card, form: "o") } para liberar uma carta.
cause-across_uncovers_waste =
    Jogue { CARD($card, form: "o") } para chegar { CARD($under, form: "ao") }.
cause-across_saves_card = Jogue { CARD($card, form: "o") } antes que se perca no descarte.
cause-play_while_on_top = Jogue { CARD($card, form: "o") } enquanto está por cima.
cause-across_frees =
    Mova { CARD($card, form: "o") }, e { CARD($under, form: "o") } pode ir para a fundação.
cause-draw_leaving = Deixe { CARD($card, form: "o") } onde está e compre.
cause-draw_nothing_helps = Nada aqui ajuda, então compre.
cause-nothing_to_gain = É difícil você fazer mais uma carta.
cause-up_is_safe = Pode pôr { CARD($card, form: "o") } na fundação sem risco.
cause-look_through_stock = Veja primeiro o monte todo. Ele volta.
cause-look_before_moving =
    { CAPITAL(CARD($card, form: "o")) } pode esperar. Veja primeiro o monte todo.
cause-draw_keeps_order = Compre: tirar { CARD($card, form: "o") } agora mudaria as cartas que saem na próxima passada.
cause-draw_to_reach = Compre para chegar { CARD($card, form: "ao") }.
cause-draw_past =
    Deixe { CARD($other, form: "o") } por ora e compre até chegar { CARD($card, form: "ao") }.
cause-turn_over_to_reach = Dê mais uma passada para chegar { CARD($card, form: "ao") }.
cause-across_opens_way = Mova { CARD($card, form: "o") } e abra caminho para outras cartas.
cause-gives_home = Jogue { CARD($card, form: "o") }, e { CARD($other, form: "o") } pode ir por cima.
cause-brings_in_reach =
    Jogue { CARD($card, form: "o") }, e { CARD($other, form: "o") } vai sair nas compras.
cause-nothing_left_to_try = Parece que não dá mais para virar nem subir outra carta.

cause-cards_scored =
    { $cards ->
        [0] Você fez { $cards } cartas
        [one] Você fez { $cards } carta
       *[other] Você fez { $cards } cartas
    }
cause-about_cards =
    { $cards ->
        [0] Espere fazer cerca de { $cards } cartas ao todo
        [one] Espere fazer cerca de { $cards } carta ao todo
       *[other] Espere fazer cerca de { $cards } cartas ao todo
    }
cause-wins_in_ten = Sua chance de vencer é de cerca de { $times } em 10
cause-wins_almost_always = É muito provável que você vença
cause-certain_win = Sua vitória está garantida
