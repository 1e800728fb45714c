klondike-points = Puntos
klondike-time = Tiempo
klondike-moves = Jugadas
klondike-pass = Vuelta { $pass } de { $passes }
klondike-pass-short = { $pass }/{ $passes }
klondike-pass-spoken = { klondike-pass }.
klondike-figures = Puntos { $points }, jugadas { $moves }, tiempo { $time }.
klondike-counts-as-lost = Esta partida contará como perdida.

klondike-undo-title = ¿Deshacer esta jugada?
klondike-undo-cost = Te mostró una carta nueva, así que deshacerla cuenta como ayuda.
klondike-undo-ask = Avisarme la próxima vez
klondike-undo-anyway = Deshacer igualmente
