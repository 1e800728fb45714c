review-title = Analyse
review-waiting = Der Löser geht Ihr Spiel durch…
review-stock = Talon, nächste Karte zuerst
review-retry = Ab hier neu versuchen
review-play-again = Dieses Blatt noch einmal spielen
review-deal = Der Anfang
review-first = Zum Anfang
review-previous = Voriger Zug
review-next = Nächster Zug
review-last = Zum Ende
review-end = Das Ende
review-peek = Verdeckte Karten zeigen
review-slips = Fehlgriffe
review-no-slips = Keiner Ihrer Züge hat eine Karte verschenkt.
review-no-slips-found = Kein Fehlgriff gefunden, aber die Suche konnte nicht jede Stellung klären.
review-moves-made = Gespielte Züge
review-of = Analyse: { GAME($game) }
review-table = Der Tisch nach Zug { $move }
review-move = <b>Zug { $number } von { $last }:</b> { $move }
review-line-move = <b>Im Nachhinein:</b> { $move }
review-line-end = Im Nachhinein: Hier endet die Variante
review-line-table = Der Tisch im Nachhinein, nach { $step } von { $moves }
review-scored = Erzielt: { $cards }
review-place = { $at } von { $last }.
review-graph = Das nach jedem Zug noch erreichbare beste Ergebnis.
review-best =
    Erreichbar: { $exact ->
        [yes] { "" }
       *[no] unbekannt, mindestens{ " " }
    }{ $best ->
        [one] { $best } Karte
       *[other] { $best } Karten
    }
review-graph-deal =
    Am Anfang: { $exact ->
        [yes] { "" }
       *[no] unbekannt, mindestens{ " " }
    }{ $best ->
        [one] { $best } Karte
       *[other] { $best } Karten
    }.
review-graph-end =
    Am Ende: { $exact ->
        [yes] { "" }
       *[no] unbekannt, mindestens{ " " }
    }{ $best ->
        [one] { $best } Karte
       *[other] { $best } Karten
    }.

slip-chosen = Ihre Wahl
slip-better = Besser
slip-hindsight = Im Nachhinein
slip-hindsight-step = Im Nachhinein, { $step } von { $moves }
slip-line-back = In der Variante zurück
slip-line-on = In der Variante weiter
slip-line-end =
    { $best ->
        [one] { $best } Karte ist noch erreichbar
       *[other] { $best } Karten sind noch erreichbar
    }
slip-puzzle = Als Aufgabe lösen
slip-mistake = Fehler
slip-bad-luck = Pech
slip-bad-luck-why = Das konnte niemand wissen: Die gesehenen Karten gaben keinen klaren Grund, anders zu spielen.
slip-out-of-time = Zeit um
slip-out-of-time-why = Die Zeit lief ab, als noch mehr zu holen war.
slip-unknown = Unklar
slip-unknown-why = Die Suche konnte nicht klären, ob das ein Fehler war.
slip-draw = vom Talon ziehen
slip-stop = hier aufhören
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
verdict-lost-by-move =
    { $judgement ->
        [mistake] Der Sieg ging mit Zug { $move } verloren, durch einen Fehler.
        [bad_luck] Der Sieg ging mit Zug { $move } verloren, durch Pech.
       *[other] Der Sieg ging mit Zug { $move } verloren.
    }
verdict-lost-by-clock = Der Sieg war noch möglich, als die Zeit ablief.
verdict-lost-by-stopping = Der Sieg war noch möglich, als das Spiel beendet wurde.
verdict-lost-somewhere = Wo der Sieg verloren ging, ist unbekannt.
verdict-unknown = Unklar, ob dieses Blatt lösbar war
verdict-unknown-detail = Mindestens { $best } waren erreichbar.
verdict-best = Besser ging es nicht
verdict-best-detail = Dieses Blatt war nicht lösbar, selbst wenn man alle Karten kennt.
verdict-unwinnable = Dieses Blatt war nicht lösbar
verdict-unwinnable-detail = Selbst wenn man alle Karten kennt, waren höchstens { $best } möglich.
