review-title = Análise
review-waiting = Revendo sua partida…
review-stock = Monte, a partir da próxima
review-retry = Tentar de novo daqui
review-play-again = Repetir esta mão
review-deal = O início
review-previous = Jogada anterior
review-next = Próxima jogada
review-end = O fim
review-peek = Mostrar cartas ocultas
review-slips = O que deu errado
review-no-slips = Nenhum erro. Mandou bem!
review-no-slips-found = Nenhum erro achado, mas algumas jogadas eram difíceis demais de conferir.
review-moves-made = Jogadas feitas
review-table = A mesa após a jogada { $move }
review-move-number = Jogada { $number } de { $last }
review-move = <b>Jogada { $number } de { $last }:</b> { $move }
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
                [0] Máximo possível: ao menos { $best } cartas
                [one] Máximo possível: ao menos { $best } carta
               *[other] Máximo possível: ao menos { $best } cartas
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
                [0] No início: ao menos { $best } cartas.
                [one] No início: ao menos { $best } carta.
               *[other] No início: ao menos { $best } cartas.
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
                [0] No fim: ao menos { $best } cartas.
                [one] No fim: ao menos { $best } carta.
               *[other] No fim: ao menos { $best } cartas.
            }
    }

slip-chosen = Você escolheu
slip-better = Melhor
slip-averages = Média sobre as cartas que você não tinha visto.
slip-loses-too =
    { $wins ->
        [no] Era a melhor aposta, mas nesta mão também custa cartas.
       *[yes] Era a melhor aposta, mas também perde esta mão.
    }
slip-hindsight =
    { $wins ->
        [no] Sabendo de tudo
       *[yes] O que vence aqui
    }
slip-hindsight-step = { $title }, { $step } de { $moves }
slip-line-back = Voltar uma jogada
slip-line-on = Avançar uma jogada
slip-line-end =
    { $best ->
        [0] { $best } cartas ainda estão ao alcance
        [one] { $best } carta ainda está ao alcance
       *[other] { $best } cartas ainda estão ao alcance
    }
slip-puzzle = Tentar como exercício
slip-mistake = Erro
slip-bad-luck = Azar
slip-bad-luck-why = Você não tinha como saber.
slip-out-of-time = Tempo esgotado
slip-out-of-time-why = Ainda havia cartas para jogar.
slip-unknown = Incerto
slip-unknown-why = Esta era difícil demais de conferir.
slip-draw = comprar do monte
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
verdict-unknown = Não se sabe se esta mão tinha solução
verdict-unknown-detail = Dava para fazer ao menos { $best }.
verdict-best = Ninguém teria feito melhor
verdict-best-detail = Esta mão não tem solução.
verdict-unwinnable = Esta mão não tinha solução
verdict-unwinnable-detail = O máximo possível era { $best }.
