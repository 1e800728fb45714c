# The forms le, du, au and un bring the article.
name-card = { $rank } de { $suit }
name-rank =
    { $form ->
        [le]
            { $rank ->
                [1] l’as
                [11] le valet
                [12] la dame
                [13] le roi
               *[other] le { $rank }
            }
        [du]
            { $rank ->
                [1] de l’as
                [11] du valet
                [12] de la dame
                [13] du roi
               *[other] du { $rank }
            }
        [au]
            { $rank ->
                [1] à l’as
                [11] au valet
                [12] à la dame
                [13] au roi
               *[other] au { $rank }
            }
        [un]
            { $rank ->
                [1] un as
                [11] un valet
                [12] une dame
                [13] un roi
               *[other] un { $rank }
            }
       *[plain]
            { $rank ->
                [1] as
                [2] deux
                [3] trois
                [4] quatre
                [5] cinq
                [6] six
                [7] sept
                [8] huit
                [9] neuf
                [10] dix
                [11] valet
                [12] dame
               *[13] roi
            }
    }
name-suit =
    { $suit ->
        [C] trèfle
        [D] carreau
        [H] cœur
       *[S] pique
    }
name-pile =
    { $pile ->
        [stock] pioche
        [waste] défausse
        [peaks] pics
        [C] fondation de trèfle
        [D] fondation de carreau
        [H] fondation de cœur
        [S] fondation de pique
       *[column] colonne { $pile }
    }
name-game =
    { $game ->
        [tripeaks] TriPeaks
        [klondike1] Klondike, 1 carte
        [klondike3] Klondike, 3 cartes
       *[vegas] Jackpot Vegas
    }
name-klondike = Klondike
name-draw =
    { $game ->
        [klondike3] 3 cartes
       *[klondike1] 1 carte
    }
name-passes =
    { $passes ->
        [one] { $passes } passage
       *[other] { $passes } passages
    }
name-limited-game = { GAME($game) }, { $passes }
name-deal =
    { $grade ->
        [easy] Facile
        [medium] Moyen
        [hard] Difficile
       *[none] Au hasard
    }
name-seconds = { $seconds } s
name-minutes = { $minutes } min
name-place =
    { $ending ->
        [one] { $place }er
       *[other] { $place }e
    }
name-daily = Donne du jour, { $day }
name-retry = Entraînement, nouvel essai
name-graded =
    { $grade ->
        [easy] Entraînement, facile
        [medium] Entraînement, moyen
       *[hard] Entraînement, difficile
    }
name-numbered = Entraînement, donne { $number }
name-practice = Entraînement
name-guest = Un invité
name-you = Vous
name-product = Jackpeak
name-index =
    { $sign ->
        [A] A
        [T] 10
        [J] J
        [Q] Q
        [K] K
       *[other] { $sign }
    }
name-form =
    { $form ->
        [rows] Cartes par rangées
        [solvitaire] JSON de Solvitaire
        [pysol] Plateau PySolFC
        [named] Plateau sigoden/klondike
        [numbered] Plateau Klondike-Solver
        [columns] Plateau MinimalKlondike
        [digits] Chiffres de Klondike-Solver
        [picture] Dessin de TriPeaks
        [table] Table Jackpeak
       *[piles] Ordre de Jackpeak
    }
name-ranks =
    { $rank ->
        [1] as
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
        [11] valets
        [12] dames
       *[13] rois
    }
