save-heading = Vos parties
save-about = Une sauvegarde contient votre solde, vos records et vos parties en cours. Elle se charge sur tout appareil.
save-to-file = Sauvegarder
save-load = Charger un fichier
save-afresh = Repartir de zéro
save-checking = Vérification du fichier…
save-keep = Garder ce que j’ai
save-load-title = Charger ce fichier ?
save-load-about = Il remplacera votre solde, le jackpot, vos records et toute partie en cours sur cet appareil. C’est irréversible.
save-load-confirm = Remplacer par le fichier
save-here = Ici
save-in-file = Dans le fichier
save-balance = Solde
save-jackpot = Jackpot
save-unfinished = Parties en cours
save-saved =
    { $games ->
        [one] Sauvegardé le { $when }, avec { $games } partie.
       *[other] Sauvegardé le { $when }, avec { $games } parties.
    }
save-set-aside =
    { $games ->
        [one] Une partie est endommagée et ne peut pas être ouverte.
       *[other] { $games } parties sont endommagées et ne peuvent pas être ouvertes.
    }
save-afresh-title = Repartir de zéro ?
save-afresh-about = Votre solde de { MONEY($balance) }, le jackpot, vos records et toute partie en cours seront effacés définitivement. Faites d’abord une sauvegarde si vous risquez de les regretter.
save-afresh-confirm = Effacer et repartir de zéro
save-in-doubt =
    Pas de réponse, mais cela a peut-être marché. Regardez votre solde et votre historique avant de
    réessayer.
