daily-name = Donne du jour
daily-first-attempt = Votre premier essai entre au classement du jour, si vous jouez sans aide.
daily-shown = Vous avez vu la solution : une victoire ne comptera pas et ne donnera pas d’étoile.
daily-forfeit-title = Voir la solution ?
daily-forfeit = Si vous voyez la solution, cette donne ne rapportera plus d’étoiles. Vous gardez celles que vous avez.
daily-forfeit-show = Voir la solution

daily-won = Donne du jour gagnée !
daily-solved = Donne résolue
daily-calendar = Calendrier
daily-kept = Vous avez repris après le coup { $kept }.
daily-try-again = Réessayer

daily-share-title = Partagez votre résultat
daily-share-about = Aucune carte n’est dévoilée.
daily-share-copied =
    { $copied ->
        [yes] Copié.
       *[no] Les lignes sont sélectionnées : copiez-les à la main.
    }
daily-share-heading = Donne du jour Jackpeak · { GAME($game) } · { $day }
daily-share-how =
    { $how ->
        [shown] On m’a montré la solution
        [won]
            { $helped ->
                [yes] Gagnée au { PLACE($attempts) } essai, avec aide
               *[no] Gagnée au { PLACE($attempts) } essai
            }
       *[lost] { $helped ->
            [yes] Pas gagnée au { PLACE($attempts) } essai, avec aide
           *[no] Pas gagnée au { PLACE($attempts) } essai
        }
    }
daily-share-kept = Reprise après le coup { $kept }
daily-share-figures =
    { $points ->
        [none] Cartes : { $cards } sur { $all }
       *[some] Cartes : { $cards } sur { $all } · { $points } { $points ->
            [one] point
           *[other] points
        }
    }
daily-share-timed = { $figures } · { $time }
daily-share-streak =
    { $days ->
        [one] Série : { $days } jour
       *[other] Série : { $days } jours
    }

daily-title = Donnes du jour
daily-stars =
    { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }
daily-stars-name = Étoiles
daily-goals = Objectifs des étoiles
daily-stars-about = Chaque étoile demande une victoire, et les deux dernières, sans indice. Annulez et réessayez à volonté.
daily-star-spoken =
    { $state ->
        [earned] { $goal } : obtenue.
        [reached] { $goal } : c’est fait, reste à gagner.
        [missed] { $goal } : manquée pour cet essai.
       *[open] { $goal }.
    }
daily-goal-name =
    { $code ->
        [win_in_moves] Coups
        [win_with_points] Points
        [win_in_passes] Passages
        [win_with_stock] Pioche
        [make_run] Suite
        [clear_peak] { $peak ->
            [1] Pic gauche
            [2] Pic milieu
           *[3] Pic droit
        }
        [take_rank] { $count } { RANKS($rank) }
        [raise_rank] { $count } { RANKS($rank) }
        [raise_count] { $count } montées
        [turn_all] Retourner
       *[just_win] Gagner
    }
daily-hint-cost = Avec un indice, cet essai ne peut rapporter que la première étoile. Vous pourrez réessayer pour les autres.
daily-hinted = Vous avez pris un indice.
daily-saw-solution = Vous avez vu la solution : pas d’étoile.
daily-next = Suivante
daily-trophy =
    { $trophy ->
        [bronze] Trophée de bronze
        [silver] Trophée d’argent
       *[gold] Trophée d’or
    }
daily-to-trophy =
    { $trophy ->
        [bronze] Encore { $more } pour le bronze
        [silver] Encore { $more } pour l’argent
       *[gold] Encore { $more } pour l’or
    }
daily-trophies = Trophées
daily-any-streak = Jours de suite, tous jeux confondus : { $days }
lobby-resume-daily = Reprendre la donne du jour : { GAME($game) }
lobby-resume-day = Reprendre : { GAME($game) }, { $day }
