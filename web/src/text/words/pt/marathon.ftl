### The TriPeaks marathon.

marathon-name = Maratona
marathon-start = Começar
marathon-resume = Maratona: rodada { $board }
marathon-rule-chain = Vença rodada após rodada, cada vez com menos tempo.
marathon-rule-bonus = Sequências dão pontos, e as cartas do monte e os segundos que sobram também.
marathon-rule-end = Todas podem ser vencidas. Perdeu uma, acabou.
marathon-rules-shows = Três rodadas, cada uma com menos tempo que a anterior
marathon-board = Rodada
marathon-total = Total
marathon-spoken = Rodada { $board }. Total { $points }.
marathon-ends = Sua maratona termina aqui, com { $points } pontos.
marathon-hint-cost = Uma dica deixa toda esta maratona fora do ranking.
marathon-cleared = Rodada { $board } vencida!
marathon-runs = Sequências
marathon-stock-bonus = Monte
marathon-next = Rodada { $board }: { $grade }, { $time }
marathon-boards-cleared = Rodadas vencidas
marathon-new-best = Novo recorde!
marathon-best = Recorde: { $points }
marathon-new = Nova maratona
marathon-most-boards = Máx. rodadas
marathon-history = Maratona, rodada { $board }
