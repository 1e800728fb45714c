cause-game_won = La partida está ganada.

cause-last_card = { CAPITAL(CARD($card, form: "el")) } es la última carta.
cause-take_turns_over =
    { $turned ->
        [one] Tomar { CARD($card, form: "el") } voltea una carta.
       *[other] Tomar { CARD($card, form: "el") } voltea dos cartas.
    }
cause-take_best_chances = Tomar { CARD($card, form: "el") } deja las mejores opciones.
cause-take_nearer_win = Se puede tomar { CARD($card, form: "el") }, y la victoria queda una carta más cerca.
cause-starts_run = { CAPITAL(CARD($card, form: "el")) } empieza una serie de { $run }.
cause-starts_run_turning = { CAPITAL(CARD($card, form: "el")) } empieza una serie de { $run } que voltea una carta.
cause-draw_for_later_run = Roba: lo que podrías tomar ahora servirá más en otra serie.
cause-draw_nothing_to_take = No se puede tomar ninguna carta, así que roba.
cause-nothing_left_to_take = El mazo se ha acabado y no se puede tomar ninguna carta.

cause-flip_is_free = Voltea la carta: mirar no cuesta nada.
cause-needed_to_build = { CAPITAL(CARD($card, form: "el")) } hace falta en las columnas, para poner cartas encima.
cause-up_can_come_back = { CAPITAL(CARD($card, form: "el")) } puede subir, y volver a bajar si hace falta.
cause-back_to_make_room = Vuelve a bajar { CARD($card, form: "el") } para hacer sitio { CARD($other, form: "al") }.
cause-back_to_help_up = Vuelve a bajar { CARD($card, form: "el") } para que pueda subir { CARD($other, form: "el") }.
cause-back_to_let_others_up = Vuelve a bajar { CARD($card, form: "el") } para que puedan subir otras cartas.
cause-up_empties_pile = Subir { CARD($card, form: "el") } suma una carta y vacía una columna.
cause-up_uncovers = Subir { CARD($card, form: "el") } destapa una carta boca abajo.
cause-up_uncovers_waste = Subir { CARD($card, form: "el") } destapa { CARD($under, form: "el") } en el descarte.
cause-up_scores = Subir { CARD($card, form: "el") } suma una carta.
cause-across_empties_pile = Mover { CARD($card, form: "el") } vacía una columna para un rey.
cause-across_uncovers = Mover { CARD($card, form: "el") } destapa una carta boca abajo.
cause-across_uncovers_waste = Mover { CARD($card, form: "el") } destapa { CARD($under, form: "el") } en el descarte.
cause-across_saves_card = Mover { CARD($card, form: "el") } evita que se pierda en el descarte.
cause-play_while_on_top = Juega { CARD($card, form: "el") } ahora que está encima.
cause-across_frees = Mover { CARD($card, form: "el") } permite subir { CARD($under, form: "el") }.
cause-draw_leaving = Roba: es mejor dejar { CARD($card, form: "el") } donde está.
cause-draw_nothing_helps = Ninguna jugada de la mesa ayuda, así que roba.
cause-nothing_to_gain = No parece que quede ninguna jugada que sume una carta.
cause-up_is_safe = { CAPITAL(CARD($card, form: "el")) } puede subir sin riesgo: ninguna carta necesita ir encima.
cause-look_through_stock = Roba: mira primero todo el mazo, porque volverá a salir.
cause-look_before_moving = Roba: { CARD($card, form: "el") } puede esperar a que hayas visto todo el mazo.
cause-draw_keeps_order = Roba: tomar ahora { CARD($card, form: "el") } cambiaría las cartas que salen en la próxima vuelta.
cause-draw_to_reach = Roba para llegar { CARD($card, form: "al") }.
cause-draw_past = Roba para llegar { CARD($card, form: "al") }. Por ahora es mejor dejar { CARD($other, form: "el") }.
cause-turn_over_to_reach = Da otra vuelta al mazo para llegar { CARD($card, form: "al") }.
cause-across_opens_way = Mover { CARD($card, form: "el") } abre paso a otras cartas.
cause-gives_home = Mover { CARD($card, form: "el") } hace sitio { CARD($other, form: "al") }.
cause-brings_in_reach = Jugar { CARD($card, form: "el") } altera el orden del mazo, y al robar llegarás { CARD($other, form: "al") }.
cause-nothing_left_to_try = El entrenador no ve cómo voltear ni sumar otra carta.

cause-cards_scored =
    { $cards ->
        [one] Desde aquí: { $cards } carta
       *[other] Desde aquí: { $cards } cartas
    }
cause-about_cards =
    { $cards ->
        [one] Desde aquí: cerca de { $cards } carta
       *[other] Desde aquí: unas { $cards } cartas
    }
cause-wins_in_ten =
    { $times ->
        [one] Desde aquí: se gana una de cada 10 veces
       *[other] Desde aquí: se gana { $times } de cada 10 veces
    }
cause-wins_almost_always = Desde aquí: se gana casi siempre
cause-certain_win = Desde aquí: victoria segura
