daily-name = Tagesspiel
daily-first-attempt = Ihr erster Versuch kommt in die Tagesliste, wenn Sie ohne Hilfe spielen.
daily-shown = Sie haben die Lösung gesehen, daher zählt ein Sieg nicht und bringt keine Sterne.
daily-forfeit-title = Lösung ansehen?
daily-forfeit = Wenn Sie die Lösung ansehen, bringt dieses Blatt keine weiteren Sterne. Ihre bisherigen bleiben.
daily-forfeit-show = Lösung zeigen

daily-won = Tagesspiel gewonnen!
daily-solved = Blatt gelöst
daily-calendar = Kalender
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

daily-title = Tagesspiele
daily-stars =
    { $stars ->
        [one] { $stars } Stern
       *[other] { $stars } Sterne
    }
daily-stars-name = Sterne
daily-goals = Ziele für die Sterne
daily-stars-about = Jeder Stern braucht einen Sieg, die letzten beiden einen ohne Tipps. Zurücknehmen und neu versuchen dürfen Sie beliebig oft.
daily-star-spoken =
    { $state ->
        [earned] { $goal }: geschafft.
        [reached] { $goal }: erfüllt, jetzt gewinnen.
        [missed] { $goal }: in diesem Versuch verpasst.
       *[open] { $goal }.
    }
daily-goal-name =
    { $code ->
        [win_in_moves] Züge
        [win_with_points] Punkte
        [win_in_passes] Runden
        [win_with_stock] Talon
        [make_run] Folge
        [clear_peak] { $peak ->
            [1] Links
            [2] Mitte
           *[3] Rechts
        }
        [take_rank] { $count } { RANKS($rank) }
        [raise_rank] { $count } { RANKS($rank) }
        [raise_count] { $count } oben
        [turn_all] Offen
       *[just_win] Sieg
    }
daily-hint-cost = Mit einem Tipp bringt dieser Versuch nur den ersten Stern. Für die anderen können Sie es erneut versuchen.
daily-hinted = Sie hatten einen Tipp.
daily-saw-solution = Sie haben die Lösung gesehen, daher gibt es keine Sterne.
daily-next = Weiter
daily-trophy =
    { $trophy ->
        [bronze] Bronzepokal
        [silver] Silberpokal
       *[gold] Goldpokal
    }
daily-to-trophy =
    { $trophy ->
        [bronze] Noch { $more } bis Bronze
        [silver] Noch { $more } bis Silber
       *[gold] Noch { $more } bis Gold
    }
daily-trophies = Pokale
daily-any-streak = Tage in Folge, in allen Spielen: { $days }
lobby-resume-daily = Tagesspiel fortsetzen: { GAME($game) }
lobby-resume-day = Fortsetzen: { GAME($game) }, { $day }
