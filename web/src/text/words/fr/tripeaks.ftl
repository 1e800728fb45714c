peaks-pause = Pause
peaks-restart = Rejouer
peaks-exit = Quitter
peaks-part-peaks = Pics
peaks-hint-marks = Indice (compte comme une aide)
peaks-cards-left = Reste
peaks-time-left = Temps
peaks-score = Score
peaks-points = Points de suite
peaks-score-spoken = Score : { $score }. Points de suite : { $points }.
peaks-seconds-left =
    { $seconds ->
        [one] Il reste { $seconds } seconde.
       *[other] Il reste { $seconds } secondes.
    }
peaks-run = Suite de { $cards }
peaks-run-spoken = Une suite de { $cards }.
peaks-earned = +{ $points }
peaks-peak =
    { $peak ->
        [1] Premier pic
        [2] Deuxième pic
       *[3] Troisième pic
    }
peaks-peak-cleared = Un pic est dégagé, pour { $bonus } points.
peaks-no-move = Il ne reste aucun coup.
peaks-no-move-spoken = Il ne reste aucun coup. U annule.

peaks-restart-title = Rejouer une partie ?
peaks-exit-title = Quitter cette partie ?
peaks-practice-ends = Cette partie d’entraînement prendra fin.
peaks-counts-as-lost = Cette partie comptera comme perdue.
peaks-hint-title = Prendre un indice ?
peaks-hint-cost = Une partie avec indices n’entre pas au classement.
peaks-hint-take = Voir l’indice
