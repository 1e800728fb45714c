records-games-csv = Партии в CSV
records-ledger-csv = Выписка в CSV
records-json = Всё в JSON
records-pages = Страницы
records-newer = Позже
records-older = Раньше
records-page = Стр. { $page }
history-title = История
history-game = Игра
history-all = Все
history-games = Партии
history-receipt = Квитанция
history-empty = Здесь появятся ваши партии. <link>Сыграть</link>
history-won = Победа
history-out-of-time = Время вышло
history-out-of-moves = Карты кончились
history-ended = Завершена
history-unfinished = Не доиграна
history-assisted = с помощью
history-interrupted = пропадала связь
history-relaxed = без спешки
history-set-aside = Не показано партий с повреждённой записью: { $games }.
history-review = Разбор
history-resume = Продолжить
history-cards =
    { $cards ->
        [one] { $cards } карта
        [few] { $cards } карты
       *[other] { $cards } карт
    } за { $time }
history-points = { $points } <unit>очк.</unit>
history-score = счёт { $score }
ledger-title = Выписка
ledger-about = Деньги игровые: их нельзя ни купить, ни вывести.
ledger-when = Когда
ledger-what = Что
ledger-amount = Сумма
ledger-balance = Баланс
ledger-welcome = Начальный баланс
ledger-refill = Пополнение
ledger-bet = Ставка
ledger-pay = Выигрыш
ledger-jackpot = Джекпот
ledger-refund = Возврат ставки
ledger-correction = Поправка
scores-title = Рекорды
scores-order = Сортировка
scores-fastest = Быстрее всех
scores-house = Лучшие игроки
scores-mine = Ваши лучшие
scores-place = Место
scores-player = Игрок
scores-day = День
scores-score = Счёт
scores-cards = Карты
scores-points = Очки
scores-time = Время
scores-daily-board =
    { GAME($game) }: { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
       *[other] { $players } игроков
    }
scores-about = Партии с помощью здесь не учитываются.
scores-you = <bdi>{ $name }</bdi> (вы)
scores-none = Здесь у вас пока нет результатов.
scores-daily-game = Игра расклада дня
scores-daily-none = В таблице пока никого.
scores-daily-about = В зачёт идёт только первая попытка — в тот же день и без помощи.
scores-daily-play = Сыграть расклад дня
scores-weekly = Вегас на этой неделе
scores-week = { $from } – { $to }
scores-average = Среднее
scores-games = Партии
scores-weekly-none = На этой неделе в таблице пока никого.
scores-weekly-about =
    По среднему числу карт. Нужно сыграть не меньше { $games ->
        [one] { $games } партии
        [few] { $games } партий
       *[other] { $games } партий
    }. Карты после совета не считаются.
scores-weekly-short =
    Ещё { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[other] { $games } партий
    }, и вы в таблице.
stats-title = Статистика
stats-played = Сыграно
stats-won = Победы
stats-share-won = Доля побед
stats-assisted = С помощью
stats-streak = Побед подряд
stats-best-streak = Лучшая серия
stats-in-profit = В плюсе
stats-mean-cards = Карт в среднем
stats-biggest-payout = Рекорд выплаты
stats-highest-balance = Рекорд баланса
stats-most-points = Рекорд очков
stats-best-score = Лучший счёт
stats-practice = Тренировки: сыграно { $played }, выиграно { $won }
stats-fastest = Лучшее время
stats-fewest-moves = Минимум ходов
stats-balance = Баланс
stats-balance-empty = График появится после первой ставки.
stats-statement = Открыть выписку
stats-return = Возврат по ставкам
stats-staked = Поставлено
stats-paid = Выплачено
stats-jackpots = Джекпоты
stats-empty =
    { $so_far ->
        [nothing] Законченных партий пока нет. <link>Играть: { GAME($game) }</link>
        [practice] Пока были только тренировки. <link>Играть: { GAME($game) }</link>
       *[others] Обычных партий пока нет. <link>Играть: { GAME($game) }</link>
    }
stats-by-cleared = Партии по числу снятых карт
stats-by-foundations = Партии по числу карт в домах
stats-without-jackpot = Без джекпота
stats-with-jackpot = С джекпотом
stats-coach = Тренер
stats-you = Вы
stats-return-about = За чертой вы в плюсе.
mistakes-title = Ваш прогресс
mistakes-sort = Партии или тренировка
mistakes-real = Партии
mistakes-practice = Тренировки
mistakes-average =
    { $games ->
        [1] число ошибок в вашей пока единственной партии
       *[other]
            среднее число ошибок за { $games ->
                [one] { $games } последнюю партию
                [few] { $games } последние партии
               *[other] { $games } последних партий
            }
    }
mistakes-commonest = Ваша самая частая ошибка
mistakes-share = { $count } из { $all }
mistakes-none = Ошибок нет. Отличная игра!
mistakes-empty = Закончите партию, и тренер подскажет, что улучшить.
mistakes-by-game = Ошибки в каждой партии
mistakes-trend =
    Среднее за { $games ->
        [one] { $games } партию
        [few] { $games } партии
       *[other] { $games } партий
    }
chart-mistakes = Ошибки в каждой партии, от старых к новым: { $counts }.
chart-mistakes-bar =
    { $when }: { $mistakes ->
        [one] { $mistakes } ошибка
        [few] { $mistakes } ошибки
       *[other] { $mistakes } ошибок
    }
chart-break-even = В ноль
chart-break-even-at = Карт для выхода в ноль: { $cards }.
chart-balance = Баланс от { MONEY($opening) } до { MONEY($closing) }; минимум { MONEY($low) }, максимум { MONEY($high) }
chart-histogram = Партии по числу карт. { $bars }.
chart-bar =
    { $cards ->
        [one] { $cards } карта
        [few] { $cards } карты
       *[other] { $cards } карт
    }: { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[other] { $games } партий
    }
