review-title = Analyse
review-waiting = Le solveur parcourt votre partie…
review-stock = Pioche, prochaine carte d’abord
review-retry = Réessayer d’ici
review-play-again = Rejouer cette donne
review-deal = La donne
review-first = Aller à la donne
review-previous = Coup précédent
review-next = Coup suivant
review-last = Aller à la fin
review-end = La fin
review-peek = Voir les cartes cachées
review-slips = Faux pas
review-no-slips = Aucun de vos coups n’a coûté de carte.
review-no-slips-found = Aucun faux pas trouvé, mais la recherche n’a pas pu trancher toutes les positions.
review-moves-made = Coups joués
review-of = Analyse : { GAME($game) }
review-table = La table après le coup { $move }
review-move = <b>Coup { $number } sur { $last } :</b> { $move }
review-line-move = <b>Avec le recul :</b> { $move }
review-line-end = Avec le recul : la variante s’arrête ici
review-line-table = La table dans la variante, après { $step } sur { $moves }
review-scored = Obtenues : { $cards }
review-place = { $at } sur { $last }.
review-graph = Meilleur résultat encore possible après chaque coup.
review-best =
    { $exact ->
        [yes]
            { $best ->
                [one] Au mieux : { $best } carte
               *[other] Au mieux : { $best } cartes
            }
       *[no]
            { $best ->
                [one] Au mieux : inconnu, au moins { $best } carte
               *[other] Au mieux : inconnu, au moins { $best } cartes
            }
    }
review-graph-deal =
    { $exact ->
        [yes]
            { $best ->
                [one] À la donne : { $best } carte.
               *[other] À la donne : { $best } cartes.
            }
       *[no]
            { $best ->
                [one] À la donne : inconnu, au moins { $best } carte.
               *[other] À la donne : inconnu, au moins { $best } cartes.
            }
    }
review-graph-end =
    { $exact ->
        [yes]
            { $best ->
                [one] À la fin : { $best } carte.
               *[other] À la fin : { $best } cartes.
            }
       *[no]
            { $best ->
                [one] À la fin : inconnu, au moins { $best } carte.
               *[other] À la fin : inconnu, au moins { $best } cartes.
            }
    }

slip-chosen = Votre choix
slip-better = Mieux
slip-hindsight = Avec le recul
slip-hindsight-step = Avec le recul, { $step } sur { $moves }
slip-line-back = Reculer dans la variante
slip-line-on = Avancer dans la variante
slip-line-end =
    { $best ->
        [one] { $best } carte reste à portée
       *[other] { $best } cartes restent à portée
    }
slip-puzzle = En faire un exercice
slip-mistake = Erreur
slip-bad-luck = Malchance
slip-bad-luck-why = Personne ne pouvait savoir : les cartes vues ne donnaient aucune raison claire de jouer autrement.
slip-out-of-time = Temps écoulé
slip-out-of-time-why = Le temps s’est écoulé alors qu’il restait des cartes à gagner.
slip-unknown = Incertain
slip-unknown-why = La recherche n’a pas pu dire si c’était une erreur.
slip-draw = piocher
slip-stop = s’arrêter ici
slip-lost-win =
    { $kind ->
        [clock] <b>Le chrono</b> a coûté la victoire
        [stop] <b>L’arrêt</b> a coûté la victoire
       *[move] <b>Le coup { $move }</b> a coûté la victoire
    }
slip-move-cost =
    { $cards ->
        [one] <b>Le coup { $move }</b> a coûté { $cards } carte
       *[other] <b>Le coup { $move }</b> a coûté { $cards } cartes
    }
slip-clock-cost =
    { $cards ->
        [one] <b>Le chrono</b> a coûté { $cards } carte
       *[other] <b>Le chrono</b> a coûté { $cards } cartes
    }
slip-stop-cost =
    { $cards ->
        [one] <b>L’arrêt</b> a coûté { $cards } carte
       *[other] <b>L’arrêt</b> a coûté { $cards } cartes
    }

verdict-won = Vous avez gagné
verdict-won-detail =
    { $moves ->
        [one] Les { $all } cartes, en { $moves } coup.
       *[other] Les { $all } cartes, en { $moves } coups.
    }
verdict-scored = Cartes obtenues : { $scored } sur { $all }.
verdict-winnable = Cette donne était gagnable
verdict-lost-by-move =
    { $judgement ->
        [mistake] La victoire vous a échappé au coup { $move }, sur une erreur.
        [bad_luck] La victoire vous a échappé au coup { $move }, par malchance.
       *[other] La victoire vous a échappé au coup { $move }.
    }
verdict-lost-by-clock = La victoire était encore à portée quand le temps s’est écoulé.
verdict-lost-by-stopping = La victoire était encore à portée quand la partie a été arrêtée.
verdict-lost-somewhere = On ne sait pas où la victoire vous a échappé.
verdict-unknown = On ne sait pas si cette donne était gagnable
verdict-unknown-detail = Cartes à votre portée : au moins { $best }.
verdict-best = Personne n’aurait fait mieux
verdict-best-detail = Cette donne n’était pas gagnable, même en voyant toutes les cartes.
verdict-unwinnable = Cette donne n’était pas gagnable
verdict-unwinnable-detail = En voyant toutes les cartes, on pouvait en obtenir { $best } au plus.
