result-show = Итог
result-ended = Партия окончена
result-won = Победа!
result-won-jackpot = Вы сорвали джекпот!
result-cleared = Вершины разобраны!
result-out-of-time = Время вышло
result-out-of-cards = Карты кончились
result-review = Разбор
result-play-again = Ещё партию
result-figure-spoken = { $name }: { $value }.
result-points = Очки
result-longest-run = Лучшая серия
result-time = Время
result-moves = Ходы
result-cards-of-all = { $cards } из 52
result-paid = Выплачено
result-loss = Убыток
result-profit = Прибыль
result-foundations = Карт в домах
result-replay = Переиграть
result-with-help = Победа с помощью
result-in-a-row = Побед подряд: { $wins }
result-new-best =
    { $best ->
        [time] Рекорд времени!
        [moves] Рекорд по ходам!
        [points] Рекорд по очкам!
       *[several] Новый рекорд!
    }
result-place = { PLACE($place) } место из { $players } по очкам
result-interrupted = Пропадала связь, поэтому партия не попадёт в рекорды.
result-check-failed = Этот расклад не прошёл проверку честности.
