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
vegas-meter = Карт до следующей цели
vegas-meter-left =
    { $milestone ->
        [profit]
            { $cards ->
                [one] До прибыли { $cards } карта
                [few] До прибыли { $cards } карты
                [many] До прибыли { $cards } карт
               *[other] До прибыли { $cards } карты
            }
        [half] До +50 % ещё { $cards }
        [double]
            { $cards ->
                [one] До удвоения { $cards } карта
                [few] До удвоения { $cards } карты
                [many] До удвоения { $cards } карт
               *[other] До удвоения { $cards } карты
            }
        [won] Все 52!
       *[jackpot] До джекпота { $cards }
    }
vegas-reached =
    { $milestone ->
        [profit] Вы в плюсе!
        [half] В полтора раза больше!
       *[double] Вдвое больше!
    }
vegas-sitting =
    { $games ->
        [one] { $games } партия, { SIGNED_MONEY($net) }
        [few] { $games } партии, { SIGNED_MONEY($net) }
        [many] { $games } партий, { SIGNED_MONEY($net) }
       *[other] { $games } партии, { SIGNED_MONEY($net) }
    }
vegas-sitting-spoken = За этот сеанс: { $sitting }.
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
vegas-short =
    { $back ->
        [most] Вернулась бо́льшая часть
        [little] Вернулось немного
       *[nothing] Ничего не вернулось
    }
vegas-next-bet = Следующая ставка
vegas-bet-of = Ставка { MONEY($bet) }
vegas-offer-flip = Открывать карты автоматически?
vegas-offer-flip-note = Одним нажатием меньше, но ход, освободивший карту, уже не отменить.
