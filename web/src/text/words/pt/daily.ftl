daily-name = Do dia
daily-first-attempt = Sua primeira tentativa entra no ranking do dia, se você jogar sem ajuda.
daily-shown = Você já viu a solução, então vencer não contará para sua série.
daily-forfeit-title = Abrir mão deste dia?
daily-forfeit = Se você vir a solução, esta mão não contará mais para sua série.
daily-forfeit-show = Ver a solução

daily-won = Você venceu o desafio do dia!
daily-solved = Mão resolvida
daily-calendar = Calendário
daily-day =
    { $day ->
        [earned] Vitória na { $attempts }ª tentativa.
        [won] Você já venceu este.
        [forfeited] Você viu a solução, então não conta.
       *[open] Tente de novo para ganhar o dia.
    }
daily-helped = Você teve ajuda.
daily-kept = Você continuou da jogada { $kept }.
daily-try-again = Tentar de novo

daily-share-title = Compartilhe seu resultado
daily-share-about = Sem spoilers.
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
