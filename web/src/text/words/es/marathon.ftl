### The TriPeaks marathon.

marathon-name = Maratón
marathon-start = Empezar
marathon-resume = Maratón: ronda { $board }
marathon-rule-chain = Supera ronda tras ronda, cada vez con menos tiempo.
marathon-rule-bonus = Puntúan las series, y las cartas del mazo y los segundos que sobren.
marathon-rule-end = Todas se pueden ganar. Si pierdes una, se acabó.
marathon-rules-shows = Tres rondas, cada una con menos tiempo que la anterior
marathon-board = Ronda
marathon-total = Total
marathon-spoken = Ronda { $board }. Total { $points }.
marathon-ends = Tu maratón terminará con { $points } puntos.
marathon-hint-cost = Una pista deja todo este maratón fuera de la clasificación.
marathon-cleared = ¡Ronda { $board } superada!
marathon-runs = Series
marathon-stock-bonus = Mazo
marathon-next = Ronda { $board }: { $grade }, { $time }
marathon-boards-cleared = Rondas superadas
marathon-new-best = ¡Nuevo récord!
marathon-best = Récord: { $points }
marathon-new = Nuevo maratón
marathon-most-boards = Más rondas
marathon-history = Maratón, ronda { $board }
