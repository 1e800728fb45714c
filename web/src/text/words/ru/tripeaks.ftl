peaks-pause = Пауза
peaks-restart = Заново
peaks-exit = Выход
peaks-part-peaks = Вершины
peaks-hint-marks = Совет (считается помощью)
peaks-cards-left = Осталось
peaks-time-left = Время
peaks-score = Счёт
peaks-points = Очки серий
peaks-score-spoken = Счёт { $score }. Очки серий { $points }.
peaks-seconds-left =
    До конца { $seconds ->
        [one] { $seconds } секунда
        [few] { $seconds } секунды
       *[other] { $seconds } секунд
    }.
peaks-run = Серия { $cards }
peaks-run-spoken = Серия: { $cards }.
peaks-earned = +{ $points }
peaks-peak =
    { $peak ->
        [1] Первая вершина
        [2] Вторая вершина
       *[3] Третья вершина
    }
peaks-peak-cleared = Вершина разобрана: { $bonus } очков.
peaks-no-move = Ходов больше нет.
peaks-no-move-spoken = Ходов больше нет. U — отмена.
peaks-restart-title = Начать заново?
peaks-exit-title = Выйти из партии?
peaks-practice-ends = Эта тренировка завершится.
peaks-counts-as-lost = Партия засчитается как проигранная.
peaks-hint-title = Нужен совет?
peaks-hint-cost = Партия с советами не попадёт в рекорды.
peaks-hint-take = Показать совет
