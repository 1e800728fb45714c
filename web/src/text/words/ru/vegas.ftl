vegas-new-game = Новая игра
vegas-end-game = Завершить
vegas-hint-title = Совет считается помощью
vegas-play-money = Деньги игровые
vegas-jackpot = Джекпот
vegas-jackpot-yours = Ваш!
vegas-invitation = Каждая карта в доме приносит <strong>{ MONEY($rate) }</strong>.<br/>Все 52 — джекпот.
vegas-deal-for = Раздать за { MONEY($bet) }
vegas-bet = Ставка
vegas-win-rate = Выплата
vegas-a-card = за карту
vegas-amount-won = Выигрыш
vegas-balance = Баланс
vegas-meter = Карт до прибыли
vegas-meter-left =
    { $cards ->
        [0] Вы в плюсе
       *[other]
            До прибыли { $cards ->
                [one] { $cards } карта
                [few] { $cards } карты
               *[other] { $cards } карт
            }
    }
vegas-lower-bet = Уменьшить ставку
vegas-raise-bet = Увеличить ставку
vegas-bet-chosen = Ставка { MONEY($bet) }. Выплата { MONEY($rate) } за карту.
vegas-bet-locked = До конца партии ставку менять нельзя.
vegas-bet-lowest = Это наименьшая ставка.
vegas-bet-highest = Это наибольшая ставка.
vegas-bet-placed = Ставка { MONEY($bet) } принята.
vegas-figures = ставка { MONEY($bet) }, за карту { MONEY($rate) }, выигрыш { MONEY($won) }, джекпот { MONEY($jackpot) }, баланс { MONEY($balance) }.
vegas-last-paid =
    Прошлая партия принесла { MONEY($paid) } за { $cards ->
        [one] { $cards } карту
        [few] { $cards } карты
       *[other] { $cards } карт
    }.
vegas-out-of-money = Игровые деньги закончились.
vegas-refill = Взять { MONEY($pence) }
vegas-refilled = Теперь ваш баланс { MONEY($balance) }.
vegas-finish = Доиграть
vegas-certain = Победа обеспечена.
vegas-certain-spoken = Победа обеспечена. G — доиграть.
vegas-stuck = Полезных ходов больше нет.
vegas-stuck-spoken = Полезных ходов больше нет. E — завершить партию.
vegas-stuck-collect-spoken = Полезных ходов больше нет. G — забрать выигрыш.
vegas-collect =
    { $pence ->
        [0] Завершить
       *[other] Забрать { MONEY($pence) }
    }
vegas-none-safe = Пока нет карт, которые можно без риска отправить в дом.
vegas-end-title = Завершить партию?
vegas-end-and-deal-title = Завершить партию и раздать заново?
vegas-end-practice =
    У вас в домах { $cards ->
        [one] { $cards } карта
        [few] { $cards } карты
       *[other] { $cards } карт
    }.
vegas-end-paid =
    Вы получите <strong>{ MONEY($paid) }</strong> за { $cards ->
        [one] { $cards } карту
        [few] { $cards } карты
       *[other] { $cards } карт
    } в домах.
vegas-next-costs = Ставка в новой партии — <strong>{ MONEY($bet) }</strong>.
vegas-next-too-dear = У вас останется { MONEY($balance) }. На ставку <strong>{ MONEY($bet) }</strong> этого не хватит.
vegas-end-certain = Подождите: победа в этой партии обеспечена.
vegas-end-waits = Партию можно будет завершить, когда вернётся связь.
vegas-can-go-up =
    В дом можно отправить ещё { $cards ->
        [one] { $cards } карту
        [few] { $cards } карты
       *[other] { $cards } карт
    }.
vegas-can-go-up-for =
    В дом можно отправить ещё { $cards ->
        [one] { $cards } карту
        [few] { $cards } карты
       *[other] { $cards } карт
    } и получить ещё { MONEY($more) }.
vegas-send-up = Отправить и завершить
vegas-offer-flip = Открывать карты автоматически?
vegas-offer-flip-note = Одним нажатием меньше, но ход, освободивший карту, уже не отменить.
