review-title = Analyse
review-waiting = Analyse de votre partie…
review-stock = Pioche, prochaine carte d’abord
review-retry = Réessayer d’ici
review-play-again = Rejouer cette donne
review-deal = La donne
review-previous = Coup précédent
review-next = Coup suivant
review-end = La fin
review-peek = Voir les cartes cachées
review-slips = Ce qui a mal tourné
review-no-slips = Aucune erreur. Bien joué !
review-no-slips-found = Aucune erreur trouvée, mais certains coups étaient trop durs à vérifier.
review-moves-made = Coups joués
review-table = La table après le coup { $move }
review-move-number = Coup { $number } sur { $last }
review-move = <b>Coup { $number } sur { $last } :</b> { $move }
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
                [one] Au mieux : au moins { $best } carte
               *[other] Au mieux : au moins { $best } cartes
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
                [one] À la donne : au moins { $best } carte.
               *[other] À la donne : au moins { $best } cartes.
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
                [one] À la fin : au moins { $best } carte.
               *[other] À la fin : au moins { $best } cartes.
            }
    }

slip-chosen = Votre choix
slip-better = Mieux
slip-averages = Moyenne sur les cartes que vous n’aviez pas vues.
slip-loses-too =
    { $wins ->
        [no] C’était le meilleur pari, mais sur cette donne il coûte aussi des cartes.
       *[yes] C’était le meilleur pari, mais il perd aussi cette donne.
    }
slip-hindsight =
    { $wins ->
        [no] Avec le recul
       *[yes] Ce qui gagne ici
    }
slip-hindsight-step = { $title }, { $step } sur { $moves }
slip-line-back = Un coup en arrière
slip-line-on = Un coup en avant
slip-line-end =
    { $best ->
        [one] { $best } carte reste à portée
       *[other] { $best } cartes restent à portée
    }
slip-puzzle = En faire un exercice
slip-mistake = Erreur
slip-bad-luck = Malchance
slip-bad-luck-why = Vous ne pouviez pas savoir.
slip-out-of-time = Temps écoulé
slip-out-of-time-why = Il restait des cartes à jouer.
slip-unknown = Incertain
slip-unknown-why = Ce coup était trop dur à vérifier.
slip-draw = piocher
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
verdict-unknown = On ne sait pas si cette donne était gagnable
verdict-unknown-detail = Cartes à votre portée : au moins { $best }.
verdict-best = Personne n’aurait fait mieux
verdict-best-detail = Cette donne n’est pas gagnable.
verdict-unwinnable = Cette donne n’était pas gagnable
verdict-unwinnable-detail = Le maximum possible était de { $best }.
