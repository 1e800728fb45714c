table-label =
    { $shortcuts ->
        [yes] Kartentisch. Pfeiltasten bewegen, Eingabe spielt, Fragezeichen zeigt die Tasten.
       *[no] Kartentisch. Pfeiltasten bewegen, Eingabe spielt, das Menü zeigt die Tasten.
    }
table-turn-next = Nächste Karte aufdecken
table-cost = −{ $points }
table-picture = { $label }. { $table }
table-pile = { PILE($pile) }

table-spot-stock =
    { $count ->
        [0] Talon, aufgebraucht
        [one] Talon, { $count } Karte
       *[other] Talon, { $count } Karten
    }
table-spot-turn-over = Talon, leer, dreht die Ablage um
table-spot-empty = { PILE($pile) }, leer
table-spot-card =
    { PILE($pile) }, { $card ->
        [none] verdeckte Karte
       *[known] { CARD($card) }
    }{ $under ->
        [0] { "" }
        [one] , unter { $under } Karte
       *[other] , unter { $under } Karten
    }{ $over ->
        [0] { "" }
        [one] , auf einer verdeckten
       *[other] , auf { $over } verdeckten
    }{ $can ->
        [move] , spielbar
        [turn] , kann aufgedeckt werden
       *[none] { "" }
    }
table-spot-peak =
    { CARD($card) }, { $peak ->
        [left] linker Gipfel
        [right] rechter Gipfel
       *[middle] mittlerer Gipfel
    }, { $row ->
        [0] Spitze
        [1] zweite Zeile
        [2] dritte Zeile
       *[3] unterste Zeile
    }{ $can ->
        [move] , spielbar
       *[none] { "" }
    }

table-move-draw = ziehen
table-move-draws = mehrmals ziehen
table-move-turn-over = Ablage umdrehen
table-move-undo = rückgängig
table-move-turn = Karte in { PILE($pile) } aufdecken
table-move-card =
    { CARD($card) }{ $more ->
        [0] { "" }
       *[other] { " " }und { $more } weitere
    } auf { PILE($pile) }{ $on ->
        [none] { "" }
        [down] , auf eine verdeckte Karte
       *[known] , auf { CARD($on) }
    }

table-read-stock =
    { $count ->
        [0] Talon, aufgebraucht.
        [one] Talon, { $count } Karte.
       *[other] Talon, { $count } Karten.
    }
table-stock-turns-over = Der Talon ist leer, Ziehen dreht die Ablage um.
table-read-empty = { PILE($pile) }, leer.
table-read-pile =
    { $down ->
        [0]
            { $up ->
                [0] { PILE($pile) }: leer.
               *[other] { PILE($pile) }: { CARDS($cards) }.
            }
       *[other]
            { $up ->
                [0] { PILE($pile) }: { $down } verdeckt.
               *[other] { PILE($pile) }: { $down } verdeckt, { CARDS($cards) }.
            }
    }
table-read-uncovered =
    { $count ->
        [0] Frei: keine.
       *[other] Frei: { CARDS($cards) }.
    }
table-read-cards-left =
    { $count ->
        [one] Noch { $count } Karte.
       *[other] Noch { $count } Karten.
    }
table-read-move = { CAPITAL($move) }.
table-no-moves = Keine Züge.

table-undone = Zurückgenommen.
table-drew =
    { $more ->
        [0] { CARD($card) } gezogen.
       *[other] { CARDS($before) } gezogen, oben { CARD($card) }.
    }
table-turned-over = Ablage umgedreht. { $count } im Talon.
table-stock-left =
    { $count ->
        [0] Der Talon ist aufgebraucht.
       *[other] { $count } im Talon.
    }
table-left-behind =
    { $card ->
        [none] { PILE($pile) } ist leer.
        [down] { PILE($pile) } hat eine Karte zum Aufdecken.
       *[known] { PILE($pile) } zeigt { CARD($card, form: "acc") }.
    }
table-turned =
    { $pile ->
        [peaks] Aufgedeckt: { CARDS($cards) }.
       *[column] In { PILE($pile) } aufgedeckt: { CARDS($cards) }.
    }
table-can-play =
    { $count ->
        [0] Nichts spielbar.
       *[other] Spielbar: { CARDS($cards) }.
    }
table-cards-up =
    { $cards ->
        [one] { $cards } Karte auf den Zielstapeln.
       *[other] { $cards } Karten auf den Zielstapeln.
    }
table-points = { $points } Punkte.
table-turnover-costs = Das Umdrehen kostet { $points } Punkte.
table-amount-won = Gewinn { MONEY($pence) }.

table-holding = In der Hand: { CARD($card) }.
table-can-go-to = Passt auf { $piles }.
table-put-back = Zurückgelegt.
table-covered = Diese Karte ist noch bedeckt.
table-nowhere = { CAPITAL(CARD($card, form: "nom")) } passt nirgends.
table-nothing-to-redo = Es gibt nichts zu wiederholen.
table-no-such-rank =
    { $rank ->
        [1] Kein
        [11] Kein
        [13] Kein
       *[other] Keine
    } { RANK($rank) } liegt frei.
table-several-of-rank = { $count } Karten haben diesen Wert. Eingabe spielt diese, dieselbe Taste geht zur nächsten.
table-played-elsewhere = Dieses Spiel ging in einem anderen Fenster weiter. Jetzt ist alles aktuell.
table-one-waits = Ihr letzter Zug wird noch gespeichert. Danach können Sie weiter aufdecken.
