account-title = Compte
account-alone = Aucun compte nécessaire
account-sign-out = Se déconnecter
account-signed-out = Votre session est fermée.
account-choose = Choisissez un nom
account-have-name = Vous avez déjà un nom ?
account-have-name-about = En vous connectant, vous retrouvez le solde et l’historique de ce nom. Ce que vous avez joué ici en invité est abandonné et quitte les classements.
account-data = Vos données
account-data-about = Vous pouvez télécharger toutes vos parties, avec leurs coups et leurs paiements.
account-delete = Supprimer mes données
account-delete-title = Supprimer vos données ?
account-delete-keep = Les garder
account-delete-confirm = Supprimer définitivement
account-deleted = Vos données sont supprimées.
account-signed-in = Session : <name>{ $name }</name>
account-guest = Vous jouez en invité.
account-alone-about = Votre solde et vos parties sont conservés sur cet ordinateur. Pour partager un jackpot avec d’autres personnes, lancez <b>jackpeak serve</b>.
account-choose-about = Ce nom vous permet de retrouver vos { MONEY($balance) } et votre historique sur tout appareil. Les autres le voient à côté de vos scores. Si vous oubliez le mot de passe, demandez un lien à la personne qui gère ce site.
account-delete-named = Le solde, les parties et les scores du compte <name>{ $name }</name> seront supprimés définitivement. Exportez-les d’abord si vous en voulez une copie.
account-delete-guest = Le solde, les parties et les scores de <b>cet invité</b> seront supprimés définitivement. Exportez-les d’abord si vous en voulez une copie.
account-name = Nom
account-password = Mot de passe
account-password-note = Au moins 8 caractères.
account-save = Enregistrer mon nom
account-sign-in = Se connecter
account-show-typing = Afficher ma saisie

account-yours = Vos identifiants
account-yours-about = Les autres voient votre nom à côté de vos scores, et il sert à vous connecter.
account-change-name = Changer de nom
account-new-name-note = Vous vous connecterez désormais avec le nouveau nom.
account-change-password = Changer de mot de passe
account-old-password = Mot de passe actuel
account-new-password = Nouveau mot de passe
account-password-signs-out = Vos autres appareils seront déconnectés.
account-save-password = Enregistrer le mot de passe
account-password-changed = Votre mot de passe est changé, et vos autres appareils sont déconnectés.
account-rescue = Si vous avez oublié votre mot de passe, ou n’en avez pas, vous pouvez en définir un maintenant.
account-devices = Vos appareils
account-devices-about = Connectez-vous sur un autre appareil : votre solde et votre historique y seront aussi.
account-add-device = Connecter un autre appareil
account-scan =
    { $minutes ->
        [one] Visez ce code avec la caméra de l’autre appareil. Il ne sert qu’une fois et expire dans une minute.
       *[other] Visez ce code avec la caméra de l’autre appareil. Il ne sert qu’une fois et expire dans { $minutes } minutes.
    }
account-code = Code QR du lien
account-link = Ou ouvrez ce lien sur l’appareil

account-link-title = Se connecter avec un lien
account-link-working = Connexion…
account-link-replaces-named = Vous utilisez le compte { $name }. Ce lien connecte ce navigateur au compte pour lequel il a été créé.
account-link-replaces-guest = Ce lien connecte ce navigateur au compte pour lequel il a été créé. Ce que vous avez joué ici en invité est abandonné.
account-link-use = Utiliser le lien
account-link-stay = Ne rien changer
