learn-title = Apprenez de vos erreurs
learn-about = Retrouvez les coups manqués dans vos parties.
learn-game = Jeu
learn-all = Tous
learn-all-kinds = Tous les exercices
learn-puzzles = Exercices
learn-reviewing = Le coach parcourt vos parties…
learn-waiting =
    { $games ->
        [one] Encore une partie en cours d’analyse…
       *[other] Encore { $games } parties en cours d’analyse…
    }
learn-solved = Résolus : { $solved } sur { $all }
learn-solved-list = Exercices résolus
learn-all-solved = Tout est résolu
learn-all-solved-about = Jouez d’autres parties pour avoir de nouveaux exercices.
learn-start = En résoudre un
learn-play = Jouer une partie
learn-empty =
    Pas encore d’exercice. Ils viennent des erreurs de vos parties. <link>Jouer une partie</link>

puzzle-set = Trouvez un meilleur coup
puzzle-about = Jouez-le sur la table.
puzzle-same = C’est ce que vous aviez joué
puzzle-wrong = Il y a un meilleur coup
puzzle-again = Essayez-en un autre.
puzzle-shown = À vous de le jouer
puzzle-best = C’est le bon coup
puzzle-as-good = Le vôtre est à peu près aussi bon
puzzle-played = Vous aviez joué
puzzle-yours = Votre réponse
puzzle-show = Montrer
puzzle-skip = Passer
puzzle-review = Analyse
puzzle-next = Suivant
