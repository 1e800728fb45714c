cause-commitment_holds = La semilla de la banca coincide con su compromiso.
cause-shuffle_holds = Las dos semillas dan este reparto.
cause-moves_hold =
    { $cards ->
        [one] Todas las jugadas son válidas y suman { $cards } carta.
       *[other] Todas las jugadas son válidas y suman { $cards } cartas.
    }
cause-no_money_moved = No se apostó ni se pagó dinero.
cause-pay_holds = El pago es correcto: { $cards } × { MONEY($rate) } son { MONEY($due) }.
cause-pay_and_jackpot_hold = El pago es correcto: { $cards } × { MONEY($rate) } son { MONEY($due) }, y la victoria se llevó el bote.

cause-field_missing = Al recibo le falta «{ $field }».
cause-field_unreadable = No se puede leer «{ $field }» en el recibo. { $why }
cause-commitment_differs = El compromiso no es el de la semilla que dio este reparto.
cause-seed_differs = La semilla de la banca no coincide con su compromiso.
cause-shuffle_differs = La carta { $place } del reparto es { CARD($dealt, form: "el") }, pero las dos semillas dan { CARD($made, form: "el") }.
cause-staked_shuffle_picked = El recibo muestra un reparto escogido, pero con dinero siempre se reparte al azar.
cause-passes_differ = Este juego no puede tener un límite de { $passes } vueltas.
cause-move_unreadable = No se puede leer la jugada { $number }. { $why }
cause-move_illegal = La jugada { $number } no es válida. { $why }
cause-cards_differ =
    { $claimed ->
        [one] El recibo declara { $claimed } carta, pero sus jugadas suman { $cards }.
       *[other] El recibo declara { $claimed } cartas, pero sus jugadas suman { $cards }.
    }
cause-points_differ = El recibo indica { $claimed } puntos, pero las jugadas dan { $points }.
cause-money_outside_vegas = El recibo indica dinero, pero este juego no se juega con dinero.
cause-bet_refused = La apuesta es incorrecta. { $why }
cause-pay_differs = El recibo indica un pago de { MONEY($paid) }, pero con esta apuesta { $cards } × { MONEY($rate) } son { MONEY($due) }.
cause-jackpot_for_loss = El recibo indica un bote de { MONEY($jackpot) }, pero la partida se perdió.
cause-no_jackpot_for_win = La partida se ganó, pero el recibo indica un bote de { MONEY($jackpot) }.

cause-commitment_shown_first = Solo tú puedes saber si este compromiso se mostró antes del reparto.
cause-practice_shuffle = Un reparto de práctica se elige y no es secreto, así que no hay barajado que comprobar.
cause-shuffle_picked = La banca eligió el barajado { $index } de estas semillas. Que sea el primero ganable de este nivel solo lo dice la banca.
cause-moves_as_played = Otras jugadas válidas con el mismo resultado también pasarían la comprobación.
cause-cards_not_stated = El recibo no dice cuántas cartas se consiguieron.
cause-bet_without_cards = Sin cartas en las bases ninguna apuesta paga, así que la de { MONEY($bet) } solo consta en el recibo.
cause-jackpot_size = Solo las cuentas de la banca muestran que el bote era de { MONEY($jackpot) }.
