cause-game_won = Has ganado.

cause-last_card = { CAPITAL(CARD($card, form: "el")) } es la última carta.
cause-take_turns_over =
    { $turned ->
        [one] Toma { CARD($card, form: "el") } para voltear una carta.
       *[other] Toma { CARD($card, form: "el") } para voltear dos cartas.
    }
cause-take_best_chances = { CAPITAL(CARD($card, form: "el")) } es tu mejor opción.
cause-take_nearer_win = Toma { CARD($card, form: "el") }: una carta menos.
cause-starts_run = { CAPITAL(CARD($card, form: "el")) } empieza una serie de { $run }.
cause-starts_run_turning = { CAPITAL(CARD($card, form: "el")) } empieza una serie de { $run } que voltea una carta.
cause-draw_for_later_run = Roba, y guarda para otra serie lo que podrías tomar ahora.
cause-draw_nothing_to_take = Nada encaja, así que roba.
cause-nothing_left_to_take = Nada encaja, y el mazo se ha acabado.

cause-flip_is_free = Voltea la carta: mirar no cuesta nada.
cause-needed_to_build = { CAPITAL(CARD($card, form: "el")) } hace falta en las columnas, para poner cartas encima.
cause-up_can_come_back =
    Sube { CARD($card, form: "el") } a la base. Puede volver a bajar si hace falta.
cause-back_to_make_room = Vuelve a bajar { CARD($card, form: "el") } para hacer sitio { CARD($other, form: "al") }.
cause-back_to_help_up = Vuelve a bajar { CARD($card, form: "el") } para que pueda subir { CARD($other, form: "el") }.
cause-back_to_let_others_up = Vuelve a bajar { CARD($card, form: "el") } para que puedan subir otras cartas.
cause-up_empties_pile = Sube { CARD($card, form: "el") } a la base. Así vacías una columna.
cause-up_uncovers = Sube { CARD($card, form: "el") } a la base para destapar una carta.
cause-up_uncovers_waste =
    Sube { CARD($card, form: "el") } a la base para llegar { CARD($under, form: "al") }.
cause-up_scores = Sube { CARD($card, form: "el") } a la base.
cause-across_empties_pile = Mueve { CARD($card, form: "el") } para hacer sitio a un rey.
cause-across_uncovers = Mueve { CARD($card, form: "el") } para destapar una carta.
cause-across_uncovers_waste =
    Juega { CARD($card, form: "el") } para llegar { CARD($under, form: "al") }.
cause-across_saves_card = Juega { CARD($card, form: "el") } antes de que se pierda en el descarte.
cause-play_while_on_top = Juega { CARD($card, form: "el") } ahora que está encima.
cause-across_frees =
    Mueve { CARD($card, form: "el") } para poder subir { CARD($under, form: "el") } a la base.
cause-draw_leaving = Deja { CARD($card, form: "el") } donde está y roba.
cause-draw_nothing_helps = Aquí nada ayuda, así que roba.
cause-nothing_to_gain = Es difícil que sumes otra carta.
cause-up_is_safe = Puedes subir { CARD($card, form: "el") } a la base sin riesgo.
cause-look_through_stock = Mira primero todo el mazo. Volverá a salir.
cause-look_before_moving =
    { CAPITAL(CARD($card, form: "el")) } puede esperar. Mira primero todo el mazo.
cause-draw_keeps_order = Roba: tomar ahora { CARD($card, form: "el") } cambiaría las cartas que salen en la próxima vuelta.
cause-draw_to_reach = Roba para llegar { CARD($card, form: "al") }.
cause-draw_past =
    Deja { CARD($other, form: "el") } por ahora y roba hasta llegar { CARD($card, form: "al") }.
cause-turn_over_to_reach = Da otra vuelta al mazo para llegar { CARD($card, form: "al") }.
cause-across_opens_way = Mueve { CARD($card, form: "el") } para abrir paso a otras cartas.
cause-gives_home =
    Juega { CARD($card, form: "el") } para poder poner encima { CARD($other, form: "el") }.
cause-brings_in_reach =
    Juega { CARD($card, form: "el") }, y al robar saldrá { CARD($other, form: "el") }.
cause-nothing_left_to_try = No parece haber forma de destapar ni sumar otra carta.

cause-cards_scored =
    { $cards ->
        [one] Has conseguido { $cards } carta
       *[other] Has conseguido { $cards } cartas
    }
cause-about_cards =
    { $cards ->
        [one] Puedes esperar cerca de { $cards } carta en total
       *[other] Puedes esperar unas { $cards } cartas en total
    }
cause-wins_in_ten = Ganarías más o menos { $times } de cada 10 veces
cause-wins_almost_always = Es muy probable que ganes
cause-certain_win = Tienes la victoria asegurada
