cause-draw_misses_run =
    Ne piochez pas encore : { CARD($card, form: "le") } lance une suite de { $run } cartes.
cause-draw_misses_turn =
    { $turned ->
        [one] Ne piochez pas encore : prendre { CARD($card, form: "le") } retourne une carte.
       *[other] Ne piochez pas encore : prendre { CARD($card, form: "le") } retourne deux cartes.
    }
cause-draw_misses_card =
    Prenez d’abord { CARD($card, form: "le") } : vous économisez une carte de la pioche.
cause-longer_run =
    { $other_run ->
        [one] { CAPITAL(CARD($card, form: "le")) } lance une suite de { $run } cartes ; aucune carte libre ne suit { CARD($other, form: "le") }.
       *[other] { CAPITAL(CARD($card, form: "le")) } lance une suite de { $run } cartes ; { CARD($other, form: "le") }, de { $other_run } seulement.
    }
cause-turns_more =
    { $turned ->
        [one] Prendre { CARD($card, form: "le") } retourne une carte ; { CARD($other, form: "le") }, aucune.
       *[other]
            { $other_turned ->
                [0] Prendre { CARD($card, form: "le") } retourne deux cartes ; { CARD($other, form: "le") }, aucune.
               *[other] Prendre { CARD($card, form: "le") } retourne deux cartes ; { CARD($other, form: "le") }, une seule.
            }
    }
cause-run_turns_more =
    { $turned ->
        [one] Une suite partant { CARD($card, form: "du") } peut retourner une carte ; partant { CARD($other, form: "du") }, aucune.
       *[other]
            { $other_turned ->
                [0] Une suite partant { CARD($card, form: "du") } peut retourner { $turned } cartes ; partant { CARD($other, form: "du") }, aucune.
               *[other] Une suite partant { CARD($card, form: "du") } peut retourner { $turned } cartes ; partant { CARD($other, form: "du") }, { $other_turned } seulement.
            }
    }
cause-harder_to_take =
    { $ways ->
        [0] C’est la dernière occasion de prendre { CARD($card, form: "le") } : aucune autre carte ne le permettra. { CAPITAL(CARD($other, form: "le")) } peut attendre.
        [one] Une seule autre carte permettrait de prendre { CARD($card, form: "le") }, contre { $other_ways } pour { CARD($other, form: "le") }.
       *[other] Seules { $ways } autres cartes permettraient de prendre { CARD($card, form: "le") }, contre { $other_ways } pour { CARD($other, form: "le") }.
    }
cause-more_to_follow =
    { $ways ->
        [one] Une carte inconnue pourrait apparaître et suivre { CARD($card, form: "le") } ; aucune ne suivrait { CARD($other, form: "le") }.
       *[other]
            { $other_ways ->
                [0] { $ways } cartes inconnues pourraient apparaître et suivre { CARD($card, form: "le") } ; aucune ne suivrait { CARD($other, form: "le") }.
               *[other] { $ways } cartes inconnues pourraient apparaître et suivre { CARD($card, form: "le") }, contre { $other_ways } pour { CARD($other, form: "le") }.
            }
    }
cause-holds_down_more =
    { $cards ->
        [one] { CAPITAL(CARD($card, form: "le")) } bloque une carte cachée ; { CARD($other, form: "le") }, aucune.
       *[other]
            { $other_cards ->
                [0] { CAPITAL(CARD($card, form: "le")) } bloque { $cards } cartes cachées ; { CARD($other, form: "le") }, aucune.
               *[other] { CAPITAL(CARD($card, form: "le")) } bloque { $cards } cartes cachées ; { CARD($other, form: "le") }, { $other_cards } seulement.
            }
    }
cause-loosens_more =
    { $cards ->
        [one] Prendre { CARD($card, form: "le") } met une carte cachée à un coup d’être retournée ; { CARD($other, form: "le") }, aucune.
       *[other]
            { $other_cards ->
                [0] Prendre { CARD($card, form: "le") } met { $cards } cartes cachées à un coup d’être retournées ; { CARD($other, form: "le") }, aucune.
               *[other] Prendre { CARD($card, form: "le") } met { $cards } cartes cachées à un coup d’être retournées ; { CARD($other, form: "le") }, { $other_cards } seulement.
            }
    }
cause-leaves_more_draws =
    { $ways ->
        [one] Après { CARD($card, form: "le") }, une carte inconnue lancerait une nouvelle suite ; après { CARD($other, form: "le") }, aucune.
       *[other]
            { $other_ways ->
                [0] Après { CARD($card, form: "le") }, { $ways } cartes inconnues lanceraient une nouvelle suite ; après { CARD($other, form: "le") }, aucune.
               *[other] Après { CARD($card, form: "le") }, { $ways } cartes inconnues lanceraient une nouvelle suite ; après { CARD($other, form: "le") }, { $other_ways } seulement.
            }
    }
cause-keeps_for_run =
    { $run ->
        [one]
            Gardez { CARD($card, form: "le") } : plus tard, une suite de { $later } cartes est
            possible.
       *[other]
            Gardez { CARD($card, form: "le") } : sa suite n’a que { $run } cartes, et pourrait en
            avoir { $later } plus tard.
    }
cause-can_wait =
    Gardez { CARD($card, form: "le") } : cela ne retourne rien pour l’instant, et { $ways } cartes
    cachées pourraient s’y enchaîner plus tard.

cause-draw_buries_up =
    Mettez { CARD($card, form: "le") } sur la fondation avant de piocher par-dessus.
cause-draw_buries_build =
    Posez { CARD($card, form: "le") } sur { CARD($under, form: "le") } avant de piocher par-dessus.
cause-draw_buries_king =
    Posez { CARD($card, form: "le") } dans une colonne vide avant de piocher par-dessus.
cause-draw_buries_home =
    Jouez { CARD($card, form: "le") } avant de piocher. { CAPITAL(CARD($other, form: "le")) } peut
    s’y poser, ce qui dégage une carte.
cause-draw_buries_two =
    Jouez { CARD($card, form: "le") } puis { CARD($under, form: "le") }, avant de piocher
    par-dessus.
cause-draw_loses_reach =
    Jouez { CARD($card, form: "le") } maintenant. Au prochain passage, cette carte ne sera pas sur
    le dessus.
cause-makes_way =
    Avant de piocher, déplacez { CARD($card, form: "le") } pour faire une place
    { CARD($other, form: "au") }.
cause-uncover_first =
    Déplacez { CARD($card, form: "le") } pour voir dessous, avant que la pioche ne recouvre
    { CARD($other, form: "le") }.
cause-flip_first =
    Retournez d’abord la carte, avant que la pioche ne recouvre { CARD($other, form: "le") }.
cause-uncovers_instead = Déplacer { CARD($card, form: "le") } dégage une carte ; déplacer { CARD($other, form: "le") }, non.
cause-deeper_pile =
    Creusez la plus grosse colonne : { CARD($card, form: "le") } est sur { $down } cartes cachées ;
    { CARD($other, form: "le") }, sur { $other_down } seulement.
cause-covers_ready =
    Ne posez pas { CARD($card, form: "le") } sur { CARD($under, form: "le") }, qui peut aller sur la
    fondation.
cause-covers_sooner =
    Ne posez pas { CARD($card, form: "le") } sur { CARD($under, form: "le") }, qui est plus près de
    sa fondation.
cause-takes_home = Gardez { CARD($under, form: "le") } pour { CARD($other, form: "le") }.
cause-takes_space =
    Gardez la colonne vide pour { CARD($other, form: "le") }, pas pour { CARD($card, form: "le") }.
cause-empties_for_nothing =
    Aucun roi n’attend de colonne vide : ne posez pas { CARD($card, form: "le") } sur
    { CARD($under, form: "le") }.
cause-keeps_home =
    Gardez { CARD($card, form: "le") } dans le tableau : { CARD($other, form: "le") } peut en avoir
    besoin.
cause-keeps_home_for_unseen =
    { $colour ->
        [red]
            Gardez { CARD($card, form: "le") } dans le tableau : { RANK($rank, form: "un") } rouge
            peut en avoir besoin.
       *[black]
            Gardez { CARD($card, form: "le") } dans le tableau : { RANK($rank, form: "un") } de
            couleur noire peut en avoir besoin.
    }
cause-may_be_home =
    Ne montez pas encore { CARD($card, form: "le") } : { CARD($other, form: "le") } cherche toujours
    une place.
cause-comes_round =
    Laissez { CARD($card, form: "le") } pour le prochain passage. Cette carte ne ferait que bloquer
    { CARD($under, form: "le") }.
cause-shifts_stock =
    Laissez { CARD($card, form: "le") } pour l’instant, sinon la pioche sautera
    { CARD($other, form: "le") }.
cause-shifts_unseen =
    { $cards ->
        [one]
            Voyez d’abord la dernière carte de la pioche : jouer { CARD($card, form: "le") } change
            celles qui sortent.
       *[other]
            Voyez d’abord les { $cards } dernières cartes de la pioche : jouer
            { CARD($card, form: "le") } change celles qui sortent.
    }

cause-stock_unseen =
    { $cards ->
        [one] La pioche contient encore une carte que vous n’avez pas vue.
       *[other] La pioche contient encore { $cards } cartes que vous n’avez pas vues.
    }
cause-better_odds = En moyenne, ce coup réussit tout simplement mieux.

chances-win = { $percent } de victoires
chances-cards = { $cards } cartes en moyenne
chances-beside =
    { $rival ->
        [draw] Ce coup donne { $better }, contre { $worse } en piochant
       *[card] Ce coup donne { $better }, contre { $worse } avec { CARD($card, form: "le") }
    }

mistake-name =
    { $kind ->
        [missed_card] Piocher au lieu de jouer
        [short_run] Prendre la suite la plus courte
        [left_covered] Laisser des cartes cachées
        [spent_card] Utiliser une carte trop tôt
        [up_too_soon] Monter une carte trop tôt
        [blocked] Bloquer une autre carte
        [stock_order] Déranger l’ordre de la pioche
        [stopped_early] S’arrêter trop tôt
       *[other] Choix serrés
    }
mistake-advice =
    { $kind ->
        [missed_card] Avant de piocher, cherchez encore une fois une carte jouable.
        [short_run] Quand deux cartes peuvent être prises, comptez la suite de chacune avant de choisir.
        [left_covered] Préférez le coup qui retourne des cartes, ou qui dégage l’endroit où il en reste le plus de cachées.
        [spent_card] Prenez d’abord les cartes difficiles à atteindre, et gardez celles qui en relient d’autres.
        [up_too_soon] Avant de monter une carte, demandez-vous si une plus basse a encore besoin de s’y poser.
        [blocked] Avant de couvrir une carte, demandez-vous quelle autre en a besoin, et si elle pourrait monter.
        [stock_order] Chaque carte jouée depuis la défausse change celles que le prochain passage atteint.
        [stopped_early] Parcourez la pioche et regardez chaque colonne avant de terminer une partie.
       *[other] Ils n’ont pas de cause unique : comparez les chances dans une analyse.
    }
