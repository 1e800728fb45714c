### The TriPeaks marathon.

marathon-name = Marathon
marathon-start = Commencer
marathon-resume = Marathon : manche { $board }
marathon-rule-chain = Enchaînez les manches, avec de moins en moins de temps.
marathon-rule-bonus = Les suites rapportent, comme la pioche et les secondes qui restent.
marathon-rule-end = Chaque manche est gagnable. Une défaite, et c’est fini.
marathon-rules-shows = Trois manches, chacune plus courte que la précédente
marathon-board = Manche
marathon-total = Total
marathon-spoken = Manche { $board }. Total { $points }.
marathon-ends = Votre marathon prendra fin, avec { $points } points.
marathon-hint-cost = Un indice exclut tout ce marathon du classement.
marathon-cleared = Manche { $board } gagnée !
marathon-runs = Suites
marathon-stock-bonus = Pioche
marathon-next = Manche { $board } : { $grade }, { $time }
marathon-boards-cleared = Manches gagnées
marathon-new-best = Nouveau record !
marathon-best = Record : { $points }
marathon-new = Nouveau marathon
marathon-most-boards = Record de manches
marathon-history = Marathon, manche { $board }
