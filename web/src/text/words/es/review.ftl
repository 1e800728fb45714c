review-title = Análisis
review-waiting = El solucionador está repasando tu partida…
review-stock = Mazo, desde la próxima carta
review-retry = Reintentar desde aquí
review-play-again = Repetir este reparto
review-deal = El reparto
review-first = Ir al reparto
review-previous = Jugada anterior
review-next = Jugada siguiente
review-last = Ir al final
review-end = El final
review-peek = Ver las cartas ocultas
review-slips = Tropiezos
review-no-slips = Ninguna jugada tuya te costó una carta.
review-no-slips-found = No se han encontrado tropiezos, pero la búsqueda no ha podido resolver todas las posiciones.
review-moves-made = Jugadas hechas
review-of = Análisis de { GAME($game) }
review-table = La mesa tras la jugada { $move }
review-move = <b>Jugada { $number } de { $last }:</b> { $move }
review-line-move = <b>Sabiéndolo todo:</b> { $move }
review-line-end = Sabiéndolo todo: las jugadas acaban aquí
review-line-table = La mesa sabiéndolo todo, tras { $step } de { $moves }
review-scored = Conseguidas: { $cards }
review-place = { $at } de { $last }.
review-graph = Mejor resultado aún posible tras cada jugada.
review-best =
    { $exact ->
        [yes]
            { $best ->
                [one] Máximo posible: { $best } carta
               *[other] Máximo posible: { $best } cartas
            }
       *[no]
            { $best ->
                [one] Máximo posible: no se sabe; al menos { $best } carta
               *[other] Máximo posible: no se sabe; al menos { $best } cartas
            }
    }
review-graph-deal =
    { $exact ->
        [yes]
            { $best ->
                [one] Al repartir: { $best } carta.
               *[other] Al repartir: { $best } cartas.
            }
       *[no]
            { $best ->
                [one] Al repartir: no se sabe; al menos { $best } carta.
               *[other] Al repartir: no se sabe; al menos { $best } cartas.
            }
    }
review-graph-end =
    { $exact ->
        [yes]
            { $best ->
                [one] Al final: { $best } carta.
               *[other] Al final: { $best } cartas.
            }
       *[no]
            { $best ->
                [one] Al final: no se sabe; al menos { $best } carta.
               *[other] Al final: no se sabe; al menos { $best } cartas.
            }
    }

slip-chosen = Elegiste
slip-better = Mejor
slip-hindsight = Sabiéndolo todo
slip-hindsight-step = Sabiéndolo todo, { $step } de { $moves }
slip-line-back = Retroceder en esta secuencia
slip-line-on = Avanzar en esta secuencia
slip-line-end =
    { $best ->
        [one] Aún se puede conseguir { $best } carta
       *[other] Aún se pueden conseguir { $best } cartas
    }
slip-puzzle = Probar como ejercicio
slip-mistake = Error
slip-bad-luck = Mala suerte
slip-bad-luck-why = Nadie podía saberlo: las cartas que habías visto no daban un motivo claro para jugar de otro modo.
slip-out-of-time = Sin tiempo
slip-out-of-time-why = Se acabó el tiempo cuando aún se podía conseguir más.
slip-unknown = Incierto
slip-unknown-why = La búsqueda no ha podido decidir si fue un error.
slip-draw = robar del mazo
slip-stop = parar aquí
slip-lost-win =
    { $kind ->
        [clock] <b>El reloj</b> costó la victoria
        [stop] <b>Parar</b> costó la victoria
       *[move] <b>La jugada { $move }</b> costó la victoria
    }
slip-move-cost =
    { $cards ->
        [one] <b>La jugada { $move }</b> costó { $cards } carta
       *[other] <b>La jugada { $move }</b> costó { $cards } cartas
    }
slip-clock-cost =
    { $cards ->
        [one] <b>El reloj</b> costó { $cards } carta
       *[other] <b>El reloj</b> costó { $cards } cartas
    }
slip-stop-cost =
    { $cards ->
        [one] <b>Parar</b> costó { $cards } carta
       *[other] <b>Parar</b> costó { $cards } cartas
    }

verdict-won = Has ganado
verdict-won-detail =
    { $moves ->
        [one] Las { $all } cartas, en { $moves } jugada.
       *[other] Las { $all } cartas, en { $moves } jugadas.
    }
verdict-scored = Conseguiste { $scored } de { $all }.
verdict-winnable = Este reparto se podía ganar
verdict-lost-by-move =
    { $judgement ->
        [mistake] La victoria se escapó en la jugada { $move }, por un error.
        [bad_luck] La victoria se escapó en la jugada { $move }, por mala suerte.
       *[other] La victoria se escapó en la jugada { $move }.
    }
verdict-lost-by-clock = Aún se podía ganar cuando se acabó el tiempo.
verdict-lost-by-stopping = Aún se podía ganar cuando se terminó la partida.
verdict-lost-somewhere = No se sabe dónde se escapó la victoria.
verdict-unknown = No se sabe si este reparto se podía ganar
verdict-unknown-detail = Se podía llegar al menos a { $best }.
verdict-best = Nadie lo habría hecho mejor
verdict-best-detail = Este reparto no se podía ganar, ni viendo todas las cartas.
verdict-unwinnable = Este reparto no se podía ganar
verdict-unwinnable-detail = Viendo todas las cartas, el máximo era { $best }.
