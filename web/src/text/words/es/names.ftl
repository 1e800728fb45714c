# The forms el, del, al and un bring the article.
name-card = { $rank } de { $suit }
name-rank =
    { $form ->
        [el]
            { $rank ->
                [1] el as
                [11] la jota
                [12] la reina
                [13] el rey
               *[other] el { $rank }
            }
        [del]
            { $rank ->
                [1] del as
                [11] de la jota
                [12] de la reina
                [13] del rey
               *[other] del { $rank }
            }
        [al]
            { $rank ->
                [1] al as
                [11] a la jota
                [12] a la reina
                [13] al rey
               *[other] al { $rank }
            }
        [un]
            { $rank ->
                [1] un as
                [11] una jota
                [12] una reina
                [13] un rey
               *[other] un { $rank }
            }
       *[plain]
            { $rank ->
                [1] as
                [2] dos
                [3] tres
                [4] cuatro
                [5] cinco
                [6] seis
                [7] siete
                [8] ocho
                [9] nueve
                [10] diez
                [11] jota
                [12] reina
               *[13] rey
            }
    }
name-suit =
    { $suit ->
        [C] tréboles
        [D] diamantes
        [H] corazones
       *[S] picas
    }
name-pile =
    { $form ->
        [al]
            { $pile ->
                [stock] al mazo
                [waste] al descarte
                [peaks] a los picos
                [C] a la base de tréboles
                [D] a la base de diamantes
                [H] a la base de corazones
                [S] a la base de picas
               *[column] a la columna { $pile }
            }
       *[plain]
            { $pile ->
                [stock] mazo
                [waste] descarte
                [peaks] picos
                [C] base de tréboles
                [D] base de diamantes
                [H] base de corazones
                [S] base de picas
               *[column] columna { $pile }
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
        [one] { $passes } vuelta
       *[other] { $passes } vueltas
    }
name-limited-game = { GAME($game) }, { $passes }
name-deal =
    { $grade ->
        [easy] Fácil
        [medium] Medio
        [hard] Difícil
       *[none] Al azar
    }
name-seconds = { $seconds } s
name-minutes = { $minutes } min
name-place = { $place }.º
name-daily = Reto del día, { $day }
name-retry = Práctica, reintento
name-graded =
    { $grade ->
        [easy] Práctica, fácil
        [medium] Práctica, media
       *[hard] Práctica, difícil
    }
name-numbered = Práctica, reparto { $number }
name-practice = Práctica
name-guest = Un invitado
name-you = Tú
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
        [rows] Cartas por filas
        [solvitaire] JSON de Solvitaire
        [pysol] Tablero de PySolFC
        [named] Tablero de sigoden/klondike
        [numbered] Tablero de Klondike-Solver
        [columns] Tablero de MinimalKlondike
        [digits] Dígitos de Klondike-Solver
        [picture] Dibujo de TriPeaks
        [table] Mesa de Jackpeak
       *[piles] Orden de Jackpeak
    }
name-ranks =
    { $rank ->
        [1] ases
        [2] doses
        [3] treses
        [4] cuatros
        [5] cincos
        [6] seises
        [7] sietes
        [8] ochos
        [9] nueves
        [10] dieces
        [11] jotas
        [12] reinas
       *[13] reyes
    }
