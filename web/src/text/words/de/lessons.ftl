cause-draw_misses_run =
    Noch nicht ziehen: { CAPITAL(CARD($card, form: "nom")) } beginnt eine { $run }er-Folge.
cause-draw_misses_turn =
    { $turned ->
        [one] Noch nicht ziehen: Mit { CARD($card, form: "dat") } decken Sie eine Karte auf.
       *[other] Noch nicht ziehen: Mit { CARD($card, form: "dat") } decken Sie zwei Karten auf.
    }
cause-draw_misses_card = Nehmen Sie erst { CARD($card, form: "acc") }. Das spart eine Talonkarte.
cause-longer_run =
    { CAPITAL(CARD($card, form: "nom")) } beginnt eine { $run }er-Folge; { $other_run ->
        [one] auf { CARD($other, form: "acc") } folgt keine offene Karte.
       *[other] { CARD($other, form: "nom") } nur eine { $other_run }er-Folge.
    }
cause-turns_more =
    { $turned ->
        [one] Mit { CARD($card, form: "dat") } decken Sie eine Karte auf, mit { CARD($other, form: "dat") } keine.
       *[other]
            Mit { CARD($card, form: "dat") } decken Sie zwei Karten auf, mit { CARD($other, form: "dat") } { $other_turned ->
                [0] keine
               *[other] nur eine
            }.
    }
cause-run_turns_more =
    Eine Folge ab { CARD($card, form: "dat") } kann { $turned ->
        [one] eine Karte
       *[other] { $turned } Karten
    } aufdecken, eine ab { CARD($other, form: "dat") } { $other_turned ->
        [0] keine
       *[other] nur { $other_turned }
    }.
cause-harder_to_take =
    { $ways ->
        [0]
            Letzte Chance für { CARD($card, form: "acc") }. { CAPITAL(CARD($other, form: "nom")) }
            kann warten.
        [one]
            Zu { CARD($card, form: "dat") } passt nur noch eine Karte, zu
            { CARD($other, form: "dat") } aber { $other_ways }.
       *[other]
            Zu { CARD($card, form: "dat") } passen nur noch { $ways } Karten, zu
            { CARD($other, form: "dat") } aber { $other_ways }.
    }
cause-more_to_follow =
    { $ways ->
        [one] Eine ungesehene Karte könnte
       *[other] { $ways } ungesehene Karten könnten
    } auftauchen und auf { CARD($card, form: "acc") } folgen, auf { CARD($other, form: "acc") } { $other_ways ->
        [0] keine
       *[other] nur { $other_ways }
    }.
cause-holds_down_more =
    { CAPITAL(CARD($card, form: "nom")) } blockiert { $cards ->
        [one] eine verdeckte Karte
       *[other] { $cards } verdeckte Karten
    }, { CARD($other, form: "nom") } { $other_cards ->
        [0] keine
       *[other] nur { $other_cards }
    }.
cause-loosens_more =
    Nach { CARD($card, form: "dat") } { $cards ->
        [one] ist eine verdeckte Karte
       *[other] sind { $cards } verdeckte Karten
    } nur einen Zug vom Aufdecken entfernt, nach { CARD($other, form: "dat") } { $other_cards ->
        [0] keine
       *[other] nur { $other_cards }
    }.
cause-leaves_more_draws =
    Nach { CARD($card, form: "dat") } { $ways ->
        [one] würde eine ungesehene Karte
       *[other] würden { $ways } ungesehene Karten
    } eine neue Folge beginnen, nach { CARD($other, form: "dat") } { $other_ways ->
        [0] keine
       *[other] nur { $other_ways }
    }.
cause-keeps_for_run =
    { $run ->
        [one]
            Heben Sie { CARD($card, form: "acc") } auf: Später ist damit eine { $later }er-Folge
            möglich.
       *[other]
            Heben Sie { CARD($card, form: "acc") } auf: Statt einer { $run }er-Folge ist später eine
            { $later }er-Folge möglich.
    }
cause-can_wait =
    Heben Sie { CARD($card, form: "acc") } auf: Jetzt deckt das nichts auf, und später könnten
    { $ways } verdeckte Karten dazu passen.

cause-draw_buries_up =
    Legen Sie { CARD($card, form: "acc") } auf den Zielstapel, bevor die nächste Karte darauf
    landet.
cause-draw_buries_build =
    Legen Sie { CARD($card, form: "acc") } auf { CARD($under, form: "acc") }, bevor Sie ziehen.
cause-draw_buries_king =
    Legen Sie { CARD($card, form: "acc") } in eine leere Reihe, bevor Sie ziehen.
cause-draw_buries_home =
    Spielen Sie vor dem Ziehen { CARD($card, form: "acc") }. Darauf passt
    { CARD($other, form: "nom") }, und eine Karte wird frei.
cause-draw_buries_two =
    Spielen Sie { CARD($card, form: "acc") } und dann { CARD($under, form: "acc") }, bevor das
    Ziehen beide begräbt.
cause-draw_loses_reach =
    Spielen Sie { CARD($card, form: "acc") } jetzt. Im nächsten Durchgang liegt die Karte nicht
    oben.
cause-makes_way =
    Legen Sie vor dem Ziehen { CARD($card, form: "acc") } um. Das macht Platz für
    { CARD($other, form: "acc") }.
cause-uncover_first =
    Sehen Sie erst unter { CARD($card, form: "dat") } nach, bevor das Ziehen
    { CARD($other, form: "acc") } begräbt.
cause-flip_first =
    Decken Sie erst die Karte auf, bevor das Ziehen { CARD($other, form: "acc") } begräbt.
cause-uncovers_instead = Wird { CARD($card, form: "nom") } umgelegt, kommt eine verdeckte Karte frei, bei { CARD($other, form: "dat") } nicht.
cause-deeper_pile =
    Erst die größere Reihe: { CAPITAL(CARD($card, form: "nom")) } liegt auf { $down } verdeckten
    Karten, { CARD($other, form: "nom") } nur auf { $other_down }.
cause-covers_ready =
    Legen Sie { CARD($card, form: "acc") } nicht an: { CAPITAL(CARD($under, form: "nom")) } kann
    schon auf den Zielstapel.
cause-covers_sooner =
    Legen Sie { CARD($card, form: "acc") } nicht an: { CAPITAL(CARD($under, form: "nom")) } ist
    näher am Zielstapel.
cause-takes_home = Halten Sie { CARD($under, form: "acc") } für { CARD($other, form: "acc") } frei.
cause-takes_space =
    Halten Sie die leere Reihe für { CARD($other, form: "acc") } frei, nicht für
    { CARD($card, form: "acc") }.
cause-empties_for_nothing =
    Kein König wartet auf eine leere Reihe. Legen Sie { CARD($card, form: "acc") } also nicht auf
    { CARD($under, form: "acc") }.
cause-keeps_home =
    Lassen Sie { CARD($card, form: "acc") } im Spielfeld, als Platz für
    { CARD($other, form: "acc") }.
cause-keeps_home_for_unseen =
    Lassen Sie { CARD($card, form: "acc") } im Spielfeld, dann hat { $colour ->
        [red]
            { $rank ->
                [1] ein rotes
                [11] ein roter
               *[other] eine rote
            }
       *[black]
            { $rank ->
                [1] ein schwarzes
                [11] ein schwarzer
               *[other] eine schwarze
            }
    } { RANK($rank) } einen Platz.
cause-may_be_home =
    Legen Sie { CARD($card, form: "acc") } noch nicht auf den Zielstapel:
    { CAPITAL(CARD($other, form: "nom")) } braucht noch einen Platz.
cause-comes_round =
    Lassen Sie { CARD($card, form: "acc") } für den nächsten Durchgang. Jetzt würde die Karte nur
    { CARD($under, form: "acc") } blockieren.
cause-shifts_stock =
    Lassen Sie { CARD($card, form: "acc") } noch liegen, sonst überspringen Sie beim Ziehen
    { CARD($other, form: "acc") }.
cause-shifts_unseen =
    Sehen Sie sich erst die { $cards ->
        [one] letzte Karte
       *[other] letzten { $cards } Karten
    } im Talon an: Spielen Sie { CARD($card, form: "acc") }, kommen andere Karten nach oben.

cause-stock_unseen =
    { $cards ->
        [one] Im Talon liegt noch eine Karte, die Sie nicht gesehen haben.
       *[other] Im Talon liegen noch { $cards } Karten, die Sie nicht gesehen haben.
    }
cause-better_odds = Dieser Zug geht im Schnitt einfach besser aus.

chances-win = { $percent } Siege
chances-cards = im Schnitt { $cards } Karten
chances-beside =
    { $rival ->
        [draw] Dieser Zug bringt { $better }, Ziehen { $worse }
       *[card] Dieser Zug bringt { $better }, { CARD($card, form: "nom") } { $worse }
    }

mistake-name =
    { $kind ->
        [missed_card] Ziehen trotz passender Karte
        [short_run] Die kürzere Folge nehmen
        [left_covered] Karten verdeckt lassen
        [spent_card] Eine Karte zu früh nutzen
        [up_too_soon] Zu früh hochlegen
        [blocked] Eine andere Karte blockieren
        [stock_order] Den Talon ungünstig verschieben
        [stopped_early] Zu früh aufhören
       *[other] Knappe Entscheidungen
    }
mistake-advice =
    { $kind ->
        [missed_card] Suchen Sie vor jedem Ziehen noch einmal nach einer spielbaren Karte.
        [short_run] Wenn zwei Karten passen, zählen Sie erst nach, welche die längere Folge ergibt.
        [left_covered] Wählen Sie den Zug, der Karten aufdeckt oder dort ansetzt, wo die meisten verdeckt liegen.
        [spent_card] Nehmen Sie schwer erreichbare Karten zuerst und behalten Sie jene, die andere verbinden.
        [up_too_soon] Fragen Sie sich vor dem Hochlegen, ob eine niedrigere Karte diese noch zum Anlegen braucht.
        [blocked] Fragen Sie sich vor dem Anlegen, ob die Karte darunter noch anders gebraucht wird oder nach oben könnte.
        [stock_order] Mit jeder Karte, die Sie von der Ablage spielen, ändert sich, welche Sie im nächsten Durchgang erreichen.
        [stopped_early] Gehen Sie den Talon und jede Reihe durch, bevor Sie ein Spiel beenden.
       *[other] Dafür gibt es keinen einzelnen Grund: Vergleichen Sie die Chancen in der Analyse.
    }
