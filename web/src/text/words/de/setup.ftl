setup-title = Hilfe bei jedem Spiel
setup-offer = Sie kommen in einer anderen App oder mit echten Karten nicht weiter? Zeigen Sie dem Trainer, was Sie sehen.
setup-open = Tisch aufbauen

setup-picture = Ihr Tisch: { GAME($game) }
setup-places = Platz auf dem Tisch
setup-cards = Karte in diesem Stapel
setup-card = { CARD($card) }
setup-place =
    { $which ->
        [top] { PILE($pile) }, oberste Karte
        [up] { PILE($pile) }, offene Karte { $number }
        [down] { PILE($pile) }, verdeckte Karte { $number }
        [card] { PILE($pile) }, Karte { $number }
       *[none] { PILE($pile) }
    }
setup-place-peak = Zeile { $row }, Karte { $number }
setup-holds =
    { $place }: { $card ->
        [unknown] unbekannt
        [empty] leer
       *[named] { CARD($card) }
    }.
setup-choose = Karte wählen: { $place }
setup-ready = Bereit für den Trainer
setup-about = Mitten im Spiel? Wählen Sie einen Stapel, um ihn zu ändern. Verdeckte Karten dürfen unbekannt bleiben.
setup-count =
    { $of ->
        [down] verdeckt
        [up] offen
        [stock] im Talon
       *[foundation] im Zielstapel
    }
setup-counted = { $count } { $name }.
setup-fewer = Eine weniger
setup-more = Eine mehr
setup-gone = Diese Karte ist fort
setup-put-back = Karte zurücklegen
setup-forget = Karte unbekannt lassen
setup-undo = Zurück
setup-clear = Neuer Tisch
setup-ask = Trainer fragen
setup-used = { CAPITAL(CARD($card, form: "nom")) } liegt schon auf dem Tisch.
setup-no-place = Wählen Sie zuerst eine Karte auf dem Tisch.
setup-name-first = Der Trainer braucht jede offene Karte.
setup-none-to-spare = Dafür ist keine Karte übrig.

along-coach = Der Zug des Trainers
along-solver = Der beste Zug
along-thinking = Denkt nach…
along-move = { CAPITAL($move) }
along-odds = { CAPITAL($odds) }.
along-stop = Hier aufhören
along-won = Dieses Spiel ist gewonnen
along-which = Welche Karte kam: { $place }?
along-follow = Gespielt
along-edit = Tisch ändern
along-verdict =
    { $verdict ->
        [winnable] Dieses Spiel ist lösbar.
        [unwinnable]
            { $exact ->
                [yes] Dieses Spiel ist nicht lösbar. Erreichbare Karten: höchstens { $cards }.
               *[no] Dieses Spiel ist nicht lösbar.
            }
        [unknown] Ob dieses Spiel lösbar ist, ist zu schwer zu sagen.
       *[waiting] Wir prüfen, ob dieses Spiel lösbar ist…
    }
along-use-line = Beste Züge
along-use-coach = Züge des Trainers
along-practise = Üben
