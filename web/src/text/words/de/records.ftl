records-games-csv = Spiele als CSV
records-ledger-csv = Kontoauszug als CSV
records-json = Alles als JSON

records-pages = Seiten
records-newer = Neuere
records-older = Ältere
records-page = Seite { $page }

history-title = Verlauf
history-game = Spiel
history-all = Alle
history-games = Spiele
history-receipt = Beleg
history-empty = Hier erscheinen Ihre Spiele. <link>Jetzt spielen</link>
history-won = Gewonnen
history-out-of-time = Zeit abgelaufen
history-out-of-moves = Keine Karten mehr
history-ended = Beendet
history-unfinished = Offen
history-assisted = mit Hilfe
history-interrupted = Verbindung verloren
history-relaxed = entspannt
history-set-aside =
    { $games ->
        [one] Ein Spiel fehlt hier, weil seine Aufzeichnung beschädigt ist.
       *[other] { $games } Spiele fehlen hier, weil ihre Aufzeichnungen beschädigt sind.
    }
history-review = Analyse
history-resume = Fortsetzen
history-cards =
    { $cards ->
        [one] { $cards } Karte in { $time }
       *[other] { $cards } Karten in { $time }
    }
history-points = { $points } <unit>Punkte</unit>
history-score = Wertung { $score }

ledger-title = Kontoauszug
ledger-about = Spielgeld: Nichts kann gekauft oder ausgezahlt werden.
ledger-when = Wann
ledger-what = Was
ledger-amount = Betrag
ledger-balance = Stand
ledger-welcome = Startgeld
ledger-refill = Aufgefüllt
ledger-bet = Einsatz
ledger-pay = Gewinn
ledger-jackpot = Jackpot
ledger-refund = Einsatz zurück
ledger-correction = Korrektur

scores-title = Rangliste
scores-order = Sortieren nach
scores-fastest = Schnellste
scores-house = Die Besten
scores-mine = Ihre besten Spiele
scores-place = Platz
scores-player = Spieler
scores-day = Tag
scores-score = Wertung
scores-cards = Karten
scores-points = Punkte
scores-time = Zeit
scores-daily-board = { GAME($game) }: { $players } Spieler
scores-about = Spiele mit Hilfe zählen hier nicht.
scores-you = <bdi>{ $name }</bdi> (Sie)
scores-none = Hier haben Sie noch kein Ergebnis.
scores-daily-game = Spielart des Tagesspiels
scores-daily-none = Noch ist niemand platziert.
scores-daily-about = Es zählt nur der erste Versuch, am selben Tag und ohne Hilfe.
scores-daily-play = Tagesspiel spielen
scores-weekly = Vegas diese Woche
scores-week = { $from } bis { $to }
scores-average = Schnitt
scores-games = Spiele
scores-weekly-none = Diese Woche ist noch niemand platziert.
scores-weekly-about = Nach Karten im Schnitt, über mindestens { $games } Spiele. Karten nach einem Tipp zählen nicht.
scores-weekly-short =
    { $games ->
        [one] Noch eines, und Sie sind platziert.
       *[other] Noch { $games }, und Sie sind platziert.
    }

stats-title = Statistik
stats-played = Gespielt
stats-won = Siege
stats-share-won = Siegquote
stats-assisted = Mit Hilfe
stats-streak = Serie
stats-best-streak = Beste Serie
stats-in-profit = Im Plus
stats-mean-cards = Karten im Schnitt
stats-biggest-payout = Höchste Auszahlung
stats-highest-balance = Höchstes Guthaben
stats-most-points = Meiste Punkte
stats-best-score = Beste Wertung
stats-practice = Übung: { $played } gespielt, { $won } gewonnen
stats-fastest = Bestzeit
stats-fewest-moves = Wenigste Züge
stats-balance = Guthaben
stats-balance-empty = Die Kurve beginnt mit Ihrem ersten Einsatz.
stats-statement = Zum Kontoauszug
stats-return = Rückfluss Ihrer Einsätze
stats-staked = Einsätze
stats-paid = Ausgezahlt
stats-jackpots = Jackpots
stats-empty =
    { $so_far ->
        [nothing] Noch keine beendeten Spiele. <link>{ GAME($game) } spielen</link>
        [practice] Bisher nur Übungsspiele. <link>{ GAME($game) } spielen</link>
       *[others] Noch keine regulären Spiele. <link>{ GAME($game) } spielen</link>
    }
stats-by-cleared = Spiele nach abgeräumten Karten
stats-by-foundations = Spiele nach Karten auf den Zielstapeln
stats-without-jackpot = Ohne Jackpot
stats-with-jackpot = Mit Jackpot
stats-coach = Trainer
stats-you = Sie
stats-return-about = Rechts der Linie sind Sie im Plus.

mistakes-title = Besser werden
mistakes-sort = Spiele oder Übung
mistakes-real = Spiele
mistakes-practice = Übung
mistakes-average =
    { $games ->
        [one] Fehler in Ihrem bisher einzigen Spiel
       *[other] Fehler je Spiel, in Ihren letzten { $games } Spielen
    }
mistakes-commonest = Ihr häufigster Fehler
mistakes-share = { $count } von { $all }
mistakes-none = Keine Fehler. Gut gespielt!
mistakes-empty = Beenden Sie ein Spiel, dann gibt Ihnen der Trainer Ratschläge.
mistakes-by-game = Fehler je Spiel
mistakes-trend = Schnitt aus { $games }

chart-mistakes = Fehler in jedem Spiel, das älteste zuerst: { $counts }.
chart-mistakes-bar = { $when }: { $mistakes } Fehler
chart-break-even = Gewinnschwelle
chart-break-even-at = Die Gewinnschwelle liegt bei { $cards } Karten.
chart-balance = Guthaben von { MONEY($opening) } auf { MONEY($closing) }; Tiefststand { MONEY($low) }, Höchststand { MONEY($high) }
chart-histogram = Spiele nach Karten. { $bars }.
chart-bar =
    { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }: { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spiele
    }
