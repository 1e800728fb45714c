daily-name = Reto del día
daily-first-attempt = Tu primer intento entra en la clasificación del día si juegas sin ayuda.
daily-shown = Ya has visto la solución, así que ganar no contará ni dará estrellas.
daily-forfeit-title = ¿Ver la solución?
daily-forfeit = Si ves la solución, este reparto no dará más estrellas. Conservas las que ya tienes.
daily-forfeit-show = Ver la solución

daily-won = ¡Has ganado el reto del día!
daily-solved = Reparto resuelto
daily-calendar = Calendario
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

daily-title = Retos del día
daily-stars =
    { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }
daily-stars-name = Estrellas
daily-goals = Objetivos de las estrellas
daily-stars-about = Cada estrella exige ganar, y las dos últimas, sin pistas. Deshaz y reintenta cuanto quieras.
daily-star-spoken =
    { $state ->
        [earned] { $goal }: conseguida.
        [reached] { $goal }: hecho, ahora gana.
        [missed] { $goal }: perdida en este intento.
       *[open] { $goal }.
    }
daily-goal-name =
    { $code ->
        [win_in_moves] Jugadas
        [win_with_points] Puntos
        [win_in_passes] Vueltas
        [win_with_stock] Mazo
        [make_run] Serie
        [clear_peak] { $peak ->
            [1] Pico izq.
            [2] Pico cen.
           *[3] Pico der.
        }
        [take_rank] { $count } { RANKS($rank) }
        [raise_rank] { $count } { RANKS($rank) }
        [raise_count] { $count } arriba
        [turn_all] Boca arriba
       *[just_win] Ganar
    }
daily-hint-cost = Con una pista, este intento solo puede dar la primera estrella. Puedes reintentarlo para las otras.
daily-hinted = Usaste una pista.
daily-saw-solution = Viste la solución, así que no da estrellas.
daily-next = Siguiente
daily-trophy =
    { $trophy ->
        [bronze] Trofeo de bronce
        [silver] Trofeo de plata
       *[gold] Trofeo de oro
    }
daily-to-trophy =
    { $trophy ->
        [bronze] { $more } más para el bronce
        [silver] { $more } más para la plata
       *[gold] { $more } más para el oro
    }
daily-trophies = Trofeos
daily-any-streak = Días seguidos, en cualquier juego: { $days }
lobby-resume-daily = Seguir el reto de hoy de { GAME($game) }
lobby-resume-day = Seguir { GAME($game) }, { $day }
