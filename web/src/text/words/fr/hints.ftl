cause-game_won = Vous avez gagné.

cause-last_card = { CAPITAL(CARD($card, form: "le")) } est la dernière carte.
cause-take_turns_over =
    { $turned ->
        [one] Prenez { CARD($card, form: "le") } pour retourner une carte.
       *[other] Prenez { CARD($card, form: "le") } pour retourner deux cartes.
    }
cause-take_best_chances = { CAPITAL(CARD($card, form: "le")) } est votre meilleure chance.
cause-take_nearer_win = Prenez { CARD($card, form: "le") } : une carte de moins.
cause-starts_run = { CAPITAL(CARD($card, form: "le")) } lance une suite de { $run } cartes.
cause-starts_run_turning = { CAPITAL(CARD($card, form: "le")) } lance une suite de { $run } cartes qui en retourne une autre.
cause-draw_for_later_run = Piochez, et gardez pour une prochaine suite ce que vous pourriez prendre.
cause-draw_nothing_to_take = Rien à prendre : piochez.
cause-nothing_left_to_take = Rien à prendre, et la pioche est vide.

cause-flip_is_free = Retournez la carte : regarder ne coûte rien.
cause-needed_to_build = { CAPITAL(CARD($card, form: "le")) } est utile dans le tableau, pour y poser d’autres cartes.
cause-up_can_come_back =
    Mettez { CARD($card, form: "le") } sur la fondation. Vous pourrez reprendre cette carte au
    besoin.
cause-back_to_make_room = Redescendez { CARD($card, form: "le") } pour faire une place { CARD($other, form: "au") }.
cause-back_to_help_up = Redescendez { CARD($card, form: "le") } pour aider { CARD($other, form: "le") } à monter.
cause-back_to_let_others_up = Redescendez { CARD($card, form: "le") } pour laisser monter d’autres cartes.
cause-up_empties_pile = Mettez { CARD($card, form: "le") } sur la fondation. Cela vide une colonne.
cause-up_uncovers = Mettez { CARD($card, form: "le") } sur la fondation pour dégager une carte.
cause-up_uncovers_waste =
    Mettez { CARD($card, form: "le") } sur la fondation pour atteindre { CARD($under, form: "le") }.
cause-up_scores = Mettez { CARD($card, form: "le") } sur la fondation.
cause-across_empties_pile = Déplacez { CARD($card, form: "le") } pour faire place à un roi.
cause-across_uncovers = Déplacez { CARD($card, form: "le") } pour dégager une carte.
cause-across_uncovers_waste =
    Jouez { CARD($card, form: "le") } pour atteindre { CARD($under, form: "le") }.
cause-across_saves_card =
    Jouez { CARD($card, form: "le") } avant qu’une autre carte ne vienne dessus.
cause-play_while_on_top = Jouez { CARD($card, form: "le") } tant que cette carte est sur le dessus.
cause-across_frees =
    Déplacez { CARD($card, form: "le") } pour que { CARD($under, form: "le") } aille sur la
    fondation.
cause-draw_leaving = Laissez { CARD($card, form: "le") } à sa place et piochez.
cause-draw_nothing_helps = Rien d’utile ici : piochez.
cause-nothing_to_gain = Vous avez peu de chances de gagner une autre carte.
cause-up_is_safe = Vous pouvez mettre { CARD($card, form: "le") } sur la fondation sans risque.
cause-look_through_stock = Regardez d’abord toute la pioche. Elle repassera.
cause-look_before_moving =
    { CAPITAL(CARD($card, form: "le")) } peut attendre. Regardez d’abord toute la pioche.
cause-draw_keeps_order = Piochez : prendre { CARD($card, form: "le") } maintenant changerait les cartes accessibles au prochain passage.
cause-draw_to_reach = Piochez pour atteindre { CARD($card, form: "le") }.
cause-draw_past =
    Laissez { CARD($other, form: "le") } pour l’instant et piochez pour atteindre
    { CARD($card, form: "le") }.
cause-turn_over_to_reach = Refaites un tour de pioche pour atteindre { CARD($card, form: "le") }.
cause-across_opens_way = Déplacez { CARD($card, form: "le") } pour ouvrir la voie à d’autres cartes.
cause-gives_home =
    Jouez { CARD($card, form: "le") } pour pouvoir y poser { CARD($other, form: "le") }.
cause-brings_in_reach =
    Jouez { CARD($card, form: "le") }, et { CARD($other, form: "le") } sortira de la pioche.
cause-nothing_left_to_try = Il ne semble plus possible de dégager une carte, ni d’en gagner une.

cause-cards_scored =
    { $cards ->
        [one] Vous avez obtenu { $cards } carte
       *[other] Vous avez obtenu { $cards } cartes
    }
cause-about_cards =
    { $cards ->
        [one] Comptez sur environ { $cards } carte en tout
       *[other] Comptez sur environ { $cards } cartes en tout
    }
cause-wins_in_ten = Vous gagnez environ { $times } fois sur 10
cause-wins_almost_always = Vous allez très probablement gagner
cause-certain_win = La victoire est assurée
