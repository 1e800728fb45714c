table-label =
    { $shortcuts ->
        [yes] Mesa de cartas. Las flechas mueven, Intro juega y el signo de interrogación muestra las teclas.
       *[no] Mesa de cartas. Las flechas mueven, Intro juega y el menú muestra las teclas.
    }
table-turn-next = Sacar la siguiente carta
table-cost = −{ $points }
table-picture = { $label }. { $table }
table-pile = { PILE($pile) }

table-spot-stock =
    { $count ->
        [0] Mazo, agotado
        [one] Mazo, { $count } carta
       *[other] Mazo, { $count } cartas
    }
table-spot-turn-over = Mazo, vacío, da la vuelta al descarte
table-spot-empty = { CAPITAL(PILE($pile)) }, sin cartas
table-spot-card =
    { CAPITAL(PILE($pile)) }, { $card ->
        [none] carta boca abajo
       *[known] { CARD($card) }
    }{ $under ->
        [0] { "" }
        [one] , bajo { $under } carta
       *[other] , bajo { $under } cartas
    }{ $over ->
        [0] { "" }
       *[other] , sobre { $over } boca abajo
    }{ $can ->
        [move] , se puede mover
        [turn] , se puede voltear
       *[none] { "" }
    }
table-spot-peak =
    { CAPITAL(CARD($card)) }, { $peak ->
        [left] pico izquierdo
        [right] pico derecho
       *[middle] pico central
    }, { $row ->
        [0] cima
        [1] segunda fila
        [2] tercera fila
       *[3] fila inferior
    }{ $can ->
        [move] , se puede mover
       *[none] { "" }
    }

table-move-draw = robar
table-move-draws = seguir robando
table-move-turn-over = dar la vuelta al descarte
table-move-undo = deshacer
table-move-turn = voltear la carta de la { PILE($pile) }
table-move-card =
    { CARD($card, form: "el") }{ $more ->
        [0] { "" }
       *[other] { " " }y { $more } más
    } { PILE($pile, form: "al") }{ $on ->
        [none] { "" }
        [down] , sobre una carta boca abajo
       *[known] , sobre { CARD($on, form: "el") }
    }

table-read-stock =
    { $count ->
        [0] Mazo, agotado.
        [one] Mazo, { $count } carta.
       *[other] Mazo, { $count } cartas.
    }
table-stock-turns-over = El mazo está vacío, y al robar se da la vuelta al descarte.
table-read-empty = { CAPITAL(PILE($pile)) }, sin cartas.
table-read-pile =
    { $down ->
        [0]
            { $up ->
                [0] { CAPITAL(PILE($pile)) }: sin cartas.
               *[other] { CAPITAL(PILE($pile)) }: { CARDS($cards) }.
            }
       *[other]
            { $up ->
                [0] { CAPITAL(PILE($pile)) }: { $down } boca abajo.
               *[other] { CAPITAL(PILE($pile)) }: { $down } boca abajo, { CARDS($cards) }.
            }
    }
table-read-uncovered =
    { $count ->
        [0] Libres: ninguna.
       *[other] Libres: { CARDS($cards) }.
    }
table-read-cards-left =
    { $count ->
        [one] Queda { $count } carta.
       *[other] Quedan { $count } cartas.
    }
table-read-move = { CAPITAL($move) }.
table-no-moves = No hay jugadas.

table-undone = Deshecho.
table-drew =
    { $more ->
        [0] Sale { CARD($card) }.
       *[other] Salen { CARDS($before) } y, encima, { CARD($card) }.
    }
table-turned-over = Vuelta al descarte. { $count } en el mazo.
table-stock-left =
    { $count ->
        [0] El mazo se ha acabado.
       *[other] { $count } en el mazo.
    }
table-left-behind =
    { $card ->
        [none] { CAPITAL(PILE($pile)) }: sin cartas.
        [down] { CAPITAL(PILE($pile)) }: hay una carta por voltear.
       *[known] { CAPITAL(PILE($pile)) }: ahora { CARD($card) }.
    }
table-turned =
    { $pile ->
        [peaks] Se destapa: { CARDS($cards) }.
       *[column] Se destapa en la { PILE($pile) }: { CARDS($cards) }.
    }
table-can-play =
    { $count ->
        [0] Nada que jugar.
       *[other] Puedes jugar { CARDS($cards) }.
    }
table-cards-up =
    { $cards ->
        [one] { $cards } carta en las bases.
       *[other] { $cards } cartas en las bases.
    }
table-points = { $points } puntos.
table-turnover-costs = Darle la vuelta cuesta { $points } puntos.
table-amount-won = Ganado: { MONEY($pence) }.

table-holding = En la mano: { CARD($card) }.
table-can-go-to = Puede ir a: { $piles }.
table-put-back = Devuelta a su sitio.
table-covered = Esa carta sigue tapada.
table-nowhere = { CAPITAL(CARD($card, form: "el")) } no tiene adónde ir.
table-nothing-to-redo = No hay nada que rehacer.
table-no-such-rank = No hay { RANK($rank, form: "un") } libre.
table-several-of-rank = Hay { $count } cartas de ese valor. Intro juega esta; la misma tecla pasa a la siguiente.
table-played-elsewhere = Esta partida ha seguido en otra ventana. Ya estás al día.
table-one-waits = Aún se está guardando tu última jugada. Después podrás voltear más cartas.
