daily-name = Del día
daily-first-attempt = Tu primer intento entra en la clasificación del día si juegas sin ayuda.
daily-shown = Ya has visto la solución, así que ganar no contará para tu racha.
daily-forfeit-title = ¿Renunciar a este día?
daily-forfeit = Si ves la solución, este reparto ya no contará para tu racha.
daily-forfeit-show = Ver la solución

daily-won = ¡Has ganado el reto del día!
daily-solved = Reparto resuelto
daily-calendar = Calendario
daily-day =
    { $day ->
        [earned] Ganado en el intento n.º { $attempts }.
        [won] Este ya lo has ganado.
        [forfeited] Viste la solución, así que no cuenta.
       *[open] Inténtalo otra vez para ganar el día.
    }
daily-helped = Tuviste ayuda.
daily-kept = Seguiste desde la jugada { $kept }.
daily-try-again = Reintentar

daily-share-title = Comparte tu resultado
daily-share-about = No desvela ninguna carta.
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
