table-label =
    { $shortcuts ->
        [yes] Table de jeu. Flèches pour se déplacer, Entrée pour jouer ; le point d’interrogation liste les touches.
       *[no] Table de jeu. Flèches pour se déplacer, Entrée pour jouer ; le menu liste les touches.
    }
table-turn-next = Retourner la carte suivante
table-cost = −{ $points }
table-picture = { $label }. { $table }
table-pile = { PILE($pile) }

table-spot-stock =
    { $count ->
        [0] Pioche, épuisée
        [one] Pioche, { $count } carte
       *[other] Pioche, { $count } cartes
    }
table-spot-turn-over = Pioche, vide, retourne la défausse
table-spot-empty = { CAPITAL(PILE($pile)) }, vide
table-spot-card =
    { CAPITAL(PILE($pile)) }, { $card ->
        [none] carte cachée
       *[known] { CARD($card) }
    }{ $under ->
        [0] { "" }
        [one] , sous { $under } carte
       *[other] , sous { $under } cartes
    }{ $over ->
        [0] { "" }
        [one] , sur { $over } cachée
       *[other] , sur { $over } cachées
    }{ $can ->
        [move] , jouable
        [turn] , à retourner
       *[none] { "" }
    }
table-spot-peak =
    { CAPITAL(CARD($card)) }, { $peak ->
        [left] pic gauche
        [right] pic droit
       *[middle] pic central
    }, { $row ->
        [0] sommet
        [1] deuxième rangée
        [2] troisième rangée
       *[3] rangée du bas
    }{ $can ->
        [move] , jouable
       *[none] { "" }
    }

table-move-draw = piocher
table-move-draws = continuer à piocher
table-move-turn-over = retourner la défausse
table-move-undo = annuler
table-move-turn = retourner la carte de la { PILE($pile) }
table-move-card =
    { CARD($card) }{ $more ->
        [0] { "" }
        [one] { " " }et { $more } autre
       *[other] { " " }et { $more } autres
    } vers la { PILE($pile) }{ $on ->
        [none] { "" }
        [down] , sur une carte cachée
       *[known] , sur { CARD($on, form: "le") }
    }

table-read-stock =
    { $count ->
        [0] Pioche, épuisée.
        [one] Pioche, { $count } carte.
       *[other] Pioche, { $count } cartes.
    }
table-stock-turns-over = La pioche est vide, et piocher retourne la défausse.
table-read-empty = { CAPITAL(PILE($pile)) }, vide.
table-read-pile =
    { $down ->
        [0]
            { $up ->
                [0] { CAPITAL(PILE($pile)) } : vide.
               *[other] { CAPITAL(PILE($pile)) } : { CARDS($cards) }.
            }
       *[other]
            { $up ->
                [0] { CAPITAL(PILE($pile)) } : { $down } face cachée.
               *[other] { CAPITAL(PILE($pile)) } : { $down } face cachée, { CARDS($cards) }.
            }
    }
table-read-uncovered =
    { $count ->
        [0] Libres : aucune.
       *[other] Libres : { CARDS($cards) }.
    }
table-read-cards-left =
    { $count ->
        [one] Il reste { $count } carte.
       *[other] Il reste { $count } cartes.
    }
table-read-move = { CAPITAL($move) }.
table-no-moves = Aucun coup.

table-undone = Annulé.
table-drew =
    { $more ->
        [0] Pioché : { CARD($card) }.
       *[other] Pioché : { CARDS($before) }, et dessus { CARD($card) }.
    }
table-turned-over = Défausse retournée. { $count } dans la pioche.
table-stock-left =
    { $count ->
        [0] La pioche est épuisée.
       *[other] { $count } dans la pioche.
    }
table-left-behind =
    { $card ->
        [none] La { PILE($pile) } est vide.
        [down] La { PILE($pile) } a une carte à retourner.
       *[known] La { PILE($pile) } montre { CARD($card, form: "le") }.
    }
table-turned =
    { $pile ->
        [peaks] Retourné : { CARDS($cards) }.
       *[column] Retourné sur la { PILE($pile) } : { CARDS($cards) }.
    }
table-can-play =
    { $count ->
        [0] Rien à jouer.
       *[other] Jouable : { CARDS($cards) }.
    }
table-cards-up =
    { $cards ->
        [one] { $cards } carte sur les fondations.
       *[other] { $cards } cartes sur les fondations.
    }
table-points =
    { $points ->
        [one] { $points } point.
       *[other] { $points } points.
    }
table-turnover-costs = La retourner coûte { $points } points.
table-amount-won = Gains : { MONEY($pence) }.

table-holding = En main : { CARD($card) }.
table-can-go-to = Peut aller sur : { $piles }.
table-put-back = Remise en place.
table-covered = Cette carte est encore couverte.
table-nowhere = { CAPITAL(CARD($card, form: "le")) } ne peut aller nulle part.
table-nothing-to-redo = Il n’y a rien à rétablir.
table-no-such-rank = Pas de carte libre de cette valeur : { RANK($rank) }.
table-several-of-rank = { $count } cartes ont cette valeur. Entrée joue celle-ci ; la même touche passe à la suivante.
table-played-elsewhere = Cette partie a continué dans une autre fenêtre. Tout est à jour.
table-one-waits = Votre dernier coup est en cours d’enregistrement. Vous pourrez ensuite retourner d’autres cartes.
