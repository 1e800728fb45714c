# The forms are cases: acc, gen and ins. The suit stays in the genitive.
name-card = { $rank } { $suit }
name-rank =
    { $form ->
        [acc]
            { $rank ->
                [1] туза
                [2] двойку
                [3] тройку
                [4] четвёрку
                [5] пятёрку
                [6] шестёрку
                [7] семёрку
                [8] восьмёрку
                [9] девятку
                [10] десятку
                [11] валета
                [12] даму
               *[13] короля
            }
        [gen]
            { $rank ->
                [1] туза
                [2] двойки
                [3] тройки
                [4] четвёрки
                [5] пятёрки
                [6] шестёрки
                [7] семёрки
                [8] восьмёрки
                [9] девятки
                [10] десятки
                [11] валета
                [12] дамы
               *[13] короля
            }
        [ins]
            { $rank ->
                [1] тузом
                [2] двойкой
                [3] тройкой
                [4] четвёркой
                [5] пятёркой
                [6] шестёркой
                [7] семёркой
                [8] восьмёркой
                [9] девяткой
                [10] десяткой
                [11] валетом
                [12] дамой
               *[13] королём
            }
       *[plain]
            { $rank ->
                [1] туз
                [2] двойка
                [3] тройка
                [4] четвёрка
                [5] пятёрка
                [6] шестёрка
                [7] семёрка
                [8] восьмёрка
                [9] девятка
                [10] десятка
                [11] валет
                [12] дама
               *[13] король
            }
    }
name-suit =
    { $suit ->
        [C] треф
        [D] бубен
        [H] червей
       *[S] пик
    }
name-pile =
    { $form ->
        [in]
            { $pile ->
                [stock] в колоде
                [waste] в сбросе
                [peaks] на вершинах
                [C] в доме треф
                [D] в доме бубен
                [H] в доме червей
                [S] в доме пик
               *[column] в столбце { $pile }
            }
        [to]
            { $pile ->
                [stock] в колоду
                [waste] в сброс
                [peaks] на вершины
                [C] в дом треф
                [D] в дом бубен
                [H] в дом червей
                [S] в дом пик
               *[column] в столбец { $pile }
            }
       *[plain]
            { $pile ->
                [stock] колода
                [waste] сброс
                [peaks] вершины
                [C] дом треф
                [D] дом бубен
                [H] дом червей
                [S] дом пик
               *[column] столбец { $pile }
            }
    }
name-game =
    { $game ->
        [tripeaks] Три вершины
        [klondike1] Косынка по 1
        [klondike3] Косынка по 3
       *[vegas] Джекпот Вегас
    }
name-klondike = Косынка
name-draw =
    { $game ->
        [klondike3] По 3 карты
       *[klondike1] По 1 карте
    }
name-passes =
    { $passes ->
        [one] { $passes } проход
        [few] { $passes } прохода
       *[other] { $passes } проходов
    }
name-limited-game = { GAME($game) }, { $passes }
name-deal =
    { $grade ->
        [easy] Лёгкий
        [medium] Средний
        [hard] Трудный
       *[none] Случайный
    }
name-seconds = { $seconds } с
name-minutes = { $minutes } мин
name-place = { $place }-е
name-daily = Расклад дня, { $day }
name-retry = Тренировка, новая попытка
name-graded =
    { $grade ->
        [easy] Тренировка, лёгкий расклад
        [medium] Тренировка, средний расклад
       *[hard] Тренировка, трудный расклад
    }
name-numbered = Тренировка, расклад { $number }
name-practice = Тренировка
name-guest = Гость
name-you = Вы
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
        [rows] Карты по рядам
        [solvitaire] JSON Solvitaire
        [pysol] Стол PySolFC
        [named] Стол sigoden/klondike
        [numbered] Стол Klondike-Solver
        [columns] Стол MinimalKlondike
        [digits] Цифры Klondike-Solver
        [picture] Схема «Трёх вершин»
        [table] Стол Jackpeak
       *[piles] Порядок Jackpeak
    }
name-ranks =
    { $rank ->
        [1] туза
        [2] двойки
        [3] тройки
        [4] четвёрки
        [5] пятёрки
        [6] шестёрки
        [7] семёрки
        [8] восьмёрки
        [9] девятки
        [10] десятки
        [11] валета
        [12] дамы
       *[13] короля
    }
