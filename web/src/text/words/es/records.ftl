records-games-csv = Partidas en CSV
records-ledger-csv = Extracto en CSV
records-json = Todo en JSON

records-pages = Páginas
records-newer = Más recientes
records-older = Más antiguas
records-page = Página { $page }

history-title = Historial
history-game = Juego
history-all = Todos
history-games = Partidas
history-receipt = Recibo
history-empty = Tus partidas aparecerán aquí. <link>Juega una</link>
history-won = Ganada
history-out-of-time = Sin tiempo
history-out-of-moves = Sin cartas
history-ended = Terminada
history-unfinished = Sin acabar
history-assisted = con ayuda
history-interrupted = sin conexión
history-relaxed = relajada
history-set-aside =
    { $games ->
        [one] Falta aquí una partida, porque su registro está dañado.
       *[other] Faltan aquí { $games } partidas, porque sus registros están dañados.
    }
history-review = Análisis
history-resume = Seguir
history-cards =
    { $cards ->
        [one] { $cards } carta en { $time }
       *[other] { $cards } cartas en { $time }
    }
history-points = { $points } <unit>puntos</unit>
history-score = marcador { $score }

ledger-title = Extracto
ledger-about = Dinero ficticio: no se puede comprar ni retirar nada.
ledger-when = Fecha
ledger-what = Concepto
ledger-amount = Importe
ledger-balance = Saldo
ledger-welcome = Saldo inicial
ledger-refill = Recarga
ledger-bet = Apuesta
ledger-pay = Ganado
ledger-jackpot = Bote
ledger-refund = Apuesta devuelta
ledger-correction = Corrección

scores-title = Clasificación
scores-order = Ordenar por
scores-fastest = Más rápidas
scores-house = Mejores jugadores
scores-mine = Tus récords
scores-place = Puesto
scores-player = Jugador
scores-day = Día
scores-score = Marcador
scores-cards = Cartas
scores-points = Puntos
scores-time = Tiempo
scores-daily-board =
    { $players ->
        [one] { GAME($game) }: { $players } jugador
       *[other] { GAME($game) }: { $players } jugadores
    }
scores-about = Aquí no cuentan las partidas con ayuda.
scores-you = <bdi>{ $name }</bdi> (tú)
scores-none = Aún no tienes ningún resultado aquí.
scores-daily-game = Juego del reto del día
scores-daily-none = Aún no se ha clasificado nadie.
scores-daily-about = Solo cuenta el primer intento, ese mismo día y sin ayuda.
scores-daily-play = Jugar el reto de hoy
scores-weekly = Vegas esta semana
scores-week = Del { $from } al { $to }
scores-average = Media
scores-games = Partidas
scores-weekly-none = Esta semana aún no se ha clasificado nadie.
scores-weekly-about = Por media de cartas, en al menos { $games } partidas. Las cartas tras una pista no cuentan.
scores-weekly-short =
    { $games ->
        [one] Con una más te clasificas.
       *[other] Con { $games } más te clasificas.
    }

stats-title = Estadísticas
stats-played = Total
stats-won = Victorias
stats-share-won = % ganadas
stats-assisted = Con ayuda
stats-streak = Racha
stats-best-streak = Mejor racha
stats-in-profit = Con beneficio
stats-mean-cards = Media de cartas
stats-biggest-payout = Mayor cobro
stats-highest-balance = Saldo máximo
stats-most-points = Más puntos
stats-best-score = Mejor marcador
stats-practice = Ganadas en la práctica: { $won } de { $played }
stats-fastest = Victoria más rápida
stats-fewest-moves = Menos jugadas
stats-balance = Saldo
stats-balance-empty = El gráfico empieza con tu primera apuesta.
stats-statement = Ver el extracto
stats-return = Retorno de tus apuestas
stats-staked = Apostado
stats-paid = Cobrado
stats-jackpots = Botes
stats-empty =
    { $so_far ->
        [nothing] Aún no hay partidas terminadas. <link>Juega a { GAME($game) }</link>
        [practice] De momento, solo práctica. <link>Juega a { GAME($game) }</link>
       *[others] Aún no hay partidas normales. <link>Juega a { GAME($game) }</link>
    }
stats-by-cleared = Partidas por cartas retiradas
stats-by-foundations = Partidas por cartas en las bases
stats-without-jackpot = Sin el bote
stats-with-jackpot = Con el bote
stats-coach = Entrenador
stats-you = Tú
stats-return-about = Pasada la línea, sales ganando.

mistakes-title = Para mejorar
mistakes-sort = Partidas o práctica
mistakes-real = Partidas
mistakes-practice = Práctica
mistakes-average =
    { $games ->
        [one] errores por partida, en tu única partida hasta ahora
       *[other] errores por partida, en tus últimas { $games } partidas
    }
mistakes-commonest = Tu error más frecuente
mistakes-share = { $count } de { $all }
mistakes-none = Sin errores. ¡Bien jugado!
mistakes-empty = Termina una partida y el entrenador te dará consejos.
mistakes-by-game = Errores en cada partida
mistakes-trend = Media de { $games }

chart-mistakes = Errores en cada partida, desde la más antigua: { $counts }.
chart-mistakes-bar =
    { $mistakes ->
        [one] { $when }: { $mistakes } error
       *[other] { $when }: { $mistakes } errores
    }
chart-break-even = Sin pérdidas
chart-break-even-at = La apuesta se recupera con { $cards } cartas.
chart-balance = Saldo de { MONEY($opening) } a { MONEY($closing) }; mínimo { MONEY($low) }, máximo { MONEY($high) }
chart-histogram = Partidas por cartas. { $bars }.
chart-bar =
    { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    }: { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
