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
