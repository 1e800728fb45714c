account-title = Compte
account-alone = Aucun compte nécessaire
account-sign-out = Se déconnecter
account-signed-out = Votre session est fermée.
account-choose = Choisissez un nom
account-have-name = Vous avez déjà un nom ?
account-have-name-about = Connectez-vous pour retrouver votre solde et votre historique. Vos parties d’invité ne vous suivront pas.
account-forgot = Mot de passe oublié ? Demandez un lien à la personne qui gère ce site.
account-data = Vos données
account-data-about = Téléchargez vos parties, vos coups et vos paiements.
account-delete = Supprimer mes données
account-delete-title = Supprimer vos données ?
account-delete-keep = Les garder
account-delete-confirm = Supprimer définitivement
account-deleted = Vos données sont supprimées.
account-signed-in = Session : <name>{ $name }</name>
account-guest = Vous jouez en invité.
account-alone-about = Votre solde et vos parties sont conservés sur cet ordinateur. Pour partager un jackpot avec d’autres personnes, lancez <b>jackpeak serve</b>.
account-choose-about = Retrouvez vos { MONEY($balance) } et votre historique sur tout appareil. Les autres verront votre nom à côté de vos scores.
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
account-rescue = Mot de passe oublié ? Vous pouvez en définir un nouveau.
account-rescue-over = Votre lien vous laissait une heure, et elle est écoulée. Saisissez votre mot de passe actuel, ou demandez un nouveau lien.
account-no-password = Vous n’avez pas encore de mot de passe. Définissez-en un pour pouvoir vous reconnecter.
account-sign-out-title = Définir d’abord un mot de passe ?
account-no-way-back = Sans mot de passe, vous ne pourrez pas vous reconnecter.
account-save-sign-out = Enregistrer et se déconnecter
account-sign-out-anyway = Se déconnecter quand même
account-devices = Vos appareils
account-devices-about = Jouez sur un autre téléphone ou ordinateur, avec le même solde et le même historique.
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
account-link-ask = Se connecter au compte <name>{ $name }</name> ?
account-link-ask-guest = Se connecter au compte invité de ce lien ?
account-link-replaces-named = Le compte { $name } sera déconnecté de ce navigateur.
account-link-replaces-guest = Vos parties d’invité ne vous suivront pas.
account-link-use = Utiliser le lien
account-link-stay = Pas maintenant
