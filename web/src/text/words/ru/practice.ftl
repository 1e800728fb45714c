practice-title = Тренировка
practice-about = Отменяйте сколько угодно. Тренировка не влияет на деньги и рекорды.
practice-clock = Таймер
practice-no-clock = Без таймера
practice-game = Игра
practice-resume = Продолжить
practice-link-no-game = Эта ссылка не ведёт к игре Jackpeak.
practice-winnable = Решаемый расклад
practice-winnable-about = Каждый можно выиграть.
practice-easy-about = Часто сходится
practice-medium-about = Надо подумать
practice-hard-about = Редко сходится
practice-own = Выбрать расклад
practice-number = Номер расклада
practice-deal = Раздать
practice-deal-number = Раздать по номеру
practice-paste = Вставить расклад
practice-cards = 52 карты, ссылка или расклад из другой программы
practice-order =
    { $order ->
        [peaks] Карты идут по рядам сверху вниз, затем карта сброса, затем колода по порядку.
        [rows] Карты идут, как сдаёт человек: по одной в каждый столбец, круг за кругом, затем колода по порядку.
       *[piles] Карты идут по столбцам слева направо, в каждом с нижней, затем колода по порядку.
    }
practice-order-choice = Порядок карт
practice-by-piles = По столбцам
practice-by-rows = По рядам
practice-open-file = Открыть файл
practice-preview = Как выглядит расклад
practice-read-as =
    { $unknown ->
        [0] Формат: { $form }.
       *[other] Формат: { $form }. Неизвестных карт: { $unknown }.
    }
practice-at-line = Строка { $line }: { $why }
practice-previous = Предыдущий расклад
practice-next = Следующий расклад
practice-one-of =
    { $more ->
        [yes] { $number } из первых { $count }
       *[no] { $number } из { $count }
    }
practice-deal-cards = Раздать эти карты
practice-too-long = Для расклада это слишком длинно. Вставьте 52 карты или ссылку.
practice-link-refused = Расклад по ссылке не открывается.
practice-unfinished = Не закончена тренировка в игре «{ GAME($game) }». Новая её завершит.
practice-streak =
    Серия: { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    }
practice-best-streak =
    Рекорд: { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    }
calendar-previous = Предыдущий месяц
calendar-next = Следующий месяц
calendar-day =
    { $result ->
        [won] { $day }, { $stars }
        [tried] { $day }, была попытка
       *[none] { $day }
    }
begun-title = Завершить тренировку?
begun-detail = Идёт партия в игре «{ GAME($game) }» ({ $name }). Новая её завершит.
begun-first-attempt = Это ваша первая попытка: только она идёт в таблицу дня.
begun-replace = Завершить и раздать
begun-counted-title = Закончить начатую партию?
begun-counted-detail = Она будет считаться проигранной.
begun-clock-title = Этот расклад уже начат
begun-clock-detail = Посреди партии время менять нельзя.
begun-with-clock = Заново, на { $limit }
begun-without-clock = Заново, без таймера
begun-resume = Продолжить
