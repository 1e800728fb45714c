review-title = Análisis
review-waiting = Repasando tu partida…
review-stock = Mazo, desde la próxima carta
review-retry = Reintentar desde aquí
review-play-again = Repetir este reparto
review-deal = El reparto
review-previous = Jugada anterior
review-next = Jugada siguiente
review-end = El final
review-peek = Ver las cartas ocultas
review-slips = Qué salió mal
review-no-slips = Sin errores. ¡Bien jugado!
review-no-slips-found =
    No se han visto errores, aunque algunas jugadas eran muy difíciles de comprobar.
review-moves-made = Jugadas hechas
review-table = La mesa tras la jugada { $move }
review-move-number = Jugada { $number } de { $last }
review-move = <b>Jugada { $number } de { $last }:</b> { $move }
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
                [one] Máximo posible: al menos { $best } carta
               *[other] Máximo posible: al menos { $best } cartas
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
                [one] Al repartir: al menos { $best } carta.
               *[other] Al repartir: al menos { $best } cartas.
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
                [one] Al final: al menos { $best } carta.
               *[other] Al final: al menos { $best } cartas.
            }
    }

slip-chosen = Elegiste
slip-better = Mejor
slip-averages = Media sobre las cartas que no habías visto.
slip-loses-too =
    { $wins ->
        [no] Era la mejor opción, pero en este reparto también cuesta cartas.
       *[yes] Era la mejor opción, pero también pierde este reparto.
    }
slip-hindsight =
    { $wins ->
        [no] Sabiéndolo todo
       *[yes] Así se gana aquí
    }
slip-hindsight-step = { $title }, { $step } de { $moves }
slip-line-back = Una jugada atrás
slip-line-on = Una jugada adelante
slip-line-end =
    { $best ->
        [one] Aún se puede conseguir { $best } carta
       *[other] Aún se pueden conseguir { $best } cartas
    }
slip-puzzle = Probar como ejercicio
slip-mistake = Error
slip-bad-luck = Mala suerte
slip-bad-luck-why = No podías saberlo.
slip-out-of-time = Sin tiempo
slip-out-of-time-why = Aún quedaban cartas por jugar.
slip-unknown = Incierto
slip-unknown-why = Esta era demasiado difícil de comprobar.
slip-draw = robar del mazo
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
verdict-unknown = No se sabe si este reparto se podía ganar
verdict-unknown-detail = Se podía llegar al menos a { $best }.
verdict-best = Nadie lo habría hecho mejor
verdict-best-detail = Este reparto no se puede ganar.
verdict-unwinnable = Este reparto no se podía ganar
verdict-unwinnable-detail = El máximo posible era { $best }.
