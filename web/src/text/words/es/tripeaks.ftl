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

peaks-cleared = ¡Has despejado los picos!
peaks-out-of-time = Se acabó el tiempo
peaks-out-of-cards = Se acabaron las cartas
peaks-time = Tiempo
peaks-longest-run = Serie más larga
peaks-new-best = ¡Nuevo récord!
peaks-best-before =
    { $best ->
        [none] Es tu primera partida en esta tabla.
       *[some] Tu récord era de { $best } puntos de serie.
    }
peaks-own-place =
    { $place ->
        [none] Tu récord es de { $best } puntos de serie.
       *[some] Es la n.º { $place } de tus mejores partidas. La mejor tiene { $best } puntos de serie.
    }
peaks-house-place =
    { $scorePlace ->
        [none] Tienes el puesto { $place } de { $players } en puntos de serie.
       *[some] Tienes el puesto { $place } de { $players } en puntos de serie, y el { $scorePlace } en marcador.
    }
peaks-best-score = Es tu récord de marcador y tiempo.
peaks-play-again = Jugar otra vez
