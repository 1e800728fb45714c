site-offer-close = Fermer
site-keep-title = Gardez vos parties
site-keep-installable =
    Ce navigateur peut les effacer. Installez Jackpeak pour réduire ce risque, ou faites une
    sauvegarde.
site-keep-by-menu = Ce navigateur peut les effacer. Installez Jackpeak depuis son menu si possible, et faites une sauvegarde à charger dans les réglages.
site-keep-apple = Safari les efface après sept jours d’absence, sauf si vous jouez depuis l’écran d’accueil. Faites une sauvegarde, puis touchez « Partager » et « Sur l’écran d’accueil ». Jackpeak y démarre vide : chargez la sauvegarde dans les réglages.
site-keep-installed = Elles ne sont stockées que sur cet appareil. Une sauvegarde peut être chargée dans les réglages, ici ou ailleurs.
site-keep-install = Installer
site-keep-save = Sauvegarder
site-update-title = Une nouvelle version est prête
site-update-keeps = Vos parties et votre solde restent tels quels.
site-update-other-tabs = Jackpeak est ouvert dans un autre onglet ou une autre fenêtre. Fermez d’abord cet onglet ou cette fenêtre.
site-update-now = Mettre à jour
site-storage-failed = Vos parties sont inaccessibles. Nouvel essai…
site-not-downloaded = Cette partie de Jackpeak n’est pas encore sur votre appareil. Connectez-vous à Internet et réessayez.
site-erased-title = Vos parties ont été effacées
site-erased = Ce navigateur a perdu votre solde et vos parties. Si vous avez une sauvegarde, chargez-la pour les retrouver.
site-lasting =
    { $lasting ->
        [yes] Ce navigateur gardera vos parties, sauf si vous effacez ses données.
       *[no] Ce navigateur peut effacer vos parties. Sauvegardez-les de temps en temps.
    }
site-offline =
    { $state ->
        [ready] Prêt pour jouer hors ligne.
        [never] Ici, Jackpeak ne fonctionne qu’en ligne.
       *[storing] Pas encore prêt pour jouer hors ligne. Restez en ligne un instant.
    }
