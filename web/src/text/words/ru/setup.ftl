setup-title = Помощь с любой партией
setup-offer = Не сходится пасьянс в другом приложении или на настоящих картах? Покажите тренеру карты, которые видите.
setup-open = Разложить стол
setup-picture = Ваш стол: { GAME($game) }
setup-places = Место на столе
setup-cards = Карта в этой стопке
setup-card = { CAPITAL(CARD($card)) }
setup-place =
    { $which ->
        [top] { PILE($pile) }, верхняя карта
        [up] { PILE($pile) }, открытая карта { $number }
        [down] { PILE($pile) }, закрытая карта { $number }
        [card] { PILE($pile) }, карта { $number }
       *[none] { PILE($pile) }
    }
setup-place-peak = ряд { $row }, карта { $number }
setup-holds =
    { CAPITAL($place) }: { $card ->
        [unknown] неизвестно
        [empty] пусто
       *[named] { CARD($card) }
    }.
setup-choose = Выберите карту: { $place }
setup-ready = Можно спросить тренера
setup-about = Партия уже идёт? Выберите стопку на столе, чтобы изменить её. Закрытые карты можно не называть.
setup-count =
    { $of ->
        [down] закрытых
        [up] открытых
        [stock] в колоде
       *[foundation] в доме
    }
setup-counted = { CAPITAL($name) }: { $count }.
setup-fewer = На одну меньше
setup-more = На одну больше
setup-gone = Эта карта снята
setup-put-back = Вернуть эту карту
setup-forget = Не называть эту карту
setup-undo = Отмена
setup-clear = Новый стол
setup-ask = Спросить тренера
setup-used = { CAPITAL(CARD($card)) } уже на столе.
setup-no-place = Сначала выберите карту на столе.
setup-name-first = Тренеру нужны все открытые карты.
setup-none-to-spare = Свободной карты для этого нет.
along-coach = Ход тренера
along-solver = Лучший ход
along-thinking = Думаем…
along-move = { CAPITAL($move) }
along-odds = { CAPITAL($odds) }.
along-stop = Остановитесь
along-won = Партия выиграна
along-which = Какая карта открылась: { $place }?
along-follow = Ход сделан
along-edit = Изменить стол
along-verdict =
    { $verdict ->
        [winnable] Эту партию можно выиграть.
        [unwinnable]
            { $exact ->
                [yes]
                    Эту партию не выиграть; собрать можно самое большее { $cards ->
                        [one] { $cards } карту
                        [few] { $cards } карты
                       *[other] { $cards } карт
                    }.
               *[no] Эту партию не выиграть.
            }
        [unknown] Слишком трудно сказать, можно ли выиграть.
       *[waiting] Проверяем, можно ли выиграть…
    }
along-use-line = Лучшие ходы
along-use-coach = Ходы тренера
along-practise = Потренироваться
