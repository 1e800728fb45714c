review-title = Analyse
review-waiting = Ihr Spiel wird analysiert…
review-stock = Talon, nächste Karte zuerst
review-retry = Ab hier neu versuchen
review-play-again = Dieses Blatt noch einmal spielen
review-deal = Der Anfang
review-previous = Voriger Zug
review-next = Nächster Zug
review-end = Das Ende
review-peek = Verdeckte Karten zeigen
review-slips = Was schiefging
review-no-slips = Keine Fehler. Gut gespielt!
review-no-slips-found = Keine Fehler gefunden, doch manche Züge waren zu schwer zu prüfen.
review-moves-made = Gespielte Züge
review-table = Der Tisch nach Zug { $move }
review-move-number = Zug { $number } von { $last }
review-move = <b>Zug { $number } von { $last }:</b> { $move }
review-line-table = Der Tisch im Nachhinein, nach { $step } von { $moves }
review-scored = Erzielt: { $cards }
review-place = { $at } von { $last }.
review-graph = Das nach jedem Zug noch erreichbare beste Ergebnis.
review-best =
    { $exact ->
        [yes]
            { $best ->
                [one] Möglich: { $best } Karte
               *[other] Möglich: { $best } Karten
            }
       *[no]
            { $best ->
                [one] Möglich: mindestens { $best } Karte
               *[other] Möglich: mindestens { $best } Karten
            }
    }
review-graph-deal =
    Am Anfang: { $exact ->
        [yes] { "" }
       *[no] mindestens{ " " }
    }{ $best ->
        [one] { $best } Karte
       *[other] { $best } Karten
    }.
review-graph-end =
    Am Ende: { $exact ->
        [yes] { "" }
       *[no] mindestens{ " " }
    }{ $best ->
        [one] { $best } Karte
       *[other] { $best } Karten
    }.

slip-chosen = Ihre Wahl
slip-better = Besser
slip-averages = Gemittelt über die Karten, die Sie nicht kannten.
slip-loses-too =
    { $wins ->
        [no] Das war aussichtsreicher, kostet bei diesem Blatt aber auch Karten.
       *[yes] Das war aussichtsreicher, verliert dieses Blatt aber auch.
    }
slip-hindsight =
    { $wins ->
        [no] Im Nachhinein
       *[yes] So gewinnen Sie hier
    }
slip-hindsight-step = { $title }, { $step } von { $moves }
slip-line-back = Einen Zug zurück
slip-line-on = Einen Zug weiter
slip-line-end =
    { $best ->
        [one] { $best } Karte ist noch erreichbar
       *[other] { $best } Karten sind noch erreichbar
    }
slip-puzzle = Als Aufgabe lösen
slip-mistake = Fehler
slip-bad-luck = Pech
slip-bad-luck-why = Das konnten Sie nicht wissen.
slip-out-of-time = Zeit um
slip-out-of-time-why = Es gab noch Karten zu spielen.
slip-unknown = Unklar
slip-unknown-why = Dieser Zug war zu schwer zu prüfen.
slip-draw = vom Talon ziehen
slip-lost-win =
    { $kind ->
        [clock] <b>Die Uhr</b> kostete den Sieg
        [stop] <b>Das Aufhören</b> kostete den Sieg
       *[move] <b>Zug { $move }</b> kostete den Sieg
    }
slip-move-cost =
    <b>Zug { $move }</b> kostete { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }
slip-clock-cost =
    <b>Die Uhr</b> kostete { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }
slip-stop-cost =
    <b>Das Aufhören</b> kostete { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }

verdict-won = Sie haben gewonnen
verdict-won-detail =
    { $moves ->
        [one] Alle { $all } Karten, in { $moves } Zug.
       *[other] Alle { $all } Karten, in { $moves } Zügen.
    }
verdict-scored = Sie haben { $scored } von { $all } Karten geschafft.
verdict-winnable = Dieses Blatt war lösbar
verdict-unknown = Unklar, ob dieses Blatt lösbar war
verdict-unknown-detail = Mindestens { $best } waren erreichbar.
verdict-best = Besser ging es nicht
verdict-best-detail = Dieses Blatt ist nicht lösbar.
verdict-unwinnable = Dieses Blatt war nicht lösbar
verdict-unwinnable-detail = Möglich waren höchstens { $best }.
