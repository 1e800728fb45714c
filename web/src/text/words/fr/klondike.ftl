klondike-points = Points
klondike-time = Temps
klondike-moves = Coups
klondike-pass = Passage { $pass } sur { $passes }
klondike-pass-short = { $pass }/{ $passes }
klondike-pass-spoken = { klondike-pass }.
klondike-figures = Points { $points }, coups { $moves }, temps { $time }.
klondike-counts-as-lost = Cette partie comptera comme perdue.

klondike-undo-title = Annuler ce coup ?
klondike-undo-cost = Il vous a montré une nouvelle carte : l’annuler compte comme une aide.
klondike-undo-ask = Me prévenir la prochaine fois
klondike-undo-anyway = Annuler le coup
