klondike-points = Очки
klondike-time = Время
klondike-moves = Ходы
klondike-passes = Проходы колоды
klondike-felt = КОСЫНКА
klondike-felt-draw =
    { $game ->
        [klondike3] ПО ТРИ КАРТЫ
       *[klondike1] ПО ОДНОЙ КАРТЕ
    }
klondike-figures = Очки: { $points }, ходы: { $moves }, время: { $time }.
klondike-counts-as-lost = Партия засчитается как проигранная.
klondike-undo-title = Отменить ход и получить пометку?
klondike-undo-cost = Этот ход впервые показал вам карту. Если его отменить, партия получит пометку «с помощью». В истории и статистике партия будет учтена с этой пометкой.
klondike-undo-ask = Спрашивать в каждой партии
klondike-undo-anyway = Всё равно отменить
