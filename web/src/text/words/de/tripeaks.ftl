peaks-pause = Pause
peaks-restart = Neu starten
peaks-exit = Verlassen
peaks-part-peaks = Gipfel
peaks-hint-marks = Tipp (zählt als Hilfe)
peaks-cards-left = Übrig
peaks-time-left = Restzeit
peaks-score = Wertung
peaks-points = Folgenpunkte
peaks-score-spoken = Wertung { $score }. Folgenpunkte { $points }.
peaks-seconds-left =
    { $seconds ->
        [one] Noch { $seconds } Sekunde.
       *[other] Noch { $seconds } Sekunden.
    }
peaks-run = Folge { $cards }
peaks-run-spoken = Eine { $cards }er-Folge.
peaks-earned = +{ $points }
peaks-peak =
    { $peak ->
        [1] Erster Gipfel
        [2] Zweiter Gipfel
       *[3] Dritter Gipfel
    }
peaks-peak-cleared = Ein Gipfel ist abgeräumt, das bringt { $bonus } Punkte.
peaks-no-move = Kein Zug mehr möglich.
peaks-no-move-spoken = Kein Zug mehr möglich. U nimmt zurück.

peaks-restart-title = Neu starten?
peaks-exit-title = Dieses Spiel verlassen?
peaks-practice-ends = Dieses Übungsspiel endet dann.
peaks-counts-as-lost = Dieses Spiel zählt dann als verloren.
peaks-hint-title = Möchten Sie einen Tipp?
peaks-hint-cost = Ein Spiel mit Tipps kommt nicht in die Rangliste.
peaks-hint-take = Tipp zeigen
