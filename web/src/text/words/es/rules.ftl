rules-tripeaks = Cómo jugar a TriPeaks
rules-previous = Página anterior
rules-next = Página siguiente
rules-play = Jugar
rules-page = { $page } de { $pages }
rules-clear = Despeja los tres picos
rules-clear-text = Lleva las 28 cartas al descarte antes de que se acabe el tiempo. Se puede jugar cualquier carta que no tenga nada encima.
rules-clear-shows = Los tres picos. Debajo están el mazo y, abajo a la derecha, el descarte
rules-neighbours = Una más o una menos
rules-neighbours-text = Pulsa una carta de valor justo superior o inferior a la del descarte. El palo no importa. Alarga la serie todo lo que puedas.
rules-neighbours-shows = Sobre un siete pueden ir un seis y un ocho
rules-corner = El rey y el as son vecinos
rules-corner-text = Tras el diez vienen la jota, la reina y el rey. El as va sobre el rey y el rey sobre el as, así que una serie puede dar la vuelta en los dos sentidos.
rules-corner-shows = Una serie de reina, rey, as y dos
rules-uncover = Destapa las cartas de arriba
rules-uncover-text = Una carta boca abajo se voltea sola cuando quitas las dos que la tapan.
rules-uncover-shows = Una carta está boca abajo bajo otras dos, y boca arriba cuando estas se quitan
rules-stock = ¿Sin jugada? Roba una carta
rules-stock-text = La flecha amarilla pasa al descarte la siguiente carta del mazo. Hay 23, y solo salen una vez. Si se acaban y no hay jugada, pierdes la partida.
rules-stock-shows = El mazo, el botón de la flecha amarilla y el descarte
rules-runs = Las series largas dan puntos
rules-runs-text = La primera carta de una serie da 100 puntos de serie, y cada una de las siguientes 200 más que la anterior, hasta que robas. Los picos añaden 500, 1000 y 5000.
rules-runs-shows = Una serie de cuatro cartas da 100, 300, 500 y 700 puntos
rules-clock = Contra el reloj
rules-clock-text =
    Tu marcador es 2800, menos 100 por cada carta que quede en los picos. El tiempo desempata. ¿Sin
    prisa? La partida relajada no tiene reloj.
rules-clock-shows = Con tres cartas restantes, el marcador es 2500

rules-vegas = Cómo jugar a Jackpot Vegas
rules-part-stock = Mazo
rules-part-waste = Descarte
rules-part-foundations = Bases
rules-part-tableau = Columnas
rules-parts-shows = La mesa. Arriba están el mazo boca abajo, el descarte a su lado y cuatro bases. Debajo están las siete columnas.
rules-up = Ordena por palos
rules-up-text = Cada base va del as al rey. Por cada carta que subes cobras el premio, y con las 52 ganas además el bote.
rules-up-shows = As, dos y tres de corazones
rules-down = Alterna los colores
rules-down-text = Las columnas van de mayor a menor: rojo sobre negro y negro sobre rojo. Una escalera se mueve en bloque. En una columna vacía solo puede ir un rey.
rules-down-shows = Un rey negro, una reina roja y una jota negra
rules-one-pass = Una sola vuelta
rules-one-pass-text = Pulsa el mazo para sacar una carta. Solo se juega la de arriba del descarte, y el mazo vacío no se repone.
rules-one-pass-shows = El mazo junto a tres cartas del descarte
rules-drag = Arrastra una carta, o púlsala para enviarla a su base o, si no, a la primera columna que la admita.
rules-flip = Pulsa una carta boca abajo para voltearla. Hasta entonces su columna no admite cartas.
rules-send-safe =
    Para subir a las bases todas las cartas seguras, haz clic derecho en la mesa, mantén el dedo en
    el tapete o pulsa S.
rules-back-down = La carta superior de una base puede volver a bajar, pero se descuenta su premio.
rules-undo = Solo puedes deshacer tu última jugada, y no si ya se ha volteado una carta.
rules-how-to-bet = Cómo apostar
rules-bet-choose = Entre partidas, las flechas fijan tu apuesta. Con esta, el premio es de { MONEY($rate) } por carta.
rules-bet-deal = «Nueva» descuenta la apuesta de tu saldo y reparte.
rules-bet-collect = «Terminar» paga lo ganado: el premio de cada carta que haya en las bases.
rules-pay-table = Tabla de premios
rules-bet = Apuesta
rules-win-rate = Premio
rules-odds = Probabilidades
rules-play-money = Es dinero de juego. No se puede comprar ni retirar.
rules-cards = { $cards } cartas
rules-profit = La undécima carta da beneficio. Con las 52 ganas además todo el bote, sea cual sea la apuesta.
rules-jackpot-grows = Crece con cada apuesta.
rules-jackpot-stands = Crece con cada apuesta, y ahora es de { MONEY($jackpot) }.

rules-klondike = Cómo jugar a { GAME($game) }
rules-klondike-up-text = Cada base va del as al rey. Lleva allí las 52 cartas para ganar.
rules-klondike-draw =
    { $game ->
        [klondike3] De tres en tres
       *[klondike1] De una en una
    }
rules-klondike-draw-text =
    { $game ->
        [klondike3] Pulsa el mazo para sacar tres cartas. Solo se juega la de arriba.
       *[klondike1] Pulsa el mazo para sacar una carta. Solo se juega la de arriba.
    } { $passes ->
        [0] Da al mazo tantas vueltas como quieras.
        [1] Tienes una vuelta al mazo.
       *[other] Tienes { $passes } vueltas al mazo.
    }
rules-klondike-draw-shows = Un mazo vacío con una flecha circular, junto a tres cartas del descarte
rules-klondike-flip = Las cartas boca abajo se voltean al quedar destapadas.
rules-klondike-undo =
    Deshaz cuanto quieras. Fuera de la práctica, cuenta como ayuda si la jugada te mostró una carta
    nueva.
rules-points-foundation = Una carta a una base
rules-points-foundation-worth = +10
rules-points-tableau = Del descarte a una columna
rules-points-tableau-worth = +5
rules-points-flip = Voltear una carta de una columna
rules-points-flip-worth = +5
rules-points-down = Bajar una carta de una base
rules-points-down-worth = −15
rules-points-turnover =
    { $game ->
        [klondike3] Dar la vuelta al descarte, desde la cuarta vez
       *[klondike1] Dar la vuelta al descarte
    }
rules-points-turnover-worth =
    { $game ->
        [klondike3] −20
       *[klondike1] −100
    }
rules-points-about = Los puntos nunca bajan de 0.
rules-klondike-odds =
    No todos los repartos al azar se pueden ganar. En { $deals } repartos, el juego sencillo ganó el
    { $simple } y el entrenador, el { $coach }. Elige un reparto ganable para tener siempre una
    oportunidad.

odds-measured = Medido
odds-simple = Juego sencillo
odds-coach = El entrenador
odds-won = Partidas ganadas
odds-cards = Cartas en las bases
odds-returns = Retorno según la apuesta
odds-without-jackpot = Sin el bote
odds-with-jackpot = Con el bote
odds-about =
    Medias de { $deals } repartos, sin mirar las cartas ocultas. Un retorno del 100 % devuelve justo
    lo apostado. El bote es el mismo con cualquier apuesta, así que aporta más a una pequeña.
