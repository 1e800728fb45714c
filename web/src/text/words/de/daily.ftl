daily-name = Tagesspiel
daily-first-attempt = Ihr erster Versuch kommt in die Tagesliste, wenn Sie ohne Hilfe spielen.
daily-shown = Sie haben die Lösung gesehen, daher zählt ein Sieg nicht für Ihre Serie.
daily-forfeit-title = Diesen Tag aufgeben?
daily-forfeit = Wenn Sie die Lösung ansehen, zählt dieses Blatt nicht mehr für Ihre Serie.
daily-forfeit-show = Lösung zeigen

daily-won = Tagesspiel gewonnen!
daily-solved = Blatt gelöst
daily-calendar = Kalender
daily-day =
    { $day ->
        [earned] Im { PLACE($attempts) } Versuch gewonnen.
        [won] Diesen Tag haben Sie schon gewonnen.
        [forfeited] Zählt nicht: Sie haben die Lösung gesehen.
       *[open] Versuchen Sie es noch einmal.
    }
daily-helped = Sie hatten Hilfe.
daily-kept = Sie haben nach Zug { $kept } weitergespielt.
daily-try-again = Noch einmal

daily-share-title = Ergebnis teilen
daily-share-about = Verrät keine Karte.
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
