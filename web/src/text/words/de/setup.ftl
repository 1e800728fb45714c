setup-title = Hilfe bei jedem Spiel
setup-offer = Sie kommen in einer anderen App oder mit echten Karten nicht weiter? Zeigen Sie dem Trainer, was Sie sehen.
setup-open = Tisch aufbauen

setup-rules = Regeln und Ziel
setup-rules-done = Fertig
setup-pass = Durchgang { $pass }
setup-which-pass = Ihr aktueller Durchgang
setup-places = Platz auf dem Tisch
setup-cards = Anzugebende Karte
setup-card = { CARD($card) }
setup-place =
    { $which ->
        [top] { PILE($pile) }, oberste Karte
        [under] { PILE($pile) }, Karte { $number } von oben
        [down] { PILE($pile) }, verdeckte Karte { $number }
       *[card] { PILE($pile) }, Karte { $number }
    }
setup-place-peak = Zeile { $row }, Karte { $number }
setup-holds =
    { $place }: { $card ->
        [unknown] unbekannt
        [empty] leer
       *[named] { CARD($card) }
    }.
setup-choose = Karte wählen: { $place }
setup-ask-pile =
    { PILE($pile) }: { $end ->
        [yes] letzte Karte der Folge
       *[no] erste offene Karte
    }
setup-ask-about =
    { $about ->
        [foundations] Was liegt auf den Zielstapeln?
        [suits] Welche davon haben Sie?
       *[stock] Wie viele Karten sind im Talon?
    }
setup-face-down =
    { $end ->
        [yes] Keine Folge? Zahl der verdeckten Karten:
       *[no] Verdeckte Karten darunter:
    }
setup-run-tip = Bei einer Folge genügen die erste und die letzte Karte.
setup-foundations-tip = Tippen Sie jeweils auf die oberste Karte.
setup-peaks-tip = Nur offene Karten zählen. Tippen Sie auf einen Platz, um dorthin zu springen.
setup-stock-tip = Zählen Sie nur, was noch zu ziehen ist. Der Rest liegt auf der Ablage.
setup-typing = Oder per Tastatur: 7h für eine Karte, 3 und Enter für eine Zahl, Enter für weiter.
setup-dealt = Neu gegeben, noch kein Zug
setup-key =
    { $key ->
        [empty] Leer
        [gone] Karte ist fort
        [unknown] Weiß ich nicht
        [alone] Nur diese Karte
       *[done] Das ist alles
    }
setup-ready = Bereit für den Trainer
setup-wrong = Da stimmt etwas nicht
setup-about = Tippen Sie auf den Tisch, um etwas zu ändern.
setup-name-hidden = Verdeckte Karten angeben
setup-undo = Zurück
setup-clear = Neuer Tisch
setup-ask = Trainer fragen
setup-used = { CAPITAL(CARD($card, form: "nom")) } liegt schon auf dem Tisch.
setup-not-there = { CAPITAL(CARD($card, form: "nom")) } kann dort nicht liegen.

goal-title = Ziel
goal-figure =
    { $figure ->
        [most] Höchstens
        [least] Mindestens
        [by_move] Bis Zug
        [count] Zahl der Karten
        [rank] Wert
        [peak] Gipfel
       *[card] Karte
    }
goal-peak =
    { $peak ->
        [1] Linker Gipfel
        [2] Mittlerer Gipfel
       *[3] Rechter Gipfel
    }
goal-earlier-run = Eine frühere Serie ist nicht zu sehen. Wenn Sie sie schon geschafft haben, wählen Sie „{ $goal }“.
goal-so-far =
    { $counted ->
        [points] Punkte bisher
        [run] Serie bisher
        [taken] Bisher genommen
       *[moves] Züge bisher
    }

along-coach = Der Zug des Trainers
along-solver = Der beste Zug
along-thinking = Denkt nach…
along-move = { CAPITAL($move) }
along-odds = { CAPITAL($odds) }.
along-stop = Hier aufhören
along-won = Dieses Spiel ist gewonnen
along-which = Welche Karte kam: { $place }?
along-used = { CAPITAL(CARD($card, form: "nom")) } liegt schon auf dem Tisch. Ein Versehen? Korrigieren Sie es mit dem Stift.
along-unseen = Sehe ich nicht
along-blind = Der Trainer braucht eine sichtbare Karte auf der Ablage.
along-follow = Gespielt
along-else = Anders gespielt
along-what-else = Was haben Sie gespielt?
along-else-tip = Sie können die Karten auch auf dem Tisch bewegen.
along-correct = Karte korrigieren
along-which-wrong = Welche Karte ist falsch?
along-really = Nicht { CARD($card, form: "nom") }? Richtige Karte wählen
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
