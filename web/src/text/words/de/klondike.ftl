klondike-points = Punkte
klondike-time = Zeit
klondike-moves = Züge
klondike-passes = Durchgänge durch den Talon
klondike-felt = KLONDIKE
klondike-felt-draw =
    { $game ->
        [klondike3] DREI KARTEN ZIEHEN
       *[klondike1] EINE KARTE ZIEHEN
    }
klondike-figures = Punkte { $points }, Züge { $moves }, Zeit { $time }.
klondike-counts-as-lost = Das Spiel zählt als verloren.

klondike-undo-title = Zug wirklich zurücknehmen?
klondike-undo-cost = Dieser Zug hat Ihnen eine neue Karte gezeigt. Nehmen Sie ihn zurück, gilt das Spiel als „mit Hilfe“. Mit diesem Vermerk zählt es weiterhin in Verlauf und Statistik.
klondike-undo-ask = In jedem Spiel fragen
klondike-undo-anyway = Trotzdem zurück
