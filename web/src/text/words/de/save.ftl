save-heading = Ihre Spiele
save-about = Ein Spielstand enthält Guthaben, Rekorde und offene Spiele. Er lässt sich auf jedem Gerät laden.
save-to-file = In Datei speichern
save-load = Datei laden
save-afresh = Neu anfangen
save-checking = Datei wird geprüft…
save-keep = Meinen Stand behalten
save-load-title = Diese Datei laden?
save-load-about = Sie ersetzt Ihr Guthaben, den Jackpot, Ihre Rekorde und jedes offene Spiel auf diesem Gerät. Das lässt sich nicht rückgängig machen.
save-load-confirm = Durch Datei ersetzen
save-here = Jetzt hier
save-in-file = In der Datei
save-balance = Guthaben
save-jackpot = Jackpot
save-unfinished = Offene Spiele
save-saved =
    { $games ->
        [one] Gespeichert am { $when }, mit { $games } Spiel.
       *[other] Gespeichert am { $when }, mit { $games } Spielen.
    }
save-set-aside =
    { $games ->
        [one] Eines ist beschädigt und lässt sich nicht öffnen.
       *[other] { $games } sind beschädigt und lassen sich nicht öffnen.
    }
save-afresh-title = Neu anfangen?
save-afresh-about = Ihr Guthaben von { MONEY($balance) }, der Jackpot, Ihre Rekorde und jedes offene Spiel werden endgültig gelöscht. Speichern Sie alles vorher in einer Datei, falls Sie es später noch brauchen.
save-afresh-confirm = Löschen und neu anfangen
save-in-doubt =
    Es kam keine Antwort, vielleicht hat es trotzdem geklappt. Prüfen Sie Guthaben und Verlauf,
    bevor Sie es erneut versuchen.
