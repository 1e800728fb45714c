rules-tripeaks = Comment jouer à TriPeaks
rules-previous = Page précédente
rules-next = Page suivante
rules-play = Jouer
rules-page = { $page } sur { $pages }
rules-clear = Dégagez les trois pics
rules-clear-text = Envoyez les 28 cartes à la défausse dans le temps imparti. Toute carte que rien ne couvre peut être jouée.
rules-clear-shows = Les trois pics. En dessous, la pioche et, en bas à droite, la défausse
rules-neighbours = Un de plus, un de moins
rules-neighbours-text = Cliquez sur une carte qui vaut un de plus ou un de moins que celle de la défausse. La couleur ne compte pas. Faites la suite la plus longue possible.
rules-neighbours-shows = Un six et un huit peuvent aller sur un sept
rules-corner = Le roi et l’as sont voisins
rules-corner-text = Après le dix viennent le valet (J), la dame (Q) et le roi (K). L’as va sur le roi et le roi sur l’as : une suite peut continuer dans les deux sens.
rules-corner-shows = Une suite dame, roi, as et deux
rules-uncover = Dégagez les cartes du haut
rules-uncover-text = Une carte cachée se retourne d’elle-même quand les deux qui la couvrent sont parties.
rules-uncover-shows = Une carte est cachée sous deux autres, puis visible quand elles sont parties
rules-stock = Aucun coup ? Piochez
rules-stock-text = La flèche jaune retourne sur la défausse la carte suivante de la pioche. Il y en a 23, pour un seul passage. Sans pioche ni coup possible, la partie est perdue.
rules-stock-shows = La pioche, le bouton à flèche jaune et la défausse
rules-runs = Les longues suites rapportent
rules-runs-text = La première carte d’une suite vaut 100 points de suite, et chacune des suivantes 200 de plus que la précédente, jusqu’à ce que vous piochiez. Les pics ajoutent 500, 1 000 et 5 000.
rules-runs-shows = Une suite de quatre cartes rapporte 100, 300, 500 et 700 points
rules-clock = Battez le chrono
rules-clock-text =
    Votre score est de 2 800, moins 100 par carte restée sur les pics. Le temps départage les ex
    æquo. Rien ne presse ? Le mode détente n’a pas de chrono.
rules-clock-shows = Trois cartes restantes donnent un score de 2 500

rules-vegas = Comment jouer à Jackpot Vegas
rules-part-stock = Pioche
rules-part-waste = Défausse
rules-part-foundations = Fondations
rules-part-tableau = Tableau
rules-parts-shows = La table. En haut se trouvent la pioche, face cachée, la défausse à côté et quatre fondations. En dessous, les sept colonnes du tableau.
rules-up = Montez par famille
rules-up-text = Chaque fondation va de l’as au roi. Chaque carte montée rapporte un gain, et les 52 remportent aussi le jackpot.
rules-up-shows = As, deux et trois de cœur
rules-down = Alternez les couleurs
rules-down-text = Dans le tableau, on descend du roi à l’as, rouge sur noir et noir sur rouge. Les suites se déplacent d’un bloc. Seul un roi peut occuper une colonne vide.
rules-down-shows = Un roi noir, une dame rouge et un valet noir
rules-one-pass = Un seul passage
rules-one-pass-text = Cliquez sur la pioche pour retourner une carte. Seule celle du dessus de la défausse se joue. Une fois vide, la pioche ne repasse pas.
rules-one-pass-shows = La pioche à côté de trois cartes de la défausse
rules-drag = Faites glisser une carte, ou cliquez dessus pour l’envoyer sur sa fondation ou, à défaut, sur la première colonne qui l’accepte.
rules-flip = Cliquez sur une carte cachée pour la retourner. D’ici là, sa colonne n’accepte aucune carte.
rules-send-safe =
    Un clic droit sur la table, un appui long sur le tapis ou la touche S envoie toutes les cartes
    sûres sur les fondations.
rules-back-down = La carte du dessus d’une fondation peut redescendre, mais son gain est alors retiré.
rules-undo =
    Vous ne pouvez annuler que votre dernier coup, et plus du tout une fois une carte retournée.
rules-how-to-bet = Comment miser
rules-bet-choose = Entre deux parties, les flèches règlent votre mise. Avec celle-ci, le gain est de { MONEY($rate) } par carte.
rules-bet-deal = « Nouvelle » prélève la mise sur votre solde, et distribue.
rules-bet-collect = « Terminer » verse vos gains : le gain par carte, multiplié par le nombre de cartes montées.
rules-pay-table = Table des gains
rules-bet = Mise
rules-win-rate = Par carte
rules-odds = Chances
rules-play-money = L’argent est fictif. Ni achat ni retrait possible.
rules-cards = { $cards } cartes
rules-profit = Vous faites un bénéfice dès la onzième carte. Les 52 remportent aussi tout le jackpot, quelle que soit la mise.
rules-jackpot-grows = Il grossit à chaque mise.
rules-jackpot-stands = Il grossit à chaque mise, et s’élève à { MONEY($jackpot) }.

rules-klondike = Comment jouer au { GAME($game) }
rules-klondike-up-text = Chaque fondation va de l’as au roi. Montez-y les 52 cartes pour gagner.
rules-klondike-draw =
    { $game ->
        [klondike3] Trois par trois
       *[klondike1] Une par une
    }
rules-klondike-draw-text =
    { $game ->
        [klondike3]
            Cliquez sur la pioche pour retourner trois cartes. Seule celle du dessus se joue.
       *[klondike1] Cliquez sur la pioche pour retourner une carte. Seule celle du dessus se joue.
    } { $passes ->
        [0] Repassez la pioche autant de fois que vous voulez.
        [1] Vous avez droit à un passage.
       *[other] Vous avez droit à { $passes } passages.
    }
rules-klondike-draw-shows = Une pioche vide avec une flèche circulaire, à côté de trois cartes de la défausse
rules-klondike-flip = Les cartes cachées se retournent dès qu’elles sont dégagées.
rules-klondike-undo =
    Annulez autant que vous voulez. Hors entraînement, cela compte comme une aide si le coup a
    montré une nouvelle carte.
rules-points-foundation = Une carte sur une fondation
rules-points-foundation-worth = +10
rules-points-tableau = De la défausse au tableau
rules-points-tableau-worth = +5
rules-points-flip = Une carte du tableau retournée
rules-points-flip-worth = +5
rules-points-down = Une carte reprise d’une fondation
rules-points-down-worth = −15
rules-points-turnover =
    { $game ->
        [klondike3] Retourner la défausse, dès la quatrième fois
       *[klondike1] Retourner la défausse
    }
rules-points-turnover-worth =
    { $game ->
        [klondike3] −20
       *[klondike1] −100
    }
rules-points-about = Les points ne passent jamais sous 0.
rules-klondike-odds =
    Une donne au hasard n’est pas toujours gagnable. Sur { $deals } donnes, le jeu simple en a gagné
    { $simple } et le coach { $coach }. Choisissez une donne gagnable pour avoir toujours une
    chance.

odds-measured = Mesure
odds-simple = Jeu simple
odds-coach = Le coach
odds-won = Parties gagnées
odds-cards = Cartes sur les fondations
odds-returns = Retour selon la mise
odds-without-jackpot = Sans le jackpot
odds-with-jackpot = Avec le jackpot
odds-about =
    Moyennes sur { $deals } donnes, sans voir les cartes cachées. Un retour de 100 % rend exactement
    la mise. Le jackpot est le même pour toutes les mises : il profite donc surtout aux petites.
