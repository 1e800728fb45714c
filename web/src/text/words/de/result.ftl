result-show = Ergebnis
result-ended = Spiel beendet
result-won = Gewonnen!
result-won-jackpot = Der Jackpot gehört Ihnen!
result-cleared = Alle Gipfel abgeräumt!
result-out-of-time = Zeit abgelaufen
result-out-of-cards = Keine Karten mehr
result-review = Analyse
result-play-again = Noch einmal
result-figure-spoken = { $name }: { $value }.
result-points = Punkte
result-longest-run = Längste Folge
result-time = Zeit
result-moves = Züge
result-cards-of-all = { $cards } von 52
result-paid = Ausgezahlt
result-loss = Verlust
result-profit = Plus
result-foundations = Zielstapel
result-replay = Wiederholen
result-with-help = Mit Hilfe gewonnen
result-in-a-row = Serie: { $wins }
result-new-best =
    { $best ->
        [time] Neue Bestzeit!
        [moves] Neuer Zugrekord!
        [points] Neuer Punkterekord!
       *[several] Neuer Rekord!
    }
result-place = Platz { $place } von { $players } nach Punkten
result-interrupted = Die Verbindung brach ab, daher kommt das Spiel nicht in die Rangliste.
result-check-failed = Dieses Blatt hat die Fairness-Prüfung nicht bestanden.
