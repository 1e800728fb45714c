klondike-points = Pontos
klondike-time = Tempo
klondike-moves = Jogadas
klondike-pass = Passada { $pass } de { $passes }
klondike-pass-short = { $pass }/{ $passes }
klondike-pass-spoken = { klondike-pass }.
klondike-figures = Pontos { $points }, jogadas { $moves }, tempo { $time }.
klondike-counts-as-lost = Esta partida contará como perdida.

klondike-undo-title = Desfazer esta jogada?
klondike-undo-cost = Ela mostrou uma carta nova, então desfazê-la conta como ajuda.
klondike-undo-ask = Avisar da próxima vez
klondike-undo-anyway = Desfazer mesmo assim
