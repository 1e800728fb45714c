records-games-csv = Parties en CSV
records-ledger-csv = Relevé en CSV
records-json = Tout en JSON

records-pages = Pages
records-newer = Plus récent
records-older = Plus ancien
records-page = Page { $page }

history-title = Historique
history-game = Jeu
history-all = Tous
history-games = Parties
history-receipt = Reçu
history-empty = Vos parties s’afficheront ici. <link>En jouer une</link>
history-won = Gagnée
history-out-of-time = Temps écoulé
history-out-of-moves = Pioche épuisée
history-ended = Terminée
history-unfinished = En cours
history-assisted = avec aide
history-interrupted = connexion perdue
history-relaxed = détente
history-set-aside =
    { $games ->
        [one] Une partie est omise ici, car son enregistrement est endommagé.
       *[other] { $games } parties sont omises ici, car leurs enregistrements sont endommagés.
    }
history-review = Analyse
history-resume = Reprendre
history-cards =
    { $cards ->
        [one] { $cards } carte en { $time }
       *[other] { $cards } cartes en { $time }
    }
history-points =
    { $points ->
        [one] { $points } <unit>point</unit>
       *[other] { $points } <unit>points</unit>
    }
history-score = score { $score }

ledger-title = Relevé
ledger-about = Argent fictif : ni achat ni retrait possible.
ledger-when = Date
ledger-what = Libellé
ledger-amount = Montant
ledger-balance = Solde
ledger-welcome = Solde initial
ledger-refill = Recharge
ledger-bet = Mise
ledger-pay = Gains
ledger-jackpot = Jackpot
ledger-refund = Mise rendue
ledger-correction = Correction

scores-title = Classement
scores-order = Trier par
scores-fastest = Plus rapides
scores-house = Meilleurs joueurs
scores-mine = Vos records
scores-place = Rang
scores-player = Joueur
scores-day = Jour
scores-score = Score
scores-cards = Cartes
scores-points = Points
scores-time = Temps
scores-daily-board =
    { $players ->
        [one] { GAME($game) } : { $players } joueur
       *[other] { GAME($game) } : { $players } joueurs
    }
scores-about = Les parties avec aide ne comptent pas ici.
scores-you = <bdi>{ $name }</bdi> (vous)
scores-none = Vous n’avez pas encore de score ici.
scores-daily-game = Jeu de la donne du jour
scores-daily-none = Personne n’est encore classé.
scores-daily-about = Seul compte le premier essai, le jour même et sans aide.
scores-daily-play = Jouer la donne du jour
scores-weekly = Vegas cette semaine
scores-week = Du { $from } au { $to }
scores-average = Moyenne
scores-games = Parties
scores-weekly-none = Personne n’est encore classé cette semaine.
scores-weekly-about = Par moyenne de cartes, sur au moins { $games } parties. Les cartes après un indice ne comptent pas.
scores-weekly-short =
    { $games ->
        [one] Encore une pour entrer au classement.
       *[other] Encore { $games } pour entrer au classement.
    }

stats-title = Statistiques
stats-played = Jouées
stats-won = Victoires
stats-share-won = Réussite
stats-assisted = Avec aide
stats-streak = Série
stats-best-streak = Meilleure série
stats-in-profit = En bénéfice
stats-mean-cards = Cartes en moyenne
stats-biggest-payout = Plus gros gain
stats-highest-balance = Solde record
stats-most-points = Record de points
stats-best-score = Meilleur score
stats-practice =
    { $won ->
        [one] Entraînement : { $won } gagnée sur { $played }
       *[other] Entraînement : { $won } gagnées sur { $played }
    }
stats-fastest = Meilleur temps
stats-fewest-moves = Moins de coups
stats-balance = Solde
stats-balance-empty = Le graphique commence à votre première mise.
stats-statement = Voir le relevé
stats-return = Retour sur vos mises
stats-staked = Misé
stats-paid = Reçu
stats-jackpots = Jackpots
stats-empty =
    { $so_far ->
        [nothing] Aucune partie finie pour l’instant. <link>Jouer à { GAME($game) }</link>
        [practice] Seulement de l’entraînement pour l’instant. <link>Jouer à { GAME($game) }</link>
       *[others] Pas encore de partie classique. <link>Jouer à { GAME($game) }</link>
    }
stats-by-cleared = Parties selon les cartes retirées
stats-by-foundations = Parties selon les cartes sur les fondations
stats-without-jackpot = Sans le jackpot
stats-with-jackpot = Avec le jackpot
stats-coach = Coach
stats-you = Vous
stats-return-about = Au-delà du trait, vous êtes en bénéfice.

mistakes-title = Progresser
mistakes-sort = Parties ou entraînement
mistakes-real = Parties
mistakes-practice = Entraînement
mistakes-average =
    { $games ->
        [one] erreur(s) par partie, sur votre seule partie
       *[other] erreur(s) par partie, sur vos { $games } dernières parties
    }
mistakes-commonest = Votre erreur la plus fréquente
mistakes-share = { $count } sur { $all }
mistakes-none = Aucune erreur. Bien joué !
mistakes-empty = Finissez une partie pour recevoir les conseils du coach.
mistakes-by-game = Erreurs par partie
mistakes-trend = Moyenne sur { $games }

chart-mistakes = Erreurs par partie, de la plus ancienne à la plus récente : { $counts }.
chart-mistakes-bar =
    { $mistakes ->
        [one] { $when } : { $mistakes } erreur
       *[other] { $when } : { $mistakes } erreurs
    }
chart-break-even = Équilibre
chart-break-even-at = L’équilibre est à { $cards } cartes.
chart-balance = Solde de { MONEY($opening) } à { MONEY($closing) } ; au plus bas { MONEY($low) }, au plus haut { MONEY($high) }
chart-histogram = Parties selon les cartes. { $bars }.
chart-bar =
    { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    } : { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
