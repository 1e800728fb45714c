coach-measure =
    { $measure ->
        [points] Points de suite
        [moves] Coups
       *[cards] Cartes
    }
coach-you = Vous
coach-name = Coach
coach-best =
    { $exact ->
        [no] Meilleur trouvé
       *[yes] Meilleur possible
    }
coach-standing =
    { $standing ->
        [ahead] Vous devancez le coach.
        [level] Vous faites jeu égal avec le coach.
       *[behind] Le coach vous devance.
    }

coach-line =
    { $whose ->
        [best] Meilleure ligne
       *[coach] Partie du coach
    }
coach-line-found = Meilleure ligne trouvée
coach-line-parts = Elle s’écarte de votre partie au coup { $move }.
coach-line-same = Vous avez aussi joué tous ces coups.
coach-line-gone = Cette partie a été jouée par un ancien coach et ne peut pas être montrée.
coach-line-decline = Pas maintenant
coach-line-agree = Voir
coach-line-play =
    { $playing ->
        [yes] Pause
       *[no] Lecture
    }
coach-line-leave = Retour à votre partie

coach-record = Face au coach
coach-record-empty = Finissez une partie sans aide, et le coach jouera les mêmes cartes.
coach-tally =
    { $standing ->
        [ahead] Devant
        [level] À égalité
       *[behind] Derrière
    }
coach-latest = Vos dernières parties, dans l’ordre
coach-strip = Dernières parties : { $ahead } devant, { $level } à égalité, { $behind } derrière.
coach-trend =
    { $way ->
        [up] Vous avez égalé ou battu le coach dans { $now } de vos { $games } dernières parties, contre seulement { $before } avant.
        [down] Vous avez égalé ou battu le coach dans { $now } de vos { $games } dernières parties, contre { $before } avant.
       *[same] Vous avez égalé ou battu le coach dans { $now } de vos { $games } dernières parties, comme avant.
    }
