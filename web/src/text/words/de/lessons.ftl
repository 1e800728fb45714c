cause-draw_misses_run = { CAPITAL(CARD($card, form: "nom")) } beginnt eine Folge von { $run }; Ziehen verschenkt das.
cause-draw_misses_turn =
    { $turned ->
        [one] { CAPITAL(CARD($card, form: "acc")) } zu nehmen deckt eine Karte auf; Ziehen verschenkt das.
       *[other] { CAPITAL(CARD($card, form: "acc")) } zu nehmen deckt zwei Karten auf; Ziehen verschenkt das.
    }
cause-draw_misses_card = { CAPITAL(CARD($card, form: "nom")) } passt jetzt, ohne dass es eine Talonkarte kostet.
cause-longer_run =
    { CAPITAL(CARD($card, form: "nom")) } beginnt eine Folge von { $run }; { $other_run ->
        [one] auf { CARD($other, form: "acc") } folgt keine offene Karte.
       *[other] { CARD($other, form: "nom") } nur eine von { $other_run }.
    }
cause-turns_more =
    { $turned ->
        [one] { CAPITAL(CARD($card, form: "acc")) } zu nehmen deckt eine Karte auf; { CARD($other, form: "nom") } deckt keine auf.
       *[other]
            { CAPITAL(CARD($card, form: "acc")) } zu nehmen deckt zwei Karten auf; { CARD($other, form: "nom") } deckt { $other_turned ->
                [0] keine
               *[other] nur eine
            } auf.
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
        [0] Letzte Chance für { CARD($card, form: "acc") }: Es gibt keine passende Karte mehr. { CAPITAL(CARD($other, form: "nom")) } geht auch später.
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
    Für später aufgehoben, kann { CARD($card, form: "nom") } Teil einer Folge von { $later } sein; { $run ->
        [one] jetzt folgt keine offene Karte.
       *[other] jetzt wäre es nur eine Folge von { $run }.
    }
cause-can_wait = Keine Folge ab { CARD($card, form: "dat") } deckt etwas auf; aufgehoben, kann die Karte { $ways } ungesehene an eine spätere Folge anschließen.

cause-draw_buries_up = { CAPITAL(CARD($card, form: "nom")) } kann jetzt nach oben; Ziehen begräbt die Karte.
cause-draw_buries_build = { CAPITAL(CARD($card, form: "nom")) } passt jetzt auf { CARD($under, form: "acc") }; Ziehen begräbt die Karte.
cause-draw_buries_king = { CAPITAL(CARD($card, form: "nom")) } kann jetzt eine leere Reihe füllen; Ziehen begräbt ihn.
cause-draw_buries_home = { CAPITAL(CARD($card, form: "acc")) } zu spielen schafft Platz für { CARD($other, form: "acc") } und legt so eine Karte frei; Ziehen verschenkt das.
cause-draw_buries_two = { CAPITAL(CARD($card, form: "nom")) } ist jetzt spielbar und danach { CARD($under, form: "nom") } darunter; Ziehen begräbt beide.
cause-draw_loses_reach = { CAPITAL(CARD($card, form: "nom")) } ist jetzt spielbar und kommt im nächsten Durchgang nicht nach oben zu liegen.
cause-makes_way = { CAPITAL(CARD($card, form: "acc")) } umzulegen macht Platz für { CARD($other, form: "acc") }; Ziehen begräbt diese Karte.
cause-uncover_first = { CAPITAL(CARD($card, form: "acc")) } umzulegen legt eine Karte frei; wer zuerst zieht, begräbt { CARD($other, form: "acc") }, ohne sie gesehen zu haben.
cause-flip_first = Aufdecken kostet nichts; wer zuerst zieht, begräbt { CARD($other, form: "acc") }, ohne die verdeckte Karte gesehen zu haben.
cause-uncovers_instead = { CAPITAL(CARD($card, form: "acc")) } umzulegen legt eine Karte frei, { CARD($other, form: "acc") } umzulegen nicht.
cause-deeper_pile = { CAPITAL(CARD($card, form: "nom")) } liegt auf { $down } verdeckten Karten, { CARD($other, form: "nom") } nur auf { $other_down }.
cause-covers_ready = { CAPITAL(CARD($card, form: "nom")) } würde { CARD($under, form: "acc") } bedecken, und diese Karte kann nach oben.
cause-covers_sooner = { CAPITAL(CARD($card, form: "nom")) } würde { CARD($under, form: "acc") } bedecken, und diese Karte kann eher nach oben.
cause-takes_home = { CAPITAL(CARD($card, form: "nom")) } würde { CARD($other, form: "dat") } den einzigen freien Platz nehmen.
cause-takes_space = { CAPITAL(CARD($card, form: "nom")) } würde die einzige leere Reihe belegen, die { CARD($other, form: "nom") } braucht.
cause-empties_for_nothing = { CAPITAL(CARD($card, form: "nom")) } würde { CARD($under, form: "acc") } bedecken, nur um eine Reihe zu leeren, auf die kein König wartet.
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
cause-may_be_home = { CAPITAL(CARD($other, form: "nom")) } braucht noch einen Platz, und { CARD($card, form: "nom") } kann ihn bieten, solange die Karte unten bleibt.
cause-comes_round = { CAPITAL(CARD($card, form: "nom")) } kommt wieder. Jetzt würde die Karte nur { CARD($under, form: "acc") } bedecken und keiner anderen helfen.
cause-shifts_stock = { CAPITAL(CARD($card, form: "acc")) } zu spielen verschiebt den Talon, sodass Sie { CARD($other, form: "acc") } nicht mehr erreichen.
cause-shifts_unseen =
    { CAPITAL(CARD($card, form: "acc")) } zu spielen verschiebt den Talon endgültig, bevor Sie seine { $cards ->
        [one] letzte Karte
       *[other] letzten { $cards } Karten
    } gesehen haben.

cause-stock_unseen =
    { $cards ->
        [one] Im Talon liegt noch eine Karte, die Sie nicht gesehen haben.
       *[other] Im Talon liegen noch { $cards } Karten, die Sie nicht gesehen haben.
    }
cause-better_odds = Keine einzelne Karte erklärt es, aber über alles, was kommen kann, hat dieser Zug die besseren Chancen.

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
        [stock_order] Die Talonfolge verderben
        [stopped_early] Zu früh aufhören
       *[other] Knappe Entscheidungen
    }
mistake-advice =
    { $kind ->
        [missed_card] Suchen Sie vor jedem Ziehen noch einmal nach einer spielbaren Karte.
        [short_run] Wenn zwei Karten passen, zählen Sie erst die Folge ab jeder.
        [left_covered] Wählen Sie den Zug, der Karten aufdeckt oder dort gräbt, wo die meisten verdeckt sind.
        [spent_card] Nehmen Sie schwer erreichbare Karten zuerst und behalten Sie jene, die andere verbinden.
        [up_too_soon] Fragen Sie sich vor dem Hochlegen, ob eine niedrigere Karte diese noch zum Anlegen braucht.
        [blocked] Fragen Sie sich vor dem Anlegen, was die Karte sonst braucht und ob sie nach oben könnte.
        [stock_order] Jede Karte, die Sie von der Ablage spielen, ändert, welche der nächste Durchgang erreicht.
        [stopped_early] Gehen Sie den Talon und jede Reihe durch, bevor Sie ein Spiel beenden.
       *[other] Dafür gibt es keinen einzelnen Grund: Vergleichen Sie die Chancen in der Analyse.
    }
