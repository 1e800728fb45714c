setup-title = Ayuda con cualquier partida
setup-offer = ¿Te has atascado en otra aplicación o con una baraja de verdad? Muestra al entrenador las cartas que ves.
setup-open = Colocar las cartas

setup-picture = Tu mesa de { GAME($game) }
setup-places = Lugar de la mesa
setup-cards = Carta de este montón
setup-card = { CAPITAL(CARD($card)) }
setup-place =
    { $which ->
        [top] { PILE($pile) }, carta superior
        [up] { PILE($pile) }, carta boca arriba { $number }
        [down] { PILE($pile) }, carta boca abajo { $number }
        [card] { PILE($pile) }, carta { $number }
       *[none] { PILE($pile) }
    }
setup-place-peak = fila { $row }, carta { $number }
setup-holds =
    { CAPITAL($place) }: { $card ->
        [unknown] desconocida
        [empty] sin carta
       *[named] { CARD($card) }
    }.
setup-choose = Elige una carta: { $place }
setup-ready = Todo listo para el entrenador
setup-about = ¿A media partida? Elige un montón de la mesa para cambiarlo. Las cartas boca abajo pueden quedar sin indicar.
setup-count =
    { $of ->
        [down] boca abajo
        [up] boca arriba
        [stock] en el mazo
       *[foundation] en la base
    }
setup-counted = { $count } { $name }.
setup-fewer = Una menos
setup-more = Una más
setup-gone = Esta carta ya ha salido
setup-put-back = Devolver esta carta
setup-forget = Dejar esta carta sin indicar
setup-undo = Deshacer
setup-clear = Nueva mesa
setup-ask = Pedir consejo
setup-used = { CAPITAL(CARD($card, form: "el")) } ya está en la mesa.
setup-no-place = Elige primero una carta de la mesa.
setup-name-first = El entrenador necesita todas las cartas boca arriba.
setup-none-to-spare = No sobra ninguna carta para eso.

along-coach = Jugada del entrenador
along-solver = La mejor jugada
along-thinking = Pensando…
along-move = { CAPITAL($move) }
along-odds = { CAPITAL($odds) }.
along-stop = Detente aquí
along-won = Esa partida está ganada
along-which = ¿Qué carta ha salido? ({ $place })
along-follow = Ya la he jugado
along-edit = Cambiar la mesa
along-verdict =
    { $verdict ->
        [winnable] Esta partida se puede ganar.
        [unwinnable]
            { $exact ->
                [yes] Esta partida no se puede ganar. El máximo de cartas es { $cards }.
               *[no] Esta partida no se puede ganar.
            }
        [unknown] Es muy difícil saber si esta partida se puede ganar.
       *[waiting] Comprobando si se puede ganar…
    }
along-use-line = Mejores jugadas
along-use-coach = Entrenador
along-practise = Practicarla
