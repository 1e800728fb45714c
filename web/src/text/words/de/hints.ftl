cause-game_won = Das Spiel ist gewonnen.

cause-last_card = { CAPITAL(CARD($card, form: "nom")) } ist die letzte Karte.
cause-take_turns_over =
    { $turned ->
        [one] Mit { CARD($card, form: "dat") } decken Sie eine Karte auf.
       *[other] Mit { CARD($card, form: "dat") } decken Sie zwei Karten auf.
    }
cause-take_best_chances = Mit { CARD($card, form: "dat") } haben Sie die besten Chancen.
cause-take_nearer_win = { CAPITAL(CARD($card, form: "nom")) } passt und bringt Sie dem Sieg eine Karte näher.
cause-starts_run = { CAPITAL(CARD($card, form: "nom")) } beginnt eine { $run }er-Folge.
cause-starts_run_turning = { CAPITAL(CARD($card, form: "nom")) } beginnt eine { $run }er-Folge, die eine Karte aufdeckt.
cause-draw_for_later_run = Ziehen: Was jetzt passt, nützt in einer späteren Folge mehr.
cause-draw_nothing_to_take = Keine Karte passt. Ziehen Sie vom Talon.
cause-nothing_left_to_take = Der Talon ist aufgebraucht, und keine Karte passt.

cause-flip_is_free = Decken Sie die Karte auf: Nachsehen kostet nichts.
cause-needed_to_build = { CAPITAL(CARD($card, form: "nom")) } wird im Spielfeld zum Anlegen gebraucht.
cause-up_can_come_back = { CAPITAL(CARD($card, form: "nom")) } kann nach oben und bei Bedarf wieder zurück.
cause-back_to_make_room = Holen Sie { CARD($card, form: "acc") } zurück, um Platz für { CARD($other, form: "acc") } zu schaffen.
cause-back_to_help_up = Holen Sie { CARD($card, form: "acc") } zurück, damit { CARD($other, form: "nom") } nach oben kann.
cause-back_to_let_others_up = Holen Sie { CARD($card, form: "acc") } zurück, damit andere Karten nach oben können.
cause-up_empties_pile = Legen Sie { CARD($card, form: "acc") } nach oben: Das zählt, und eine Reihe wird frei.
cause-up_uncovers = Legen Sie { CARD($card, form: "acc") } nach oben: So wird eine verdeckte Karte frei.
cause-up_uncovers_waste = Legen Sie { CARD($card, form: "acc") } nach oben: So wird in der Ablage { CARD($under, form: "nom") } frei.
cause-up_scores = Legen Sie { CARD($card, form: "acc") } nach oben: Das ist eine Karte mehr im Ziel.
cause-across_empties_pile = Legen Sie { CARD($card, form: "acc") } um: So wird eine Reihe für einen König frei.
cause-across_uncovers = Legen Sie { CARD($card, form: "acc") } um: So wird eine verdeckte Karte frei.
cause-across_uncovers_waste = Legen Sie { CARD($card, form: "acc") } an: So wird in der Ablage { CARD($under, form: "nom") } frei.
cause-across_saves_card = Legen Sie { CARD($card, form: "acc") } an, sonst verschwindet die Karte in der Ablage.
cause-play_while_on_top = Spielen Sie { CARD($card, form: "acc") }, solange die Karte oben liegt.
cause-across_frees = Legen Sie { CARD($card, form: "acc") } um, dann kann { CARD($under, form: "nom") } nach oben.
cause-draw_leaving = Ziehen: { CAPITAL(CARD($card, form: "nom")) } bleibt besser liegen.
cause-draw_nothing_helps = Kein Zug hilft weiter. Ziehen Sie vom Talon.
cause-nothing_to_gain = Kein Zug bringt voraussichtlich noch eine Karte.
cause-up_is_safe = { CAPITAL(CARD($card, form: "nom")) } kann gefahrlos nach oben: Daran muss nichts mehr angelegt werden.
cause-look_through_stock = Ziehen: Sehen Sie sich erst den ganzen Talon an, er kommt wieder.
cause-look_before_moving = Ziehen: { CAPITAL(CARD($card, form: "nom")) } kann warten, bis Sie den ganzen Talon gesehen haben.
cause-draw_keeps_order = Ziehen: Wenn Sie { CARD($card, form: "acc") } jetzt nehmen, erreichen Sie im nächsten Durchgang andere Karten.
cause-draw_to_reach = Ziehen Sie, um { CARD($card, form: "acc") } zu erreichen.
cause-draw_past = Ziehen Sie, um { CARD($card, form: "acc") } zu erreichen. { CAPITAL(CARD($other, form: "nom")) } bleibt vorerst besser liegen.
cause-turn_over_to_reach = Gehen Sie den Talon noch einmal durch, bis { CARD($card, form: "nom") } kommt.
cause-across_opens_way = Legen Sie { CARD($card, form: "acc") } um: Das macht den Weg für andere Karten frei.
cause-gives_home = Wird { CARD($card, form: "nom") } umgelegt, bekommt { CARD($other, form: "nom") } einen Platz.
cause-brings_in_reach = Spielen Sie { CARD($card, form: "acc") }: Dann verschiebt sich der Talon, und Sie erreichen beim Ziehen { CARD($other, form: "acc") }.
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
cause-certain_win = Von hier aus: ein sicherer Sieg
