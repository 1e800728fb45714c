peaks-pause = Pausar
peaks-restart = Reiniciar
peaks-exit = Sair
peaks-part-peaks = Picos
peaks-hint-marks = Dica (conta como ajuda)
peaks-cards-left = Restam
peaks-time-left = Tempo
peaks-score = Placar
peaks-points = Pontos de sequência
peaks-score-spoken = Placar: { $score }. Pontos de sequência: { $points }.
peaks-seconds-left =
    { $seconds ->
        [one] Resta { $seconds } segundo.
       *[other] Restam { $seconds } segundos.
    }
peaks-run = { $cards } seguidas
peaks-run-spoken = Uma sequência de { $cards }.
peaks-earned = +{ $points }
peaks-peak =
    { $peak ->
        [1] Primeiro pico
        [2] Segundo pico
       *[3] Terceiro pico
    }
peaks-peak-cleared = Um pico foi limpo: { $bonus } pontos.
peaks-no-move = Não há mais jogadas.
peaks-no-move-spoken = Não há mais jogadas. A tecla U desfaz.

peaks-restart-title = Reiniciar?
peaks-exit-title = Sair desta partida?
peaks-practice-ends = Esta partida de treino será encerrada.
peaks-counts-as-lost = Esta partida contará como perdida.
peaks-hint-title = Quer uma dica?
peaks-hint-cost = Uma partida com dicas fica fora do ranking.
peaks-hint-take = Ver a dica

peaks-cleared = Você limpou os picos!
peaks-out-of-time = Tempo esgotado
peaks-out-of-cards = As cartas acabaram
peaks-time = Tempo
peaks-longest-run = Maior sequência
peaks-new-best = Novo recorde!
peaks-best-before =
    { $best ->
        [none] É sua primeira partida neste ranking.
       *[some] Seu recorde era de { $best } pontos de sequência.
    }
peaks-own-place =
    { $place ->
        [none] Seu recorde é de { $best } pontos de sequência.
       *[some] Sua { $place }ª melhor partida. A melhor tem { $best } pontos de sequência.
    }
peaks-house-place =
    { $scorePlace ->
        [none] Você está em { PLACE($place) } de { $players } nos pontos de sequência.
       *[some] Você está em { PLACE($place) } de { $players } nos pontos de sequência, e em { PLACE($scorePlace) } no placar.
    }
peaks-best-score = É seu recorde de placar e tempo.
peaks-play-again = Jogar de novo
