cause-game_won = Das Spiel ist gewonnen.

cause-last_card = { CAPITAL(CARD($card, form: "nom")) } ist die letzte Karte.
cause-take_turns_over =
    { $turned ->
        [one] { CAPITAL(CARD($card, form: "acc")) } zu nehmen deckt eine Karte auf.
       *[other] { CAPITAL(CARD($card, form: "acc")) } zu nehmen deckt zwei Karten auf.
    }
cause-take_best_chances = { CAPITAL(CARD($card, form: "acc")) } zu nehmen lässt die besten Chancen.
cause-take_nearer_win = { CAPITAL(CARD($card, form: "nom")) } passt und bringt den Sieg eine Karte näher.
cause-starts_run = { CAPITAL(CARD($card, form: "nom")) } beginnt eine Folge von { $run }.
cause-starts_run_turning = { CAPITAL(CARD($card, form: "nom")) } beginnt eine Folge von { $run }, die eine Karte aufdeckt.
cause-draw_for_later_run = Ziehen: Was jetzt passt, nützt in einer späteren Folge mehr.
cause-draw_nothing_to_take = Keine Karte passt, also ziehen.
cause-nothing_left_to_take = Der Talon ist aufgebraucht, und keine Karte passt.

cause-flip_is_free = Decken Sie die Karte auf: Nachsehen kostet nichts.
cause-needed_to_build = { CAPITAL(CARD($card, form: "nom")) } wird im Spielfeld zum Anlegen gebraucht.
cause-up_can_come_back = { CAPITAL(CARD($card, form: "nom")) } kann nach oben und bei Bedarf wieder zurück.
cause-back_to_make_room = Holen Sie { CARD($card, form: "acc") } zurück, um Platz für { CARD($other, form: "acc") } zu schaffen.
cause-back_to_help_up = Holen Sie { CARD($card, form: "acc") } zurück, damit { CARD($other, form: "nom") } nach oben kann.
cause-back_to_let_others_up = Holen Sie { CARD($card, form: "acc") } zurück, damit andere Karten nach oben können.
cause-up_empties_pile = { CAPITAL(CARD($card, form: "acc")) } hochzulegen zählt und leert eine Reihe.
cause-up_uncovers = { CAPITAL(CARD($card, form: "acc")) } hochzulegen legt eine verdeckte Karte frei.
cause-up_uncovers_waste = { CAPITAL(CARD($card, form: "acc")) } hochzulegen legt in der Ablage { CARD($under, form: "acc") } frei.
cause-up_scores = { CAPITAL(CARD($card, form: "acc")) } hochzulegen bringt eine Karte ins Ziel.
cause-across_empties_pile = { CAPITAL(CARD($card, form: "acc")) } umzulegen leert eine Reihe für einen König.
cause-across_uncovers = { CAPITAL(CARD($card, form: "acc")) } umzulegen legt eine verdeckte Karte frei.
cause-across_uncovers_waste = { CAPITAL(CARD($card, form: "acc")) } umzulegen legt in der Ablage { CARD($under, form: "acc") } frei.
cause-across_saves_card = Legen Sie { CARD($card, form: "acc") } an, sonst verschwindet die Karte in der Ablage.
cause-across_frees = Legen Sie { CARD($card, form: "acc") } um, dann kann { CARD($under, form: "nom") } nach oben.
cause-draw_leaving = Ziehen: { CAPITAL(CARD($card, form: "nom")) } bleibt besser liegen.
cause-draw_nothing_helps = Kein Zug auf dem Tisch hilft, also ziehen.
cause-nothing_to_gain = Kein Zug bringt voraussichtlich noch eine Karte.
cause-up_is_safe = { CAPITAL(CARD($card, form: "nom")) } kann gefahrlos nach oben: Daran muss nichts mehr angelegt werden.
cause-look_through_stock = Ziehen: Sehen Sie sich erst den ganzen Talon an, er kommt wieder.
cause-look_before_moving = Ziehen: { CAPITAL(CARD($card, form: "nom")) } kann warten, bis Sie den ganzen Talon gesehen haben.
cause-draw_keeps_order = Ziehen: { CAPITAL(CARD($card, form: "acc")) } jetzt zu nehmen würde ändern, welche Karten der nächste Durchgang erreicht.
cause-draw_to_reach = Ziehen, um { CARD($card, form: "acc") } zu erreichen.
cause-draw_past = Ziehen, um { CARD($card, form: "acc") } zu erreichen. { CAPITAL(CARD($other, form: "nom")) } bleibt vorerst besser liegen.
cause-turn_over_to_reach = Drehen Sie die Ablage um, um { CARD($card, form: "acc") } zu erreichen.
cause-across_opens_way = { CAPITAL(CARD($card, form: "acc")) } umzulegen macht den Weg für andere Karten frei.
cause-gives_home = { CAPITAL(CARD($card, form: "acc")) } umzulegen schafft einen Platz für { CARD($other, form: "acc") }.
cause-brings_in_reach = { CAPITAL(CARD($card, form: "acc")) } zu spielen verschiebt den Talon, sodass Sie beim Ziehen { CARD($other, form: "acc") } erreichen.
cause-nothing_left_to_try = Der Trainer sieht keinen Weg, noch eine Karte aufzudecken oder ins Ziel zu bringen.

cause-cards_scored =
    { $cards ->
        [one] Von hier aus: { $cards } Karte
       *[other] Von hier aus: { $cards } Karten
    }
cause-about_cards =
    { $cards ->
        [one] Von hier aus: etwa { $cards } Karte
       *[other] Von hier aus: etwa { $cards } Karten
    }
cause-wins_in_ten =
    { $times ->
        [one] Von hier aus: Sieg in einem von 10 Fällen
       *[other] Von hier aus: Sieg in { $times } von 10 Fällen
    }
cause-wins_almost_always = Von hier aus: fast immer ein Sieg
