cause-draw_misses_run = { CAPITAL(CARD($card, form: "le")) } lance une suite de { $run } cartes ; piocher laisse passer l’occasion.
cause-draw_misses_turn =
    { $turned ->
        [one] Prendre { CARD($card, form: "le") } retourne une carte ; piocher laisse passer l’occasion.
       *[other] Prendre { CARD($card, form: "le") } retourne deux cartes ; piocher laisse passer l’occasion.
    }
cause-draw_misses_card = Vous pouvez prendre { CARD($card, form: "le") } tout de suite, sans dépenser une carte de la pioche.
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
        [one] Si vous gardez { CARD($card, form: "le") } pour plus tard, cette carte peut entrer dans une suite de { $later } cartes ; pour l’instant, aucune carte libre ne la suit.
       *[other] Si vous gardez { CARD($card, form: "le") } pour plus tard, cette carte peut entrer dans une suite de { $later } cartes ; pour l’instant, sa suite n’en compte que { $run }.
    }
cause-can_wait = Aucune suite partant { CARD($card, form: "du") } ne retourne de carte ; si vous gardez cette carte, elle peut relier { $ways } cartes inconnues dans une prochaine suite.

cause-draw_buries_up = { CAPITAL(CARD($card, form: "le")) } peut monter tout de suite ; piocher recouvrirait cette carte.
cause-draw_buries_build = { CAPITAL(CARD($card, form: "le")) } peut aller sur { CARD($under, form: "le") } tout de suite ; piocher recouvrirait cette carte.
cause-draw_buries_king = { CAPITAL(CARD($card, form: "le")) } peut occuper une colonne vide tout de suite ; piocher recouvrirait cette carte.
cause-draw_buries_home = Jouer { CARD($card, form: "le") } offre une place { CARD($other, form: "au") }, ce qui dégage une carte ; piocher recouvrirait la carte à jouer.
cause-draw_buries_two = Vous pouvez jouer { CARD($card, form: "le") }, puis { CARD($under, form: "le") } juste dessous ; piocher recouvrirait les deux.
cause-draw_loses_reach = Vous pouvez jouer { CARD($card, form: "le") } maintenant ; le prochain passage ne ramènera pas cette carte sur le dessus.
cause-makes_way = Déplacer { CARD($card, form: "le") } fait une place { CARD($other, form: "au") } ; piocher recouvrirait cette dernière carte.
cause-uncover_first = Déplacer { CARD($card, form: "le") } dégage une carte ; piocher avant de l’avoir vue recouvrirait { CARD($other, form: "le") }.
cause-flip_first = Retourner la carte ne coûte rien ; piocher avant de l’avoir vue recouvrirait { CARD($other, form: "le") }.
cause-uncovers_instead = Déplacer { CARD($card, form: "le") } dégage une carte ; déplacer { CARD($other, form: "le") }, non.
cause-deeper_pile = { CAPITAL(CARD($card, form: "le")) } repose sur { $down } cartes cachées ; { CARD($other, form: "le") }, sur { $other_down } seulement.
cause-covers_ready = { CAPITAL(CARD($card, form: "le")) } couvrirait { CARD($under, form: "le") }, qui peut monter.
cause-covers_sooner = { CAPITAL(CARD($card, form: "le")) } couvrirait { CARD($under, form: "le") }, qui est plus près de monter.
cause-takes_home = { CAPITAL(CARD($card, form: "le")) } prendrait la seule place où peut aller { CARD($other, form: "le") }.
cause-takes_space = { CAPITAL(CARD($card, form: "le")) } prendrait la seule colonne vide, dont { CARD($other, form: "le") } a besoin.
cause-empties_for_nothing = { CAPITAL(CARD($card, form: "le")) } couvrirait { CARD($under, form: "le") }, juste pour vider une colonne qu’aucun roi n’attend.
cause-keeps_home = Garder { CARD($card, form: "le") } dans le tableau laisse une place pour { CARD($other, form: "le") }.
cause-keeps_home_for_unseen =
    { $colour ->
        [red] Garder { CARD($card, form: "le") } dans le tableau laisse une place pour { RANK($rank, form: "un") } rouge.
       *[black] Garder { CARD($card, form: "le") } dans le tableau laisse une place pour { RANK($rank, form: "un") } de couleur noire.
    }
cause-may_be_home = { CAPITAL(CARD($other, form: "le")) } cherche encore une place, et { CARD($card, form: "le") } peut lui en offrir une en restant dans le tableau.
cause-comes_round = { CAPITAL(CARD($card, form: "le")) } repassera. Jouée maintenant, cette carte couvrirait { CARD($under, form: "le") } sans aider aucune carte des colonnes.
cause-shifts_stock = Jouer { CARD($card, form: "le") } décale la pioche, ce qui rend { CARD($other, form: "le") } inaccessible.
cause-shifts_unseen =
    { $cards ->
        [one] Jouer { CARD($card, form: "le") } décale la pioche pour de bon, avant que vous ayez vu sa dernière carte.
       *[other] Jouer { CARD($card, form: "le") } décale la pioche pour de bon, avant que vous ayez vu ses { $cards } dernières cartes.
    }

cause-stock_unseen =
    { $cards ->
        [one] La pioche contient encore une carte que vous n’avez pas vue.
       *[other] La pioche contient encore { $cards } cartes que vous n’avez pas vues.
    }
cause-better_odds = Aucune carte ne l’explique à elle seule, mais compte tenu de tout ce qui peut sortir, ce coup offre les meilleures chances.

chances-win = { $percent } de victoires
chances-cards = { $cards } cartes
chances-beside =
    { $rival ->
        [draw] À partir d’ici : { $better }, contre { $worse } en piochant
       *[card] À partir d’ici : { $better }, contre { $worse } avec { CARD($card, form: "le") }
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
