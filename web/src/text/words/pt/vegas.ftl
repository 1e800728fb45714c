vegas-new-game = Nova
vegas-end-game = Encerrar
vegas-hint-title = Uma dica conta como ajuda
vegas-play-money = Só dinheiro fictício
vegas-jackpot = Jackpot
vegas-jackpot-yours = É seu!

vegas-invitation = Cada carta nas fundações paga <strong>{ MONEY($rate) }</strong>.<br/>Com as 52, o jackpot é seu.
vegas-deal-for = Jogar por { MONEY($bet) }

vegas-bet = Aposta
vegas-win-rate = Prêmio
vegas-a-card = por carta
vegas-amount-won = Ganho
vegas-balance = Saldo
vegas-meter = Cartas até a próxima meta
vegas-meter-left =
    { $milestone ->
        [profit]
            { $cards ->
                [one] { $cards } carta até o lucro
               *[other] { $cards } cartas até o lucro
            }
        [half]
            { $cards ->
                [one] { $cards } carta até +50%
               *[other] { $cards } cartas até +50%
            }
        [double]
            { $cards ->
                [one] { $cards } carta até o dobro
               *[other] { $cards } cartas até o dobro
            }
        [won] Todas as 52!
       *[jackpot] { $cards } até o jackpot
    }
vegas-reached =
    { $milestone ->
        [profit] No lucro!
        [half] 50% a mais!
       *[double] Você dobrou!
    }
vegas-sitting =
    { $games ->
        [one] { $games } partida, { SIGNED_MONEY($net) }
       *[other] { $games } partidas, { SIGNED_MONEY($net) }
    }
vegas-sitting-spoken = Nesta sessão: { $sitting }.
vegas-lower-bet = Diminuir a aposta
vegas-raise-bet = Aumentar a aposta
vegas-bet-chosen = Aposta: { MONEY($bet) }. Prêmio: { MONEY($rate) } por carta.
vegas-bet-locked = A aposta fica travada até esta partida terminar.
vegas-bet-lowest = Essa é a aposta mínima.
vegas-bet-highest = Essa é a aposta máxima.
vegas-bet-placed = Aposta de { MONEY($bet) } feita.
vegas-figures = aposta { MONEY($bet) }, prêmio { MONEY($rate) }, ganho { MONEY($won) }, jackpot { MONEY($jackpot) }, saldo { MONEY($balance) }.
vegas-last-paid =
    { $cards ->
        [0] A última partida pagou { MONEY($paid) } por { $cards } cartas.
        [one] A última partida pagou { MONEY($paid) } por { $cards } carta.
       *[other] A última partida pagou { MONEY($paid) } por { $cards } cartas.
    }
vegas-out-of-money = Seu dinheiro fictício acabou.
vegas-refill = Pegar { MONEY($pence) }
vegas-refilled = Seu saldo agora é de { MONEY($balance) }.

vegas-finish = Concluir
vegas-certain = A vitória é certa.
vegas-certain-spoken = A vitória é certa. A tecla G conclui a partida.
vegas-stuck = Não há mais jogadas úteis.
vegas-stuck-spoken = Não há mais jogadas úteis. A tecla E encerra a partida.
vegas-stuck-collect-spoken = Não há mais jogadas úteis. A tecla G recebe o ganho.
vegas-collect =
    { $pence ->
        [0] Encerrar
       *[other] Receber { MONEY($pence) }
    }
vegas-none-safe = Ainda não há carta que possa subir sem risco.

vegas-end-title = Encerrar esta partida?
vegas-end-and-deal-title = Encerrar esta partida e dar as cartas de novo?
vegas-end-practice =
    { $cards ->
        [0] Você tem { $cards } cartas nas fundações.
        [one] Você tem { $cards } carta nas fundações.
       *[other] Você tem { $cards } cartas nas fundações.
    }
vegas-end-paid =
    { $cards ->
        [0] Você receberá <strong>{ MONEY($paid) }</strong> por { $cards } cartas nas fundações.
        [one] Você receberá <strong>{ MONEY($paid) }</strong> por { $cards } carta nas fundações.
       *[other] Você receberá <strong>{ MONEY($paid) }</strong> por { $cards } cartas nas fundações.
    }
vegas-next-costs = Uma nova partida exige uma aposta de <strong>{ MONEY($bet) }</strong>.
vegas-next-too-dear = Você fica com { MONEY($balance) }, pouco para outra aposta de <strong>{ MONEY($bet) }</strong>.
vegas-end-certain = Espere: a vitória nesta partida é certa.
vegas-end-waits = Você poderá encerrar a partida quando a conexão voltar.
vegas-can-go-up =
    { $cards ->
        [one] { $cards } carta ainda pode subir.
       *[other] { $cards } cartas ainda podem subir.
    }
vegas-can-go-up-for =
    { $cards ->
        [one] { $cards } carta ainda pode subir e render mais { MONEY($more) }.
       *[other] { $cards } cartas ainda podem subir e render mais { MONEY($more) }.
    }
vegas-send-up = Subir e encerrar

vegas-short =
    { $back ->
        [most] A maior parte voltou
        [little] Um pouco voltou
       *[nothing] Nada voltou
    }
vegas-next-bet = Próxima aposta
vegas-bet-of = Aposta { MONEY($bet) }
vegas-offer-flip = Virar cartas automaticamente?
vegas-offer-flip-note = Poupa um clique, mas a jogada que libera uma carta passa a ser definitiva.
