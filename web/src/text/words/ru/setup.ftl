setup-title = Помощь с любой партией
setup-offer = Не сходится пасьянс в другом приложении или на настоящих картах? Покажите тренеру карты, которые видите.
setup-open = Разложить стол

setup-rules = Правила и цель
setup-rules-done = Готово
setup-pass = Проход { $pass }
setup-which-pass = Текущий проход
setup-places = Место на столе
setup-cards = Какую карту назвать
setup-card = { CAPITAL(CARD($card)) }
setup-place =
    { $which ->
        [top] { PILE($pile) }, верхняя карта
        [under] { PILE($pile) }, карта { $number } сверху
        [down] { PILE($pile) }, закрытая карта { $number }
       *[card] { PILE($pile) }, карта { $number }
    }
setup-place-peak = ряд { $row }, карта { $number }
setup-holds =
    { CAPITAL($place) }: { $card ->
        [unknown] неизвестно
        [empty] пусто
       *[named] { CARD($card) }
    }.
setup-choose = Выберите карту: { $place }
setup-ask-pile =
    { CAPITAL(PILE($pile)) }: { $end ->
        [yes] последняя карта ряда
       *[no] первая открытая карта
    }
setup-ask-about =
    { $about ->
        [foundations] Что лежит в домах?
        [suits] Какие из этих карт у вас?
       *[stock] Сколько карт в колоде?
    }
setup-face-down =
    { $end ->
        [yes] Карта одна? Укажите число закрытых:
       *[no] Закрытых карт под ней:
    }
setup-run-tip = Для ряда достаточно первой и последней карты.
setup-foundations-tip = Нажмите верхнюю карту каждого дома.
setup-peaks-tip = Нужны только открытые карты. Нажмите место на столе, чтобы перейти к нему.
setup-stock-tip = Считайте только те, что ещё не взяты. Остальные лежат в сбросе.
setup-typing = Можно и с клавиатуры: 7h — карта, 3 и Enter — число, Enter — дальше.
setup-dealt = Новый расклад, ходов не было
setup-key =
    { $key ->
        [empty] Пусто
        [gone] Карта снята
        [unknown] Не знаю
        [alone] Только эта карта
       *[done] Больше нет
    }
setup-ready = Можно спросить тренера
setup-wrong = Что-то не сходится
setup-about = Нажмите любую часть стола, чтобы изменить её.
setup-name-hidden = Назвать закрытые карты
setup-undo = Отмена
setup-clear = Новый стол
setup-ask = Спросить тренера
setup-used = { CAPITAL(CARD($card)) } уже на столе.
setup-not-there = { CAPITAL(CARD($card)) } не может там лежать.

goal-title = Цель
goal-figure =
    { $figure ->
        [most] Не больше
        [least] Не меньше
        [by_move] К ходу
        [count] Сколько карт
        [rank] Достоинство
        [peak] Вершина
       *[card] Карта
    }
goal-peak =
    { $peak ->
        [1] Левая вершина
        [2] Средняя вершина
       *[3] Правая вершина
    }
goal-earlier-run = Прошлых серий на столе не видно. Если серия уже собрана, выберите «{ $goal }».
goal-so-far =
    { $counted ->
        [points] Уже набрано очков
        [run] Текущая серия
        [taken] Уже снято карт
       *[moves] Уже сделано ходов
    }

along-coach = Ход тренера
along-solver = Лучший ход
along-thinking = Думаем…
along-move = { CAPITAL($move) }
along-odds = { CAPITAL($odds) }.
along-stop = Остановитесь
along-won = Партия выиграна
along-which = Какая карта открылась: { $place }?
along-used = { CAPITAL(CARD($card)) } уже на столе. Если это ошибка, исправьте её карандашом.
along-unseen = Мне не видно
along-blind = Тренеру нужна видимая карта в сбросе.
along-follow = Ход сделан
along-else = Другой ход
along-what-else = Какой ход вы сделали?
along-else-tip = Карты можно двигать и прямо на столе.
along-correct = Исправить карту
along-which-wrong = Какая карта неверна?
along-really = Не { CARD($card) }? Выберите верную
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
