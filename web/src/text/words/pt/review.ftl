review-title = Análise
review-waiting = O solucionador está revendo sua partida…
review-stock = Monte, a partir da próxima
review-retry = Tentar de novo daqui
review-play-again = Repetir esta mão
review-deal = O início
review-first = Ir ao início
review-previous = Jogada anterior
review-next = Próxima jogada
review-last = Ir ao fim
review-end = O fim
review-peek = Mostrar cartas ocultas
review-slips = Deslizes
review-no-slips = Nenhuma jogada sua custou uma carta.
review-no-slips-found = Nenhum deslize foi achado, mas a busca não resolveu todas as posições.
review-moves-made = Jogadas feitas
review-of = Análise de { GAME($game) }
review-table = A mesa após a jogada { $move }
review-move = <b>Jogada { $number } de { $last }:</b> { $move }
review-line-move = <b>Sabendo de tudo:</b> { $move }
review-line-end = Sabendo de tudo: o caminho termina aqui
review-line-table = A mesa sabendo de tudo, após { $step } de { $moves }
review-scored = Você fez: { $cards }
review-place = { $at } de { $last }.
review-graph = Melhor resultado ainda possível após cada jogada.
review-best =
    { $exact ->
        [yes]
            { $best ->
                [0] Máximo possível: { $best } cartas
                [one] Máximo possível: { $best } carta
               *[other] Máximo possível: { $best } cartas
            }
       *[no]
            { $best ->
                [0] Máximo possível: incerto, ao menos { $best } cartas
                [one] Máximo possível: incerto, ao menos { $best } carta
               *[other] Máximo possível: incerto, ao menos { $best } cartas
            }
    }
review-graph-deal =
    { $exact ->
        [yes]
            { $best ->
                [0] No início: { $best } cartas.
                [one] No início: { $best } carta.
               *[other] No início: { $best } cartas.
            }
       *[no]
            { $best ->
                [0] No início: incerto, ao menos { $best } cartas.
                [one] No início: incerto, ao menos { $best } carta.
               *[other] No início: incerto, ao menos { $best } cartas.
            }
    }
review-graph-end =
    { $exact ->
        [yes]
            { $best ->
                [0] No fim: { $best } cartas.
                [one] No fim: { $best } carta.
               *[other] No fim: { $best } cartas.
            }
       *[no]
            { $best ->
                [0] No fim: incerto, ao menos { $best } cartas.
                [one] No fim: incerto, ao menos { $best } carta.
               *[other] No fim: incerto, ao menos { $best } cartas.
            }
    }

slip-chosen = Você escolheu
slip-better = Melhor
slip-hindsight = Sabendo de tudo
slip-hindsight-step = Sabendo de tudo, { $step } de { $moves }
slip-line-back = Voltar neste caminho
slip-line-on = Avançar neste caminho
slip-line-end =
    { $best ->
        [0] { $best } cartas ainda estão ao alcance
        [one] { $best } carta ainda está ao alcance
       *[other] { $best } cartas ainda estão ao alcance
    }
slip-puzzle = Tentar como exercício
slip-mistake = Erro
slip-bad-luck = Azar
slip-bad-luck-why = Ninguém tinha como saber: as cartas que você viu não davam motivo claro para jogar diferente.
slip-out-of-time = Tempo esgotado
slip-out-of-time-why = O tempo acabou quando ainda dava para conseguir mais.
slip-unknown = Incerto
slip-unknown-why = A busca não conseguiu decidir se foi um erro.
slip-draw = comprar do monte
slip-stop = parar aqui
slip-lost-win =
    { $kind ->
        [clock] <b>O relógio</b> custou a vitória
        [stop] <b>Parar</b> custou a vitória
       *[move] <b>A jogada { $move }</b> custou a vitória
    }
slip-move-cost =
    { $cards ->
        [one] <b>A jogada { $move }</b> custou { $cards } carta
       *[other] <b>A jogada { $move }</b> custou { $cards } cartas
    }
slip-clock-cost =
    { $cards ->
        [one] <b>O relógio</b> custou { $cards } carta
       *[other] <b>O relógio</b> custou { $cards } cartas
    }
slip-stop-cost =
    { $cards ->
        [one] <b>Parar</b> custou { $cards } carta
       *[other] <b>Parar</b> custou { $cards } cartas
    }

verdict-won = Você venceu
verdict-won-detail =
    { $moves ->
        [one] Todas as { $all } cartas, em { $moves } jogada.
       *[other] Todas as { $all } cartas, em { $moves } jogadas.
    }
verdict-scored = Você fez { $scored } de { $all } cartas.
verdict-winnable = Esta mão tinha solução
verdict-lost-by-move =
    { $judgement ->
        [mistake] A vitória escapou na jogada { $move }, por um erro.
        [bad_luck] A vitória escapou na jogada { $move }, por azar.
       *[other] A vitória escapou na jogada { $move }.
    }
verdict-lost-by-clock = A vitória ainda estava ao alcance quando o tempo acabou.
verdict-lost-by-stopping = A vitória ainda estava ao alcance quando a partida foi encerrada.
verdict-lost-somewhere = Não se sabe onde a vitória escapou.
verdict-unknown = Não se sabe se esta mão tinha solução
verdict-unknown-detail = Dava para fazer ao menos { $best }.
verdict-best = Ninguém teria feito melhor
verdict-best-detail = Esta mão não tinha solução, nem com todas as cartas à vista.
verdict-unwinnable = Esta mão não tinha solução
verdict-unwinnable-detail = Com todas as cartas à vista, o máximo era { $best }.
