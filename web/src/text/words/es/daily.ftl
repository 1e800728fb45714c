daily-name = Del día
daily-first-attempt = Tu primer intento entra en la clasificación del día si no usas pistas, «Deshacer» ni «¿Ganable?».
daily-forfeit-title = ¿Renunciar a este día?
daily-forfeit = Si ves la solución, pierdes el día: ninguna victoria posterior en este reparto contará para tu racha. Hasta entonces, puedes intentarlo cuantas veces quieras.
daily-forfeit-show = Ver la solución

daily-won =
    { $shown ->
        [yes] Se ha mostrado la solución
       *[no] ¡Has ganado el reto del día!
    }
daily-heading = Reto del día · { GAME($game) } · { $day }
daily-day =
    { $day ->
        [earned] El día es tuyo, en el intento n.º { $attempts }.
        [won] Ya has ganado este día.
        [forfeited] Este día se ha perdido, porque se mostró su solución.
       *[open] Aún puedes ganar este día: vale cualquier intento.
    }
daily-helped = Tuviste ayuda.
daily-kept = Seguiste desde la jugada { $kept } de un intento anterior, así que no hay tiempo que mostrar.
daily-board = Clasificación del día
daily-off-board = En la clasificación solo entra un primer intento, empezado ese mismo día, sin pistas, «Deshacer», «¿Ganable?» ni «Solución». Debe sumar alguna carta.
daily-off-board-timed = Una partida con reloj tampoco entra si se perdió la conexión.
daily-try-again = Reintentar

daily-share-title = Comparte tu resultado
daily-share-about = No revela ninguna carta.
daily-share-copied =
    { $copied ->
        [yes] Copiado.
       *[no] Las líneas están seleccionadas: cópialas a mano.
    }
daily-share-heading = Reto del día de Jackpeak · { GAME($game) } · { $day }
daily-share-how =
    { $how ->
        [shown] Me mostraron la solución
        [won]
            { $helped ->
                [yes] Ganado en el intento n.º { $attempts }, con ayuda
               *[no] Ganado en el intento n.º { $attempts }
            }
       *[lost] { $helped ->
            [yes] Sin ganar en el intento n.º { $attempts }, con ayuda
           *[no] Sin ganar en el intento n.º { $attempts }
        }
    }
daily-share-kept = Retomado desde la jugada { $kept }
daily-share-figures =
    { $points ->
        [none] { $cards } de { $all } cartas
       *[some] { $cards } de { $all } cartas · { $points } puntos
    }
daily-share-timed = { $figures } · { $time }
daily-share-streak =
    { $days ->
        [one] Racha: { $days } día
       *[other] Racha: { $days } días
    }
