daily-name = Tagesspiel
daily-first-attempt = Ihr erster Versuch kommt in die Tagesliste, wenn er ohne Tipp, Rücknahme und die Anzeige „Lösbar?“ auskommt.
daily-forfeit-title = Diesen Tag aufgeben?
daily-forfeit = Wer die Lösung sieht, verliert den Tag: Kein späterer Sieg mit diesem Blatt zählt für Ihre Serie. Bis dahin können Sie es beliebig oft versuchen.
daily-forfeit-show = Lösung zeigen

daily-won =
    { $shown ->
        [yes] Die Lösung wurde gezeigt
       *[no] Tagesspiel gewonnen!
    }
daily-heading = Tagesspiel · { GAME($game) } · { $day }
daily-day =
    { $day ->
        [earned] Der Tag gehört Ihnen, im { PLACE($attempts) } Versuch.
        [won] Diesen Tag haben Sie schon gewonnen.
        [forfeited] Dieser Tag ist verloren, weil seine Lösung gezeigt wurde.
       *[open] Der Tag ist noch offen: Ein Sieg zählt, egal im wievielten Versuch.
    }
daily-helped = Sie hatten Hilfe.
daily-kept = Sie haben einen früheren Versuch nach Zug { $kept } fortgesetzt, daher gibt es keine Zeit.
daily-board = Tagesliste
daily-off-board = In die Liste kommt nur ein erster Versuch, am selben Tag begonnen, ohne Tipp, Rücknahme, die Anzeige „Lösbar?“ oder gezeigte Lösung. Er muss mindestens eine Karte bringen.
daily-off-board-timed = Ein Spiel auf Zeit kommt auch dann nicht hinein, wenn die Verbindung abbrach.
daily-try-again = Noch einmal

daily-share-title = Ergebnis teilen
daily-share-about = Der Text verrät keine Karte.
daily-share-copied =
    { $copied ->
        [yes] Kopiert.
       *[no] Die Zeilen sind markiert: Kopieren Sie sie von Hand.
    }
daily-share-heading = Jackpeak-Tagesspiel · { GAME($game) } · { $day }
daily-share-how =
    { $how ->
        [shown] Ich habe mir die Lösung zeigen lassen
        [won]
            { $helped ->
                [yes] Im { PLACE($attempts) } Versuch gewonnen, mit Hilfe
               *[no] Im { PLACE($attempts) } Versuch gewonnen
            }
       *[lost] { $helped ->
            [yes] Im { PLACE($attempts) } Versuch nicht gewonnen, mit Hilfe
           *[no] Im { PLACE($attempts) } Versuch nicht gewonnen
        }
    }
daily-share-kept = Nach Zug { $kept } fortgesetzt
daily-share-figures =
    { $points ->
        [none] { $cards } von { $all } Karten
       *[some] { $cards } von { $all } Karten · { $points } Punkte
    }
daily-share-timed = { $figures } · { $time }
daily-share-streak =
    { $days ->
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }
