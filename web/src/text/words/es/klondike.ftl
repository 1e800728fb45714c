klondike-points = Puntos
klondike-time = Tiempo
klondike-moves = Jugadas
klondike-passes = Vueltas al mazo
klondike-felt = KLONDIKE
klondike-felt-draw =
    { $game ->
        [klondike3] DE TRES EN TRES
       *[klondike1] DE UNA EN UNA
    }
klondike-figures = Puntos { $points }, jugadas { $moves }, tiempo { $time }.
klondike-counts-as-lost = La partida cuenta como perdida.

klondike-undo-title = ¿Deshacer y marcar la partida?
klondike-undo-cost = Esa jugada te mostró una carta por primera vez. Deshacerla marca la partida como «con ayuda». Seguirá contando, con esa marca, en tu historial y tus estadísticas.
klondike-undo-ask = Preguntar en cada partida
klondike-undo-anyway = Deshacer igualmente
