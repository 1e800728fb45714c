setup-title = De l’aide pour toute partie
setup-offer = Une partie bloquée dans une autre appli, ou avec de vraies cartes ? Montrez au coach les cartes que vous voyez.
setup-open = Composer une table

setup-rules = Règles et objectif
setup-rules-done = Terminé
setup-pass = Passage { $pass }
setup-which-pass = Le passage en cours
setup-places = Emplacement sur la table
setup-cards = Carte à indiquer
setup-card = { CAPITAL(CARD($card)) }
setup-place =
    { $which ->
        [top] { PILE($pile) }, carte du dessus
        [under] { PILE($pile) }, carte { $number } depuis le haut
        [down] { PILE($pile) }, carte cachée { $number }
       *[card] { PILE($pile) }, carte { $number }
    }
setup-place-peak = rangée { $row }, carte { $number }
setup-holds =
    { CAPITAL($place) } : { $card ->
        [unknown] inconnue
        [empty] vide
       *[named] { CARD($card) }
    }.
setup-choose = Choisissez une carte : { $place }
setup-ask-pile =
    { CAPITAL(PILE($pile)) } : { $end ->
        [yes] dernière carte de la suite
       *[no] première carte visible
    }
setup-ask-about =
    { $about ->
        [foundations] Qu’y a-t-il sur les fondations ?
        [suits] Lesquelles avez-vous ?
       *[stock] Combien de cartes dans la pioche ?
    }
setup-face-down =
    { $end ->
        [yes] Pas de suite ? Nombre de cartes cachées :
       *[no] Cartes cachées en dessous :
    }
setup-run-tip = Pour une suite, la première et la dernière carte suffisent.
setup-foundations-tip = Touchez la carte du dessus de chacune.
setup-peaks-tip = Les cartes visibles suffisent. Touchez un emplacement pour y passer.
setup-stock-tip = Ne comptez que les cartes à piocher. Les autres sont dans la défausse.
setup-typing = Ou au clavier : 7h pour une carte, 3 et Entrée pour un nombre, Entrée pour continuer.
setup-dealt = Nouvelle donne, aucun coup joué
setup-key =
    { $key ->
        [empty] Vide
        [gone] Carte partie
        [unknown] Je ne sais pas
        [alone] Cette carte seule
       *[done] C’est tout
    }
setup-ready = Tout est prêt pour le coach
setup-wrong = Le compte n’y est pas
setup-about = Touchez une partie de la table pour la modifier.
setup-name-hidden = Indiquer les cartes cachées
setup-undo = Annuler
setup-clear = Nouvelle table
setup-ask = Demander au coach
setup-used = { CAPITAL(CARD($card, form: "le")) } est déjà sur la table.
setup-not-there = { CAPITAL(CARD($card, form: "le")) } ne peut pas être là.

goal-title = Objectif
goal-figure =
    { $figure ->
        [most] Au plus
        [least] Au moins
        [by_move] D’ici le coup
        [count] Nombre de cartes
        [rank] Valeur
        [peak] Pic
       *[card] Carte
    }
goal-peak =
    { $peak ->
        [1] Pic de gauche
        [2] Pic du milieu
       *[3] Pic de droite
    }
goal-earlier-run = La table ne montre pas les séries passées. Si la vôtre est déjà faite, choisissez « { $goal } ».
goal-so-far =
    { $counted ->
        [points] Points déjà marqués
        [run] Série en cours
        [taken] Cartes déjà prises
       *[moves] Coups déjà joués
    }

along-coach = Le coup du coach
along-solver = Le meilleur coup
along-thinking = Réflexion…
along-move = { CAPITAL($move) }
along-odds = { CAPITAL($odds) }.
along-stop = Arrêtez-vous ici
along-won = Cette partie est gagnée
along-which = Quelle carte est apparue ({ $place }) ?
along-used = { CAPITAL(CARD($card, form: "le")) } est déjà sur la table. Si c’est une erreur, corrigez-la avec le crayon.
along-unseen = Je ne la vois pas
along-blind = Le coach a besoin d’une carte visible sur la défausse.
along-follow = C’est joué
along-else = J’ai joué autre chose
along-what-else = Qu’avez-vous joué ?
along-else-tip = Vous pouvez aussi déplacer les cartes sur la table.
along-correct = Corriger une carte
along-which-wrong = Quelle carte est fausse ?
along-really = Pas { CARD($card, form: "le") } ? Choisissez la bonne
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
