# The forms o, do, ao and um bring the article.
name-card = { $rank } de { $suit }
name-rank =
    { $form ->
        [o]
            { $rank ->
                [1] o ás
                [11] o valete
                [12] a dama
                [13] o rei
               *[other] o { $rank }
            }
        [do]
            { $rank ->
                [1] do ás
                [11] do valete
                [12] da dama
                [13] do rei
               *[other] do { $rank }
            }
        [ao]
            { $rank ->
                [1] ao ás
                [11] ao valete
                [12] à dama
                [13] ao rei
               *[other] ao { $rank }
            }
        [um]
            { $rank ->
                [1] um ás
                [11] um valete
                [12] uma dama
                [13] um rei
               *[other] um { $rank }
            }
       *[plain]
            { $rank ->
                [1] ás
                [2] dois
                [3] três
                [4] quatro
                [5] cinco
                [6] seis
                [7] sete
                [8] oito
                [9] nove
                [10] dez
                [11] valete
                [12] dama
               *[13] rei
            }
    }
name-suit =
    { $suit ->
        [C] paus
        [D] ouros
        [H] copas
       *[S] espadas
    }
name-pile =
    { $form ->
        [o]
            { $pile ->
                [stock] o monte
                [waste] o descarte
                [peaks] os picos
                [C] a fundação de paus
                [D] a fundação de ouros
                [H] a fundação de copas
                [S] a fundação de espadas
               *[column] a coluna { $pile }
            }
       *[plain]
            { $pile ->
                [stock] monte
                [waste] descarte
                [peaks] picos
                [C] fundação de paus
                [D] fundação de ouros
                [H] fundação de copas
                [S] fundação de espadas
               *[column] coluna { $pile }
            }
    }
name-game =
    { $game ->
        [tripeaks] TriPeaks
        [klondike1] Klondike, 1 carta
        [klondike3] Klondike, 3 cartas
       *[vegas] Jackpot Vegas
    }
name-klondike = Klondike
name-draw =
    { $game ->
        [klondike3] 3 cartas
       *[klondike1] 1 carta
    }
name-passes =
    { $passes ->
        [one] { $passes } passada
       *[other] { $passes } passadas
    }
name-limited-game = { GAME($game) }, { $passes }
name-deal =
    { $grade ->
        [easy] Fácil
        [medium] Médio
        [hard] Difícil
       *[none] Aleatório
    }
name-seconds = { $seconds } s
name-minutes = { $minutes } min
name-place = { $place }º
name-daily = Desafio do dia, { $day }
name-retry = Treino, nova tentativa
name-graded =
    { $grade ->
        [easy] Treino, fácil
        [medium] Treino, médio
       *[hard] Treino, difícil
    }
name-numbered = Treino, mão { $number }
name-practice = Treino
name-guest = Um visitante
name-you = Você
name-product = Jackpeak
name-index =
    { $sign ->
        [A] A
        [T] 10
        [J] J
        [Q] Q
        [K] K
       *[other] { $sign }
    }
name-form =
    { $form ->
        [rows] Cartas por fileiras
        [solvitaire] JSON do Solvitaire
        [pysol] Tabuleiro do PySolFC
        [named] Tabuleiro do sigoden/klondike
        [numbered] Tabuleiro do Klondike-Solver
        [columns] Tabuleiro do MinimalKlondike
        [digits] Dígitos do Klondike-Solver
        [picture] Desenho de TriPeaks
        [table] Mesa do Jackpeak
       *[piles] Ordem do Jackpeak
    }
name-ranks =
    { $rank ->
        [1] ases
        [2] dois
        [3] três
        [4] quatros
        [5] cincos
        [6] seis
        [7] setes
        [8] oitos
        [9] noves
        [10] dez
        [11] valetes
        [12] damas
       *[13] reis
    }
