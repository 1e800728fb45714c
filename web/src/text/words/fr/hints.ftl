cause-game_won = La partie est gagnée.

cause-last_card = { CAPITAL(CARD($card, form: "le")) } est la dernière carte.
cause-take_turns_over =
    { $turned ->
        [one] Prendre { CARD($card, form: "le") } retourne une carte.
       *[other] Prendre { CARD($card, form: "le") } retourne deux cartes.
    }
cause-take_best_chances = Prendre { CARD($card, form: "le") } laisse les meilleures chances.
cause-take_nearer_win = Vous pouvez prendre { CARD($card, form: "le") } : la victoire se rapproche d’une carte.
cause-starts_run = { CAPITAL(CARD($card, form: "le")) } lance une suite de { $run } cartes.
cause-starts_run_turning = { CAPITAL(CARD($card, form: "le")) } lance une suite de { $run } cartes qui en retourne une autre.
cause-draw_for_later_run = Piochez : ce que vous pourriez prendre maintenant servira mieux dans une prochaine suite.
cause-draw_nothing_to_take = Aucune carte ne peut être prise : piochez.
cause-nothing_left_to_take = La pioche est épuisée et aucune carte ne peut être prise.

cause-flip_is_free = Retournez la carte : regarder ne coûte rien.
cause-needed_to_build = { CAPITAL(CARD($card, form: "le")) } est utile dans le tableau, pour y poser d’autres cartes.
cause-up_can_come_back = { CAPITAL(CARD($card, form: "le")) } peut monter, et redescendre au besoin.
cause-back_to_make_room = Redescendez { CARD($card, form: "le") } pour faire une place { CARD($other, form: "au") }.
cause-back_to_help_up = Redescendez { CARD($card, form: "le") } pour aider { CARD($other, form: "le") } à monter.
cause-back_to_let_others_up = Redescendez { CARD($card, form: "le") } pour laisser monter d’autres cartes.
cause-up_empties_pile = Monter { CARD($card, form: "le") } rapporte une carte et vide une colonne.
cause-up_uncovers = Monter { CARD($card, form: "le") } dégage une carte cachée.
cause-up_uncovers_waste = Monter { CARD($card, form: "le") } dégage { CARD($under, form: "le") } dans la défausse.
cause-up_scores = Monter { CARD($card, form: "le") } rapporte une carte.
cause-across_empties_pile = Déplacer { CARD($card, form: "le") } vide une colonne pour un roi.
cause-across_uncovers = Déplacer { CARD($card, form: "le") } dégage une carte cachée.
cause-across_uncovers_waste = Déplacer { CARD($card, form: "le") } dégage { CARD($under, form: "le") } dans la défausse.
cause-across_saves_card = Déplacer { CARD($card, form: "le") } évite que cette carte soit recouverte dans la défausse.
cause-play_while_on_top = Jouez { CARD($card, form: "le") } tant que cette carte est sur le dessus.
cause-across_frees = Déplacer { CARD($card, form: "le") } permet { CARD($under, form: "au") } de monter.
cause-draw_leaving = Piochez : mieux vaut laisser { CARD($card, form: "le") } à sa place.
cause-draw_nothing_helps = Aucun coup sur la table n’est utile : piochez.
cause-nothing_to_gain = Aucun coup restant ne devrait rapporter de carte.
cause-up_is_safe = { CAPITAL(CARD($card, form: "le")) } peut monter sans risque : aucune carte n’a besoin de s’y poser.
cause-look_through_stock = Piochez : voyez d’abord toute la pioche, puisqu’elle repasse.
cause-look_before_moving = Piochez : { CARD($card, form: "le") } peut attendre que vous ayez vu toute la pioche.
cause-draw_keeps_order = Piochez : prendre { CARD($card, form: "le") } maintenant changerait les cartes accessibles au prochain passage.
cause-draw_to_reach = Piochez pour atteindre { CARD($card, form: "le") }.
cause-draw_past = Piochez pour atteindre { CARD($card, form: "le") }. Mieux vaut laisser { CARD($other, form: "le") } pour l’instant.
cause-turn_over_to_reach = Refaites un tour de pioche pour atteindre { CARD($card, form: "le") }.
cause-across_opens_way = Déplacer { CARD($card, form: "le") } ouvre la voie à d’autres cartes.
cause-gives_home = Déplacer { CARD($card, form: "le") } offre une place { CARD($other, form: "au") }.
cause-brings_in_reach = Jouer { CARD($card, form: "le") } décale la pioche, ce qui rend { CARD($other, form: "le") } accessible.
cause-nothing_left_to_try = Le coach ne voit plus aucun moyen de retourner une carte, ni d’en gagner une.

cause-cards_scored =
    { $cards ->
        [one] À partir d’ici : { $cards } carte
       *[other] À partir d’ici : { $cards } cartes
    }
cause-about_cards =
    { $cards ->
        [one] À partir d’ici : environ { $cards } carte
       *[other] À partir d’ici : environ { $cards } cartes
    }
cause-wins_in_ten = À partir d’ici : victoire { $times } fois sur 10
cause-wins_almost_always = À partir d’ici : victoire presque à coup sûr
cause-certain_win = À partir d’ici : victoire assurée
