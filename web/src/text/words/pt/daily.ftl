daily-name = Do dia
daily-first-attempt = Sua primeira tentativa entra no ranking do dia, se for sem dica, desfazer ou luz.
daily-forfeit-title = Abrir mão deste dia?
daily-forfeit = Ver a solução faz perder o dia: nenhuma vitória posterior nesta mão contará para sua série. Até lá, você pode tentar quantas vezes quiser.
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
        [won] Você já venceu este dia.
        [forfeited] Este dia foi perdido, porque a solução foi mostrada.
       *[open] O dia continua aberto: vale uma vitória em qualquer tentativa.
    }
daily-board = Ranking do dia
daily-off-board = No ranking só entra uma primeira tentativa sem dica, desfazer, luz ou solução.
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
       *[lost] Não venci na { $attempts }ª tentativa
    }
daily-share-figures =
    { $points ->
        [none] { $cards } de { $all } cartas · { $time }
       *[some] { $cards } de { $all } cartas · { $points } pontos · { $time }
    }
daily-share-streak =
    { $days ->
        [one] Série: { $days } dia
       *[other] Série: { $days } dias
    }
