setup-title = De l’aide pour toute partie
setup-offer = Une partie bloquée dans une autre appli, ou avec de vraies cartes ? Montrez au coach les cartes que vous voyez.
setup-open = Composer une table

setup-picture = Votre table de { GAME($game) }
setup-places = Emplacement sur la table
setup-cards = Carte de cette pile
setup-card = { CAPITAL(CARD($card)) }
setup-place =
    { $which ->
        [top] { PILE($pile) }, carte du dessus
        [up] { PILE($pile) }, carte visible { $number }
        [down] { PILE($pile) }, carte cachée { $number }
        [card] { PILE($pile) }, carte { $number }
       *[none] { PILE($pile) }
    }
setup-place-peak = rangée { $row }, carte { $number }
setup-holds =
    { CAPITAL($place) } : { $card ->
        [unknown] inconnue
        [empty] vide
       *[named] { CARD($card) }
    }.
setup-choose = Choisissez une carte : { $place }
setup-ready = Tout est prêt pour le coach
setup-about = En cours de partie ? Choisissez une pile sur la table pour la modifier. Les cartes cachées peuvent rester inconnues.
setup-count =
    { $of ->
        [down] face cachée
        [up] face visible
        [stock] dans la pioche
       *[foundation] sur la fondation
    }
setup-counted = { $count } { $name }.
setup-fewer = Une de moins
setup-more = Une de plus
setup-gone = Cette carte est partie
setup-put-back = Remettre cette carte
setup-forget = Laisser cette carte inconnue
setup-undo = Annuler
setup-clear = Nouvelle table
setup-ask = Demander au coach
setup-used = { CAPITAL(CARD($card, form: "le")) } est déjà sur la table.
setup-no-place = Choisissez d’abord une carte sur la table.
setup-name-first = Le coach a besoin de toutes les cartes visibles.
setup-none-to-spare = Il ne reste aucune carte pour cela.

along-coach = Le coup du coach
along-solver = Le meilleur coup
along-thinking = Réflexion…
along-move = { CAPITAL($move) }
along-odds = { CAPITAL($odds) }.
along-stop = Arrêtez-vous ici
along-won = Cette partie est gagnée
along-which = Quelle carte est apparue ({ $place }) ?
along-follow = C’est joué
along-edit = Modifier la table
along-verdict =
    { $verdict ->
        [winnable] Cette partie est gagnable.
        [unwinnable]
            { $exact ->
                [yes] Cette partie n’est pas gagnable. Cartes possibles : { $cards } au plus.
               *[no] Cette partie n’est pas gagnable.
            }
        [unknown] Trop dur de dire si cette partie est gagnable.
       *[waiting] Voyons si cette partie est gagnable…
    }
along-use-line = Meilleurs coups
along-use-coach = Suivre le coach
along-practise = S’y entraîner
