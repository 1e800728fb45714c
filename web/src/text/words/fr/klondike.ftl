klondike-points = Points
klondike-time = Temps
klondike-moves = Coups
klondike-passes = Passages de la pioche
klondike-felt = KLONDIKE
klondike-felt-draw =
    { $game ->
        [klondike3] TROIS PAR TROIS
       *[klondike1] UNE PAR UNE
    }
klondike-figures = Points { $points }, coups { $moves }, temps { $time }.
klondike-counts-as-lost = La partie compte comme perdue.

klondike-undo-title = Annuler ce coup ?
klondike-undo-cost = Ce coup vous a montré une carte pour la première fois. L’annuler marque la partie « avec aide ». Elle compte toujours, avec cette mention, dans votre historique et vos statistiques.
klondike-undo-ask = Demander à chaque partie
klondike-undo-anyway = Annuler le coup
