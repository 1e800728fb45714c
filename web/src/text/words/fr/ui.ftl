ui-close = Fermer
ui-loading = Chargement…
ui-ask-again = Réessayer
ui-reload = Recharger
ui-go-to-lobby = Aller à l’accueil
ui-page-title = { $title } · Jackpeak
ui-sound-on = Activer le son
ui-sound-off = Couper le son
ui-file-ready = Prêt : touchez pour enregistrer
ui-went-wrong = Un problème est survenu. Veuillez réessayer.
ui-unreachable =
    { DOOR() ->
        [site] Impossible pour le moment. Veuillez réessayer.
       *[program] Le serveur est injoignable.
    }
ui-out-of-touch =
    { DOOR() ->
        [site] Jackpeak n’a pas fini de se charger. Nouvel essai…
       *[program] Le serveur est injoignable. Nouvel essai…
    }

player-title =
    { $change ->
        [signed-in] Session ouverte
        [signed-out] Session fermée
        [deleted] Données supprimées
        [loaded] Sauvegarde chargée
        [afresh] Un nouveau départ
        [not-deleted] Rien n’a été supprimé
        [replaced] Un autre joueur
       *[ended] Session expirée
    }
player-signed-in = Connexion faite dans un autre onglet : celui-ci a donc aussi changé de joueur.
player-signed-out = Vous avez fermé la session dans un autre onglet. Vous jouez maintenant en tant que nouvel invité.
player-deleted = Vous avez supprimé vos données dans un autre onglet. Vous jouez maintenant en tant que nouvel invité.
player-loaded =
    { $elsewhere ->
        [yes] Une sauvegarde a été chargée dans un autre onglet. Son solde et ses parties sont maintenant les vôtres.
       *[no] Le solde et les parties de la sauvegarde sont maintenant les vôtres.
    }
player-afresh =
    { $elsewhere ->
        [yes] Tout a été remis à zéro dans un autre onglet. L’ancien solde et les anciennes parties ont disparu.
       *[no] Tout a été remis à zéro. L’ancien solde et les anciennes parties ont disparu.
    }
player-ended = Votre session a pris fin : vous jouez maintenant en tant que nouvel invité. Si vous avez un nom, connectez-vous pour retrouver vos parties.
player-not-deleted = Ce navigateur n’était plus connecté à ce compte : ses données sont intactes. Reconnectez-vous pour les supprimer.
player-perhaps-deleted = La connexion a été coupée, mais vos données ont très probablement été supprimées. Si vous pouvez encore vous connecter, ce n’est pas le cas.
player-replaced = Ce navigateur est maintenant connecté au compte d’un autre joueur : cet onglet montre son solde et ses parties.
player-continue = Continuer
