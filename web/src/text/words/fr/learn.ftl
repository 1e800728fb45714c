learn-title = Apprenez de vos erreurs
learn-about = Des positions de vos propres parties où un meilleur coup pouvait être trouvé.
learn-game = Jeu
learn-all = Tous
learn-puzzles = Exercices
learn-reviewing = Le coach parcourt vos parties…
learn-waiting =
    { $games ->
        [one] Encore une partie en cours d’analyse…
       *[other] Encore { $games } parties en cours d’analyse…
    }
learn-solved = Résolus : { $solved } sur { $all }
learn-all-solved = Tout est résolu
learn-all-solved-about = Les nouveaux exercices viennent des parties que vous jouez. Vous pouvez refaire chacun de ceux-ci.
learn-start = En résoudre un
learn-play = Jouer une partie
learn-when = { $day }, coup { $move }
learn-solved-kind = Résolu : { $kind }
learn-empty = Pas encore d’erreur à étudier. Quand le coach en trouve une dans une partie finie, elle devient ici un exercice. <link>Jouer une partie</link>

puzzle-of = { GAME($game) }, coup { $move }
puzzle-set = Trouvez un meilleur coup
puzzle-about = Jouez-le sur la table. Nul besoin de connaître une carte cachée.
puzzle-same = C’est ce que vous aviez joué
puzzle-wrong = Il y a un meilleur coup
puzzle-again = Essayez-en un autre, ou demandez à le voir.
puzzle-shown = À vous de le jouer
puzzle-best = C’est le bon coup
puzzle-as-good = Le vôtre est à peu près aussi bon
puzzle-played = Vous aviez joué
puzzle-yours = Votre réponse
puzzle-show = Montrer
puzzle-skip = Passer
puzzle-review = Analyse
puzzle-next = Suivant
