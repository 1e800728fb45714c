daily-name = Desafio do dia
daily-first-attempt = Sua primeira tentativa entra no ranking do dia, se você jogar sem ajuda.
daily-shown = Você já viu a solução, então vencer não conta nem dá estrelas.
daily-forfeit-title = Ver a solução?
daily-forfeit = Se você vir a solução, esta mão não dará mais estrelas. As que você já tem ficam.
daily-forfeit-show = Ver a solução

daily-won = Você venceu o desafio do dia!
daily-solved = Mão resolvida
daily-calendar = Calendário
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

daily-title = Desafios do dia
daily-stars =
    { $stars ->
        [0] { $stars } estrelas
        [one] { $stars } estrela
       *[other] { $stars } estrelas
    }
daily-stars-name = Estrelas
daily-goals = Metas das estrelas
daily-stars-about = Cada estrela exige uma vitória, e as duas últimas, sem dicas. Desfaça e tente de novo à vontade.
daily-star-spoken =
    { $state ->
        [earned] { $goal }: conquistada.
        [reached] { $goal }: feito, agora vença.
        [missed] { $goal }: perdida nesta tentativa.
       *[open] { $goal }.
    }
daily-goal-name =
    { $code ->
        [win_in_moves] Jogadas
        [win_with_points] Pontos
        [win_in_passes] Passadas
        [win_with_stock] Monte
        [make_run] Seguidas
        [clear_peak] { $peak ->
            [1] Pico esq.
            [2] Pico meio
           *[3] Pico dir.
        }
        [take_rank] { $count } { RANKS($rank) }
        [raise_rank] { $count } { RANKS($rank) }
        [raise_count] { $count } em cima
        [turn_all] Virar
       *[just_win] Vencer
    }
daily-hint-cost = Com uma dica, esta tentativa só pode dar a primeira estrela. Você pode tentar de novo pelas outras.
daily-hinted = Você usou uma dica.
daily-saw-solution = Você viu a solução, então não vale estrelas.
daily-next = Próximo
daily-trophy =
    { $trophy ->
        [bronze] Troféu de bronze
        [silver] Troféu de prata
       *[gold] Troféu de ouro
    }
daily-to-trophy =
    { $trophy ->
        [bronze] Mais { $more } para o bronze
        [silver] Mais { $more } para a prata
       *[gold] Mais { $more } para o ouro
    }
daily-trophies = Troféus
daily-any-streak = Dias seguidos, em qualquer jogo: { $days }
lobby-resume-daily = Continuar o desafio de hoje de { GAME($game) }
lobby-resume-day = Continuar { GAME($game) }, { $day }
