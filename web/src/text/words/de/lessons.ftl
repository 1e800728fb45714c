cause-draw_misses_run = { CAPITAL(CARD($card, form: "nom")) } beginnt eine { $run }er-Folge; wer zieht, verschenkt sie.
cause-draw_misses_turn =
    { $turned ->
        [one] Mit { CARD($card, form: "dat") } decken Sie eine Karte auf; wer zieht, verschenkt das.
       *[other] Mit { CARD($card, form: "dat") } decken Sie zwei Karten auf; wer zieht, verschenkt das.
    }
cause-draw_misses_card = { CAPITAL(CARD($card, form: "nom")) } passt jetzt, ohne dass es eine Talonkarte kostet.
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
        [0] Letzte Chance für { CARD($card, form: "acc") }: Es kommt keine passende Karte mehr. { CAPITAL(CARD($other, form: "acc")) } können Sie auch später nehmen.
        [one] Zu { CARD($card, form: "dat") } passt nur noch eine Karte, zu { CARD($other, form: "dat") } aber { $other_ways }.
       *[other] Zu { CARD($card, form: "dat") } passen nur noch { $ways } Karten, zu { CARD($other, form: "dat") } aber { $other_ways }.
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
    Für später aufgehoben, kann { CARD($card, form: "nom") } Teil einer { $later }er-Folge sein; { $run ->
        [one] jetzt folgt keine offene Karte.
       *[other] jetzt wäre es nur eine { $run }er-Folge.
    }
cause-can_wait = Keine Folge ab { CARD($card, form: "dat") } deckt etwas auf; bleibt die Karte liegen, kann sie später { $ways } ungesehene Karten in eine Folge einbinden.

cause-draw_buries_up = { CAPITAL(CARD($card, form: "nom")) } kann jetzt nach oben; nach dem Ziehen ist die Karte blockiert.
cause-draw_buries_build = { CAPITAL(CARD($card, form: "nom")) } passt jetzt auf { CARD($under, form: "acc") }; nach dem Ziehen ist die Karte blockiert.
cause-draw_buries_king = { CAPITAL(CARD($card, form: "nom")) } kann jetzt eine leere Reihe füllen; nach dem Ziehen ist er blockiert.
cause-draw_buries_home = { CAPITAL(CARD($card, form: "nom")) } bietet { CARD($other, form: "dat") } einen Platz, und so wird eine Karte frei; wer zieht, verschenkt das.
cause-draw_buries_two = { CAPITAL(CARD($card, form: "nom")) } ist jetzt spielbar und danach { CARD($under, form: "nom") } darunter; nach dem Ziehen sind beide blockiert.
cause-draw_loses_reach = { CAPITAL(CARD($card, form: "nom")) } ist jetzt spielbar, im nächsten Durchgang aber nicht erreichbar.
cause-makes_way = Wird { CARD($card, form: "nom") } umgelegt, ist Platz für { CARD($other, form: "acc") }; nach dem Ziehen ist diese Karte blockiert.
cause-uncover_first = Wird { CARD($card, form: "nom") } umgelegt, kommt eine verdeckte Karte frei; wer zieht, ohne sie gesehen zu haben, blockiert { CARD($other, form: "acc") }.
cause-flip_first = Aufdecken kostet nichts; wer zieht, ohne die verdeckte Karte gesehen zu haben, blockiert { CARD($other, form: "acc") }.
cause-uncovers_instead = Wird { CARD($card, form: "nom") } umgelegt, kommt eine verdeckte Karte frei, bei { CARD($other, form: "dat") } nicht.
cause-deeper_pile = { CAPITAL(CARD($card, form: "nom")) } liegt auf { $down } verdeckten Karten, { CARD($other, form: "nom") } nur auf { $other_down }.
cause-covers_ready = { CAPITAL(CARD($card, form: "nom")) } würde { CARD($under, form: "acc") } blockieren, und diese Karte kann nach oben.
cause-covers_sooner = { CAPITAL(CARD($card, form: "nom")) } würde { CARD($under, form: "acc") } blockieren, und diese Karte kann früher nach oben.
cause-takes_home = { CAPITAL(CARD($card, form: "nom")) } würde { CARD($other, form: "dat") } den einzigen freien Platz nehmen.
cause-takes_space = { CAPITAL(CARD($card, form: "nom")) } würde die einzige leere Reihe belegen, die { CARD($other, form: "nom") } braucht.
cause-empties_for_nothing = { CAPITAL(CARD($card, form: "nom")) } würde { CARD($under, form: "acc") } blockieren, nur um eine Reihe zu leeren, auf die kein König wartet.
cause-keeps_home = Bleibt { CARD($card, form: "nom") } unten, hat { CARD($other, form: "nom") } einen Platz.
cause-keeps_home_for_unseen =
    Bleibt { CARD($card, form: "nom") } unten, hat { $colour ->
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
cause-may_be_home = { CAPITAL(CARD($other, form: "nom")) } braucht noch einen Platz; bleibt { CARD($card, form: "nom") } unten, kann sich dort einer bieten.
cause-comes_round = { CAPITAL(CARD($card, form: "nom")) } kommt wieder. Jetzt würde die Karte nur { CARD($under, form: "acc") } blockieren und keiner anderen helfen.
cause-shifts_stock = Wird { CARD($card, form: "nom") } gespielt, verschiebt sich der Talon, und Sie erreichen { CARD($other, form: "acc") } nicht mehr.
cause-shifts_unseen =
    Wird { CARD($card, form: "nom") } gespielt, verschiebt sich der Talon endgültig, bevor Sie seine { $cards ->
        [one] letzte Karte
       *[other] letzten { $cards } Karten
    } gesehen haben.

cause-stock_unseen =
    { $cards ->
        [one] Im Talon liegt noch eine Karte, die Sie nicht gesehen haben.
       *[other] Im Talon liegen noch { $cards } Karten, die Sie nicht gesehen haben.
    }
cause-better_odds = Es liegt an keiner einzelnen Karte, aber alles in allem hat dieser Zug die besseren Chancen.

chances-win = { $percent } Siege
chances-cards = { $cards } Karten
chances-beside =
    { $rival ->
        [draw] Von hier aus: { $better }, gegenüber { $worse } beim Ziehen
       *[card] Von hier aus: { $better }, gegenüber { $worse } mit { CARD($card, form: "dat") }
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
