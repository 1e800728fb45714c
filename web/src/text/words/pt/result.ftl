result-show = Resultado
result-ended = Partida encerrada
result-won = Você venceu!
result-won-jackpot = Você ganhou o jackpot!
result-cleared = Você limpou os picos!
result-out-of-time = Tempo esgotado
result-out-of-cards = As cartas acabaram
result-review = Análise
result-play-again = Jogar de novo
result-figure-spoken = { $name }: { $value }.
result-points = Pontos
result-longest-run = Maior sequência
result-time = Tempo
result-moves = Jogadas
result-cards-of-all = { $cards } de 52
result-paid = Recebido
result-loss = Prejuízo
result-profit = Lucro
result-foundations = Nas fundações
result-replay = Repetir
result-with-help = Vitória com ajuda
result-in-a-row = Série: { $wins }
result-new-best =
    { $best ->
        [time] Recorde de tempo!
        [moves] Recorde de jogadas!
        [points] Recorde de pontos!
       *[several] Novo recorde!
    }
result-place = { PLACE($place) } de { $players } em pontos
result-interrupted = A conexão caiu, então a partida fica fora do ranking.
result-check-failed = Esta mão não passou na verificação de jogo limpo.
