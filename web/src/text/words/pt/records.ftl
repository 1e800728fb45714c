records-games-csv = Partidas em CSV
records-ledger-csv = Extrato em CSV
records-json = Tudo em JSON

records-pages = Páginas
records-newer = Mais novas
records-older = Mais antigas
records-page = Página { $page }

history-title = Histórico
history-game = Jogo
history-all = Todos
history-games = Partidas
history-receipt = Recibo
history-empty = Suas partidas vão aparecer aqui. <link>Jogue uma</link>
history-won = Vitória
history-out-of-time = Tempo esgotado
history-out-of-moves = Sem cartas
history-ended = Encerrada
history-unfinished = Em andamento
history-assisted = com ajuda
history-interrupted = conexão perdida
history-relaxed = tranquila
history-set-aside =
    { $games ->
        [one] Uma partida ficou de fora, porque seu registro está danificado.
       *[other] { $games } partidas ficaram de fora, porque seus registros estão danificados.
    }
history-review = Análise
history-resume = Continuar
history-cards =
    { $cards ->
        [0] { $cards } cartas em { $time }
        [one] { $cards } carta em { $time }
       *[other] { $cards } cartas em { $time }
    }
history-points = { $points } <unit>pontos</unit>
history-score = placar { $score }

ledger-title = Extrato
ledger-about = Dinheiro fictício: nada pode ser comprado nem sacado.
ledger-when = Data
ledger-what = Descrição
ledger-amount = Valor
ledger-balance = Saldo
ledger-welcome = Saldo inicial
ledger-refill = Recarga
ledger-bet = Aposta
ledger-pay = Ganho
ledger-jackpot = Jackpot
ledger-refund = Aposta devolvida
ledger-correction = Correção

scores-title = Ranking
scores-order = Ordenar por
scores-fastest = Mais rápidas
scores-house = Melhores jogadores
scores-mine = Seus recordes
scores-place = Lugar
scores-player = Jogador
scores-day = Dia
scores-score = Placar
scores-cards = Cartas
scores-points = Pontos
scores-time = Tempo
scores-daily-board =
    { $players ->
        [0] { GAME($game) }: { $players } jogadores
        [one] { GAME($game) }: { $players } jogador
       *[other] { GAME($game) }: { $players } jogadores
    }
scores-about = Partidas com ajuda não contam aqui.
scores-you = <bdi>{ $name }</bdi> (você)
scores-none = Você ainda não tem resultado aqui.
scores-daily-game = Jogo do desafio do dia
scores-daily-none = Ninguém se classificou ainda.
scores-daily-about = Só vale a primeira tentativa, no próprio dia e sem ajuda.
scores-daily-play = Jogar o desafio de hoje
scores-weekly = Vegas nesta semana
scores-week = { $from } a { $to }
scores-average = Média
scores-games = Partidas
scores-weekly-none = Nesta semana, ninguém se classificou ainda.
scores-weekly-about = Por média de cartas, em pelo menos { $games } partidas. As cartas depois de uma dica não contam.
scores-weekly-short =
    { $games ->
        [one] Com mais uma, você se classifica.
       *[other] Com mais { $games }, você se classifica.
    }

stats-title = Estatísticas
stats-played = Partidas
stats-won = Vitórias
stats-share-won = % de vitórias
stats-assisted = Com ajuda
stats-streak = Série
stats-best-streak = Melhor série
stats-in-profit = No lucro
stats-mean-cards = Média de cartas
stats-biggest-payout = Maior prêmio
stats-highest-balance = Maior saldo
stats-most-points = Máx. pontos
stats-best-score = Melhor placar
stats-practice = Treinos: { $played } · Vitórias: { $won }
stats-fastest = Vitória mais rápida
stats-fewest-moves = Menos jogadas
stats-balance = Saldo
stats-balance-empty = O gráfico começa com sua primeira aposta.
stats-statement = Ver o extrato
stats-return = Retorno das suas apostas
stats-staked = Apostado
stats-paid = Recebido
stats-jackpots = Jackpots
stats-empty =
    { $so_far ->
        [nothing] Ainda não há partidas terminadas. <link>Jogue { GAME($game) }</link>
        [practice] Por enquanto, só treino. <link>Jogue { GAME($game) }</link>
       *[others] Ainda não há partidas normais. <link>Jogue { GAME($game) }</link>
    }
stats-by-cleared = Partidas por cartas tiradas
stats-by-foundations = Partidas por cartas nas fundações
stats-without-jackpot = Sem o jackpot
stats-with-jackpot = Com o jackpot
stats-coach = Treinador
stats-you = Você
stats-return-about = Depois da linha, você está no lucro.

mistakes-title = Para melhorar
mistakes-sort = Partidas ou treino
mistakes-real = Partidas
mistakes-practice = Treino
mistakes-average =
    { $games ->
        [one] erros na sua única partida até agora
       *[other] erros por partida, nas suas últimas { $games } partidas
    }
mistakes-commonest = Seu erro mais comum
mistakes-share = { $count } de { $all }
mistakes-none = Nenhum erro. Muito bem!
mistakes-empty = Termine uma partida para receber conselhos do treinador.
mistakes-by-game = Erros em cada partida
mistakes-trend = Média de { $games }

chart-mistakes = Erros em cada partida, desde a mais antiga: { $counts }.
chart-mistakes-bar =
    { $mistakes ->
        [0] { $when }: { $mistakes } erros
        [one] { $when }: { $mistakes } erro
       *[other] { $when }: { $mistakes } erros
    }
chart-break-even = Empate
chart-break-even-at = A aposta se paga com { $cards } cartas.
chart-balance = Saldo de { MONEY($opening) } a { MONEY($closing) }; mínimo { MONEY($low) }, máximo { MONEY($high) }
chart-histogram = Partidas por cartas. { $bars }.
chart-bar =
    { $cards ->
        [0] { $cards } cartas
        [one] { $cards } carta
       *[other] { $cards } cartas
    }: { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    }
