game-cannot-open = Impossible d’ouvrir cette partie
game-waiting = Un instant
game-waiting-detail = En attente de connexion.
game-announcements = Annonces
game-menu = Menu
game-rules = Règles
game-settings = Réglages
game-sound = Son
game-keys = Touches
game-fair-deals = Donnes équitables
game-practice = Entraînement
game-lobby = Accueil
game-undo = Annuler
game-undo-marks = Cette annulation compte comme une aide
game-redo = Rétablir
game-step-back = Coup précédent
game-end = Terminer
game-keep-playing = Continuer à jouer
game-dismiss = Masquer
game-with-help = Avec aide
game-paused = Pause
game-paused-spoken = En pause.
game-resume = Reprendre
game-paused-out-of-touch = Votre partie vous attend, et vous ne perdez pas de temps.
game-ending = Fin de partie
game-ending-out-of-touch = Gardez cet onglet ouvert jusqu’au retour de la connexion.

game-hint = Indice
game-hint-play = Jouer
game-hint-draw = Piocher
game-hint-again = Appuyez de nouveau sur Indice pour le jouer.
game-hint-spoken =
    { $move ->
        [none] Indice : arrêtez-vous ici. { $reason } { $expectation }.
       *[some] Indice : { $move }. { $reason } { $expectation }.
    }
game-hint-late = L’indice est arrivé après votre coup. Le voici : { $reason }
game-hint-marked = Cette partie compte désormais comme jouée avec aide.
game-hint-week =
    { $cards ->
        [one] Avec un indice, cette partie compte pour { $cards } carte au classement de la semaine.
       *[other] Avec un indice, cette partie compte pour { $cards } cartes au classement de la semaine.
    }

game-deal-retry = Nouvel essai
game-deal-graded =
    { $grade ->
        [easy] Facile
        [medium] Moyenne
       *[hard] Difficile
    }
game-deal-numbered = N° { $number }
game-deal-own = Votre donne
game-light =
    { $state ->
        [winnable] Gagnable
        [unwinnable] Perdue
        [unknown] Incertain
        [checking] Calcul…
       *[off] Gagnable ?
    }
game-light-title = Cette partie peut-elle encore être gagnée ?
game-verdict =
    { $verdict ->
        [winnable] Cette partie peut encore être gagnée.
        [unwinnable] Cette partie ne peut plus être gagnée.
       *[unknown] Difficile de dire si cette partie peut être gagnée.
    }
game-stop = Arrêter
game-show-win = Solution
game-show-win-title = Me montrer comment gagner
game-share = Partager
game-share-title = Partager cette donne

keys-arrows = Flèches
keys-enter = Entrée
keys-space = Espace
keys-escape = Échap
keys-among-piles = Parcourir les piles et les cartes
keys-as-click = Jouer ou retourner la carte, comme avec un clic
keys-pick-up = Prendre une carte, ou la poser
keys-put-back = La remettre en place
keys-to-pile = Aller à une colonne ou aux fondations, ou y poser la carte en main
keys-to-waste = Aller à la défausse
keys-send-safe = Monter les cartes sans risque (aussi par clic droit ou appui long sur le tapis)
keys-finish = Finir une partie gagnée d’avance, ou encaisser s’il ne reste aucun coup utile
keys-new-end = Nouvelle partie, terminer
keys-among-uncovered = Parcourir les cartes libres
keys-play = Jouer la carte
keys-play-rank = Jouer la carte de cette valeur
keys-pause = Mettre en pause ou reprendre
keys-restart-exit = Rejouer, quitter
keys-draw = Piocher
keys-undo-redo = Annuler, rétablir (aussi Ctrl+Z, Ctrl+Y)
keys-hint = Indice, puis le jouer
keys-read-table = Lire la table à voix haute
keys-read-moves = Lire les coups possibles
keys-show = Afficher ces touches
keys-use-shortcuts = Utiliser les lettres, les chiffres et « ? » comme raccourcis
