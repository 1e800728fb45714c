cause-game_won = Sie haben gewonnen.

cause-last_card = { CAPITAL(CARD($card, form: "nom")) } ist die letzte Karte.
cause-take_turns_over =
    { $turned ->
        [one] Mit { CARD($card, form: "dat") } decken Sie eine Karte auf.
       *[other] Mit { CARD($card, form: "dat") } decken Sie zwei Karten auf.
    }
cause-take_best_chances = Mit { CARD($card, form: "dat") } haben Sie die besten Chancen.
cause-take_nearer_win = Nehmen Sie { CARD($card, form: "acc") }: wieder eine Karte weniger.
cause-starts_run = { CAPITAL(CARD($card, form: "nom")) } beginnt eine { $run }er-Folge.
cause-starts_run_turning = { CAPITAL(CARD($card, form: "nom")) } beginnt eine { $run }er-Folge, die eine Karte aufdeckt.
cause-draw_for_later_run =
    Ziehen Sie, und heben Sie sich die passenden Karten für eine spätere Folge auf.
cause-draw_nothing_to_take = Keine Karte passt. Ziehen Sie vom Talon.
cause-nothing_left_to_take = Der Talon ist aufgebraucht, und keine Karte passt.

cause-flip_is_free = Decken Sie die Karte auf: Nachsehen kostet nichts.
cause-needed_to_build = { CAPITAL(CARD($card, form: "nom")) } wird im Spielfeld zum Anlegen gebraucht.
cause-up_can_come_back =
    Legen Sie { CARD($card, form: "acc") } auf den Zielstapel. Bei Bedarf holen Sie die Karte
    zurück.
cause-back_to_make_room = Holen Sie { CARD($card, form: "acc") } zurück, um Platz für { CARD($other, form: "acc") } zu schaffen.
cause-back_to_help_up =
    Holen Sie { CARD($card, form: "acc") } zurück, damit { CARD($other, form: "nom") } auf den
    Zielstapel kann.
cause-back_to_let_others_up =
    Holen Sie { CARD($card, form: "acc") } zurück, damit andere Karten auf die Zielstapel können.
cause-up_empties_pile =
    Legen Sie { CARD($card, form: "acc") } auf den Zielstapel. So wird eine Reihe frei.
cause-up_uncovers =
    Legen Sie { CARD($card, form: "acc") } auf den Zielstapel. So wird eine verdeckte Karte frei.
cause-up_uncovers_waste =
    Legen Sie { CARD($card, form: "acc") } auf den Zielstapel, dann kommen Sie an
    { CARD($under, form: "acc") }.
cause-up_scores = Legen Sie { CARD($card, form: "acc") } auf den Zielstapel.
cause-across_empties_pile = Legen Sie { CARD($card, form: "acc") } um: So wird eine Reihe für einen König frei.
cause-across_uncovers = Legen Sie { CARD($card, form: "acc") } um: So wird eine verdeckte Karte frei.
cause-across_uncovers_waste =
    Legen Sie { CARD($card, form: "acc") } an, dann kommen Sie an { CARD($under, form: "acc") }.
cause-across_saves_card = Legen Sie { CARD($card, form: "acc") } an, sonst verschwindet die Karte in der Ablage.
cause-play_while_on_top = Spielen Sie { CARD($card, form: "acc") }, solange die Karte oben liegt.
cause-across_frees =
    Legen Sie { CARD($card, form: "acc") } um, dann kann { CARD($under, form: "nom") } auf den
    Zielstapel.
cause-draw_leaving = Lassen Sie { CARD($card, form: "acc") } liegen und ziehen Sie.
cause-draw_nothing_helps = Kein Zug hilft weiter. Ziehen Sie vom Talon.
cause-nothing_to_gain = Eine weitere Karte schaffen Sie wohl nicht mehr.
cause-up_is_safe = { CAPITAL(CARD($card, form: "nom")) } kann gefahrlos auf den Zielstapel.
cause-look_through_stock = Sehen Sie erst den ganzen Talon durch. Er kommt wieder.
cause-look_before_moving =
    { CAPITAL(CARD($card, form: "nom")) } kann warten. Sehen Sie erst den ganzen Talon durch.
cause-draw_keeps_order = Ziehen: Wenn Sie { CARD($card, form: "acc") } jetzt nehmen, erreichen Sie im nächsten Durchgang andere Karten.
cause-draw_to_reach = Ziehen Sie, um { CARD($card, form: "acc") } zu erreichen.
cause-draw_past =
    Lassen Sie { CARD($other, form: "acc") } vorerst liegen und ziehen Sie, bis
    { CARD($card, form: "nom") } kommt.
cause-turn_over_to_reach = Gehen Sie den Talon noch einmal durch, bis { CARD($card, form: "nom") } kommt.
cause-across_opens_way = Legen Sie { CARD($card, form: "acc") } um: Das macht den Weg für andere Karten frei.
cause-gives_home =
    Spielen Sie { CARD($card, form: "acc") }, dann passt { CARD($other, form: "nom") } darauf.
cause-brings_in_reach =
    Spielen Sie { CARD($card, form: "acc") }, dann kommt beim Ziehen { CARD($other, form: "nom") }.
cause-nothing_left_to_try = Es lässt sich wohl keine Karte mehr aufdecken oder ins Ziel bringen.

cause-cards_scored =
    { $cards ->
        [one] Sie haben { $cards } Karte geschafft
       *[other] Sie haben { $cards } Karten geschafft
    }
cause-about_cards =
    { $cards ->
        [one] Insgesamt schaffen Sie wohl etwa { $cards } Karte
       *[other] Insgesamt schaffen Sie wohl etwa { $cards } Karten
    }
cause-wins_in_ten = Sie gewinnen in etwa { $times } von 10 Fällen
cause-wins_almost_always = Sie gewinnen sehr wahrscheinlich
cause-certain_win = Der Sieg ist Ihnen sicher
