peaks-pause = Pausa
peaks-restart = Reiniciar
peaks-exit = Salir
peaks-part-peaks = Picos
peaks-hint-marks = Pista (cuenta como ayuda)
peaks-cards-left = Quedan
peaks-time-left = Tiempo
peaks-score = Marcador
peaks-points = Puntos de serie
peaks-score-spoken = Marcador: { $score }. Puntos de serie: { $points }.
peaks-seconds-left =
    { $seconds ->
        [one] Queda { $seconds } segundo.
       *[other] Quedan { $seconds } segundos.
    }
peaks-run = Serie de { $cards }
peaks-run-spoken = Una serie de { $cards }.
peaks-earned = +{ $points }
peaks-peak =
    { $peak ->
        [1] Primer pico
        [2] Segundo pico
       *[3] Tercer pico
    }
peaks-peak-cleared = Pico despejado: { $bonus } puntos.
peaks-no-move = No quedan jugadas.
peaks-no-move-spoken = No quedan jugadas. U deshace.

peaks-restart-title = ¿Reiniciar?
peaks-exit-title = ¿Salir de esta partida?
peaks-practice-ends = Esta partida de práctica terminará.
peaks-counts-as-lost = Esta partida contará como perdida.
peaks-hint-title = ¿Quieres una pista?
peaks-hint-cost = Una partida con pistas no entra en la clasificación.
peaks-hint-take = Ver la pista
