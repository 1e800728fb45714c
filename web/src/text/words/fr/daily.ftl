daily-name = Du jour
daily-first-attempt = Votre premier essai entre au classement du jour, s’il est sans indice, annulation ni voyant.
daily-forfeit-title = Renoncer à ce jour ?
daily-forfeit = Voir la solution fait perdre le jour : aucune victoire ultérieure sur cette donne ne comptera pour votre série. D’ici là, vous pouvez réessayer à volonté.
daily-forfeit-show = Voir la solution

daily-won =
    { $shown ->
        [yes] La solution a été montrée
       *[no] Donne du jour gagnée !
    }
daily-heading = Donne du jour · { GAME($game) } · { $day }
daily-day =
    { $day ->
        [earned] Le jour est à vous, à l’essai n° { $attempts }.
        [won] Vous avez déjà gagné ce jour.
        [forfeited] Ce jour est perdu, car sa solution a été montrée.
       *[open] Le jour reste ouvert : une victoire compte, quel que soit l’essai.
    }
daily-board = Classement du jour
daily-off-board = Le classement ne retient qu’un premier essai sans indice, annulation, voyant ni solution.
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
                [yes] Gagnée à l’essai n° { $attempts }, avec aide
               *[no] Gagnée à l’essai n° { $attempts }
            }
       *[lost] Pas gagnée à l’essai n° { $attempts }
    }
daily-share-figures =
    { $points ->
        [none] Cartes : { $cards } sur { $all } · { $time }
       *[some] Cartes : { $cards } sur { $all } · { $points } points · { $time }
    }
daily-share-streak =
    { $days ->
        [one] Série : { $days } jour
       *[other] Série : { $days } jours
    }
