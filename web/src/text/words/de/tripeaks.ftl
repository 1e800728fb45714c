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

peaks-cleared = Alle Gipfel abgeräumt!
peaks-out-of-time = Zeit abgelaufen
peaks-out-of-cards = Keine Karten mehr
peaks-time = Zeit
peaks-longest-run = Längste Folge
peaks-new-best = Neuer Rekord!
peaks-best-before =
    { $best ->
        [none] Es ist Ihr erstes Spiel in dieser Liste.
       *[some] Ihr Rekord lag bei { $best } Folgenpunkten.
    }
peaks-own-place =
    { $place ->
        [none] Ihr Rekord liegt bei { $best } Folgenpunkten.
       *[some] Platz { $place } unter Ihren Spielen. Das beste hat { $best } Folgenpunkte.
    }
peaks-house-place =
    { $scorePlace ->
        [none] Nach Folgenpunkten liegen Sie auf Platz { $place } von { $players }.
       *[some] Nach Folgenpunkten liegen Sie auf Platz { $place } von { $players }, nach Wertung auf Platz { $scorePlace }.
    }
peaks-best-score = Nach Wertung und Zeit ist es Ihr bestes Spiel.
peaks-play-again = Noch einmal
