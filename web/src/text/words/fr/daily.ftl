daily-name = Du jour
daily-first-attempt = Votre premier essai entre au classement du jour, si vous jouez sans aide.
daily-shown = Vous avez vu la solution : une victoire ne comptera pas pour votre série.
daily-forfeit-title = Renoncer à cette donne ?
daily-forfeit = Si vous voyez la solution, cette donne ne comptera plus pour votre série.
daily-forfeit-show = Voir la solution

daily-won = Donne du jour gagnée !
daily-solved = Donne résolue
daily-calendar = Calendrier
daily-day =
    { $day ->
        [earned] Gagnée au { PLACE($attempts) } essai.
        [won] Vous l’avez déjà gagnée.
        [forfeited] Vous avez vu la solution : elle ne compte pas.
       *[open] Réessayez pour la gagner.
    }
daily-helped = Vous avez eu de l’aide.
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
