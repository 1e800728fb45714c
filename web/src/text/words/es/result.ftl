result-show = Resultado
result-ended = Partida terminada
result-won = ¡Has ganado!
result-won-jackpot = ¡Has ganado el bote!
result-cleared = ¡Has despejado los picos!
result-out-of-time = Se acabó el tiempo
result-out-of-cards = Se acabaron las cartas
result-review = Análisis
result-play-again = Jugar otra vez
result-figure-spoken = { $name }: { $value }.
result-points = Puntos
result-longest-run = Serie más larga
result-time = Tiempo
result-moves = Jugadas
result-cards-of-all = { $cards } de 52
result-paid = Cobrado
result-loss = Pérdida
result-profit = Beneficio
result-foundations = En las bases
result-replay = Repetir
result-with-help = Ganada con ayuda
result-in-a-row = Racha: { $wins }
result-new-best =
    { $best ->
        [time] ¡Récord de tiempo!
        [moves] ¡Récord de jugadas!
        [points] ¡Récord de puntos!
       *[several] ¡Nuevo récord!
    }
result-place = Puesto { $place } de { $players } en puntos
result-interrupted = Se cortó la conexión, así que la partida no entra en la clasificación.
result-check-failed = Este reparto no ha superado la comprobación de juego limpio.
