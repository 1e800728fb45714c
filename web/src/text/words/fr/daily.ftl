daily-name = Du jour
daily-first-attempt = Votre premier essai entre au classement du jour, s’il est sans indice, annulation ni voyant.
daily-forfeit-title = Renoncer à cette donne ?
daily-forfeit = Voir la solution fait perdre la donne du jour : aucune victoire ultérieure ne comptera pour votre série. D’ici là, vous pouvez réessayer à volonté.
daily-forfeit-show = Voir la solution

daily-won =
    { $shown ->
        [yes] La solution a été montrée
       *[no] Donne du jour gagnée !
    }
daily-heading = Donne du jour · { GAME($game) } · { $day }
daily-day =
    { $day ->
        [earned] Vous avez gagné cette donne au { PLACE($attempts) } essai.
        [won] Vous avez déjà gagné cette donne.
        [forfeited] Cette donne ne compte plus, car sa solution a été montrée.
       *[open] Rien n’est perdu : une victoire compte, quel que soit l’essai.
    }
daily-helped = Vous avez eu de l’aide.
daily-kept = Vous avez repris un essai précédent après le coup { $kept }, il n’y a donc pas de temps à afficher.
daily-board = Classement du jour
daily-off-board = Le classement ne retient qu’un premier essai, commencé le jour même, sans indice, annulation, voyant ni solution. Il faut au moins une carte.
daily-off-board-timed = Une partie chronométrée n’y entre pas non plus si la connexion a été perdue.
daily-try-again = Réessayer

daily-share-title = Partagez votre résultat
daily-share-about = Il ne dévoile aucune carte.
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
