practice-title = Entraînement
practice-about = Annulez à volonté. L’entraînement ne touche ni votre argent ni vos records.
practice-clock = Chrono
practice-no-clock = Sans chrono
practice-game = Jeu
practice-resume = Reprendre
practice-link-no-game = Ce lien ne mène à aucun jeu de Jackpeak.
practice-winnable = Donne gagnable
practice-winnable-about = Toutes peuvent être gagnées.
practice-easy-about = Souvent gagnée
practice-medium-about = Demande du soin
practice-hard-about = Rarement gagnée
practice-own = Choisir une donne
practice-number = Numéro de donne
practice-deal = Distribuer
practice-deal-number = Distribuer ce numéro
practice-paste = Coller une donne
practice-cards = 52 cartes, un lien partagé ou la donne d’un autre programme
practice-order =
    { $order ->
        [peaks] Les cartes vont rangée par rangée depuis les sommets, puis la carte de la défausse, puis la pioche dans l’ordre du tirage.
        [rows] Les cartes vont comme on les distribue : une par colonne, tour après tour, puis la pioche dans l’ordre du tirage.
       *[piles] Les cartes vont colonne par colonne depuis la gauche, chacune depuis le dessous, puis la pioche dans l’ordre du tirage.
    }
practice-order-choice = Ordre des cartes
practice-by-piles = Par colonnes
practice-by-rows = Par rangées
practice-open-file = Ouvrir un fichier de donnes
practice-preview = Aperçu de la donne
practice-read-as =
    { $unknown ->
        [0] Format lu : { $form }.
       *[other] Format lu : { $form }. Cartes inconnues : { $unknown }.
    }
practice-at-line = Ligne { $line } : { $why }
practice-previous = Donne précédente
practice-next = Donne suivante
practice-one-of =
    { $more ->
        [yes] { $number } sur les { $count } premières
       *[no] { $number } sur { $count }
    }
practice-deal-cards = Distribuer ces cartes
practice-too-long = C’est trop long pour une donne. Collez ses 52 cartes, ou un lien partagé.
practice-link-refused = Impossible d’ouvrir la donne partagée.
practice-unfinished = Un entraînement de { GAME($game) } est en cours. En commencer un autre y met fin.
practice-streak =
    { $days ->
        [one] Série : { $days } jour
       *[other] Série : { $days } jours
    }
practice-best-streak =
    { $days ->
        [one] Record : { $days } jour
       *[other] Record : { $days } jours
    }

calendar-previous = Mois précédent
calendar-next = Mois suivant
calendar-day =
    { $result ->
        [won] { $day }, { $stars }
        [tried] { $day }, tentée
       *[none] { $day }
    }

begun-title = Terminer votre partie d’entraînement ?
begun-detail = Votre partie de { GAME($game) } est en cours ({ $name }). En commencer une autre y met fin.
begun-first-attempt = C’est votre premier essai, le seul qui entre au classement du jour.
begun-replace = Terminer et distribuer
begun-counted-title = Terminer la partie en cours ?
begun-counted-detail = Elle comptera comme perdue.
begun-clock-title = Cette donne est en cours
begun-clock-detail = On ne peut pas changer le chrono en cours de partie.
begun-with-clock = Recommencer avec { $limit }
begun-without-clock = Recommencer sans chrono
begun-resume = La reprendre
