daily-name = Do dia
daily-first-attempt = Sua primeira tentativa entra no ranking do dia, se você não usar Dica, Desfazer nem “Tem saída?”.
daily-forfeit-title = Abrir mão deste dia?
daily-forfeit = Se vir a solução, você perde o dia: nenhuma vitória posterior nesta mão contará para sua série. Enquanto não a vir, pode tentar quantas vezes quiser.
daily-forfeit-show = Ver a solução

daily-won =
    { $shown ->
        [yes] A solução foi mostrada
       *[no] Você venceu o desafio do dia!
    }
daily-heading = Desafio do dia · { GAME($game) } · { $day }
daily-day =
    { $day ->
        [earned] O dia é seu, na { $attempts }ª tentativa.
        [won] Você já venceu o desafio deste dia.
        [forfeited] Este dia foi perdido, porque a solução foi mostrada.
       *[open] O dia continua aberto: vale uma vitória em qualquer tentativa.
    }
daily-helped = Você teve ajuda.
daily-kept = Você continuou a partir da jogada { $kept } de uma tentativa anterior, por isso não há tempo a mostrar.
daily-board = Ranking do dia
daily-off-board = No ranking só entra a primeira tentativa, começada no próprio dia, sem usar Dica, Desfazer, Solução nem “Tem saída?”. Ela precisa render ao menos uma carta.
daily-off-board-timed = Uma partida com relógio também fica de fora se a conexão caiu.
daily-try-again = Tentar de novo

daily-share-title = Compartilhe seu resultado
daily-share-about = Ele não revela nenhuma carta.
daily-share-copied =
    { $copied ->
        [yes] Copiado.
       *[no] As linhas estão selecionadas: copie-as manualmente.
    }
daily-share-heading = Desafio do dia do Jackpeak · { GAME($game) } · { $day }
daily-share-how =
    { $how ->
        [shown] Vi a solução
        [won]
            { $helped ->
                [yes] Venci na { $attempts }ª tentativa, com ajuda
               *[no] Venci na { $attempts }ª tentativa
            }
       *[lost] { $helped ->
            [yes] Não venci na { $attempts }ª tentativa, com ajuda
           *[no] Não venci na { $attempts }ª tentativa
        }
    }
daily-share-kept = Continuei a partir da jogada { $kept }
daily-share-figures =
    { $points ->
        [none] { $cards } de { $all } cartas
       *[some] { $cards } de { $all } cartas · { $points } pontos
    }
daily-share-timed = { $figures } · { $time }
daily-share-streak =
    { $days ->
        [0] Série: { $days } dias
        [one] Série: { $days } dia
       *[other] Série: { $days } dias
    }
