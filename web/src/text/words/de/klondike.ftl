klondike-points = Punkte
klondike-time = Zeit
klondike-moves = Züge
klondike-pass = Durchgang { $pass } von { $passes }
klondike-pass-short = { $pass }/{ $passes }
klondike-pass-spoken = { klondike-pass }.
klondike-figures = Punkte { $points }, Züge { $moves }, Zeit { $time }.
klondike-counts-as-lost = Dieses Spiel zählt dann als verloren.

klondike-undo-title = Zug wirklich zurücknehmen?
klondike-undo-cost = Er hat Ihnen eine neue Karte gezeigt, daher zählt das als Hilfe.
klondike-undo-ask = Nächstes Mal wieder warnen
klondike-undo-anyway = Trotzdem zurück
