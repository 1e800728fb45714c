coach-measure =
    { $measure ->
        [points] Очки серий
        [moves] Ходы
       *[cards] Карты
    }
coach-you = Вы
coach-name = Тренер
coach-best =
    { $exact ->
        [no] Лучшее найденное
       *[yes] Идеал
    }
coach-standing =
    { $standing ->
        [ahead] Вы опередили тренера.
        [level] Вы сыграли вровень с тренером.
       *[behind] Вы отстали от тренера.
    }

coach-line =
    { $whose ->
        [best] Лучший вариант
       *[coach] Партия тренера
    }
coach-line-found = Лучший найденный вариант
coach-line-parts = Расхождение с вашей партией — на ходу { $move }.
coach-line-same = Все эти ходы сделали и вы.
coach-line-gone = Эту партию сыграл прежний тренер, и показать её нельзя.
coach-line-decline = Не сейчас
coach-line-agree = Показать
coach-line-play =
    { $playing ->
        [yes] Пауза
       *[no] Воспроизвести
    }
coach-line-leave = К вашей партии

coach-record = Против тренера
coach-record-empty = Закончите партию без помощи, и тренер сыграет тот же расклад.
coach-tally =
    { $standing ->
        [ahead] Впереди
        [level] Вровень
       *[behind] Позади
    }
coach-latest = Ваши последние партии, по порядку
coach-strip = Последние партии: впереди — { $ahead }, вровень — { $level }, позади — { $behind }.
coach-trend =
    { $way ->
        [up] Вы сыграли не хуже тренера в { $now } из { $games } последних партий, а раньше — лишь в { $before }.
        [down] Вы сыграли не хуже тренера в { $now } из { $games } последних партий, а раньше — в { $before }.
       *[same] Вы сыграли не хуже тренера в { $now } из { $games } последних партий, как и раньше.
    }
