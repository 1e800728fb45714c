result-show = Résultat
result-ended = Partie terminée
result-won = Vous avez gagné !
result-won-jackpot = Vous avez gagné le jackpot !
result-cleared = Vous avez dégagé les pics !
result-out-of-time = Temps écoulé
result-out-of-cards = Pioche épuisée
result-review = Analyse
result-play-again = Rejouer
result-figure-spoken = { $name } : { $value }.
result-points = Points
result-longest-run = Plus longue suite
result-time = Temps
result-moves = Coups
result-cards-of-all = { $cards } sur 52
result-paid = Gain
result-loss = Perte
result-profit = Bénéfice
result-foundations = Fondations
result-replay = Même donne
result-with-help = Gagnée avec aide
result-in-a-row = Série : { $wins }
result-new-best =
    { $best ->
        [time] Record de temps !
        [moves] Record de coups !
        [points] Record de points !
       *[several] Nouveau record !
    }
result-place = { PLACE($place) } sur { $players } aux points
result-interrupted = La connexion a été coupée : la partie n’entre pas au classement.
result-check-failed = Cette donne a échoué au contrôle d’équité.
