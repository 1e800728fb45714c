coach-measure =
    { $measure ->
        [points] Pontos de sequência
        [moves] Jogadas
       *[cards] Cartas
    }
coach-you = Você
coach-name = Treinador
coach-best =
    { $exact ->
        [no] Melhor achado
       *[yes] Melhor possível
    }
coach-standing =
    { $standing ->
        [ahead] Você ficou à frente do treinador.
        [level] Você empatou com o treinador.
       *[behind] Você ficou atrás do treinador.
    }

coach-line =
    { $whose ->
        [best] Melhor linha
       *[coach] Partida do treinador
    }
coach-line-found = Melhor linha achada
coach-line-parts = Ela se separa da sua partida na jogada { $move }.
coach-line-same = Você também fez todas estas jogadas.
coach-line-gone = Esta partida foi jogada por um treinador anterior e não pode ser mostrada.
coach-line-decline = Agora não
coach-line-agree = Ver
coach-line-play =
    { $playing ->
        [yes] Pausar
       *[no] Reproduzir
    }
coach-line-leave = Voltar à sua partida

coach-record = Contra o treinador
coach-record-empty = Termine uma partida sem ajuda, e o treinador jogará as mesmas cartas.
coach-tally =
    { $standing ->
        [ahead] À frente
        [level] Empate
       *[behind] Atrás
    }
coach-latest = Suas últimas partidas, desde a mais antiga
coach-strip = Últimas partidas: { $ahead } à frente, { $level } em empate, { $behind } atrás.
coach-trend =
    { $way ->
        [up] Você igualou ou superou o treinador em { $now } das últimas { $games } partidas, contra só { $before } antes.
        [down] Você igualou ou superou o treinador em { $now } das últimas { $games } partidas, contra { $before } antes.
       *[same] Você igualou ou superou o treinador em { $now } das últimas { $games } partidas, o mesmo que antes.
    }
