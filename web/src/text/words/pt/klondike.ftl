klondike-points = Pontos
klondike-time = Tempo
klondike-moves = Jogadas
klondike-passes = Passadas pelo monte
klondike-felt = KLONDIKE
klondike-felt-draw =
    { $game ->
        [klondike3] DE TRÊS EM TRÊS
       *[klondike1] DE UMA EM UMA
    }
klondike-figures = Pontos { $points }, jogadas { $moves }, tempo { $time }.
klondike-counts-as-lost = A partida conta como perdida.

klondike-undo-title = Desfazer e marcar a partida?
klondike-undo-cost = Essa jogada mostrou uma carta pela primeira vez. Desfazê-la marca a partida como “com ajuda”. Ela continua contando, com essa marca, no seu histórico e nas estatísticas.
klondike-undo-ask = Perguntar em cada partida
klondike-undo-anyway = Desfazer mesmo assim
