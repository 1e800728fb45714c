cause-commitment_holds = La graine de la banque correspond à son engagement.
cause-shuffle_holds = Les deux graines produisent cette donne.
cause-moves_hold =
    { $cards ->
        [one] Tous les coups sont permis, et ils rapportent { $cards } carte.
       *[other] Tous les coups sont permis, et ils rapportent { $cards } cartes.
    }
cause-no_money_moved = Aucun argent n’a été misé ni payé.
cause-pay_holds = Le paiement est juste : { $cards } × { MONEY($rate) } font { MONEY($due) }.
cause-pay_and_jackpot_hold = Le paiement est juste : { $cards } × { MONEY($rate) } font { MONEY($due) }, et la victoire a rapporté un jackpot.

cause-field_missing = Il manque « { $field } » au reçu.
cause-field_unreadable = Le champ « { $field } » du reçu est illisible. { $why }
cause-commitment_differs = L’engagement n’est pas celui de la graine qui a produit cette donne.
cause-seed_differs = La graine de la banque ne correspond pas à son engagement.
cause-shuffle_differs = La carte { $place } de la donne est { CARD($dealt, form: "le") }, mais les deux graines donnent { CARD($made, form: "le") }.
cause-staked_shuffle_picked = Le reçu montre une donne choisie, mais une partie avec mise est toujours distribuée au hasard.
cause-passes_differ = Ce jeu ne peut pas être limité à { $passes } passages.
cause-move_unreadable = Le coup { $number } est illisible. { $why }
cause-move_illegal = Le coup { $number } n’est pas permis. { $why }
cause-cards_differ =
    { $claimed ->
        [one] Le reçu annonce { $claimed } carte, mais ses coups en rapportent { $cards }.
       *[other] Le reçu annonce { $claimed } cartes, mais ses coups en rapportent { $cards }.
    }
cause-points_differ = Le reçu indique { $claimed } points, mais les coups en rapportent { $points }.
cause-money_outside_vegas = Le reçu indique de l’argent, mais ce jeu se joue sans argent.
cause-bet_refused = La mise est incorrecte. { $why }
cause-pay_differs = Le reçu indique un paiement de { MONEY($paid) }, mais à cette mise { $cards } × { MONEY($rate) } font { MONEY($due) }.
cause-jackpot_for_loss = Le reçu indique un jackpot de { MONEY($jackpot) }, mais la partie a été perdue.
cause-no_jackpot_for_win = La partie a été gagnée, mais le reçu indique un jackpot de { MONEY($jackpot) }.

cause-commitment_shown_first = Personne d’autre que vous ne peut savoir si cet engagement a été montré avant la donne.
cause-practice_shuffle = Une donne d’entraînement est choisie et n’a rien de secret : il n’y a pas de mélange à vérifier.
cause-shuffle_picked = La banque a pris le mélange { $index } de ces graines. Qu’il soit le premier gagnable de ce niveau, seule la banque le dit.
cause-moves_as_played = D’autres coups permis, donnant le même résultat, seraient aussi acceptés.
cause-cards_not_stated = Le reçu ne dit pas combien de cartes ont été obtenues.
cause-bet_without_cards = Sans carte montée, aucune mise ne paie : la mise de { MONEY($bet) } ne repose que sur le reçu.
cause-jackpot_size = Seuls les comptes de la banque montrent que le jackpot était de { MONEY($jackpot) }.
