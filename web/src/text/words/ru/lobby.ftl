app-refused = Сейчас Jackpeak не может вас принять
app-no-cookies = Чтобы узнавать вас, Jackpeak нужны cookie. Разрешите их для этого сайта и обновите страницу.
app-missing = Такой страницы нет
app-missing-detail = Возможно, в адресе опечатка.
app-broken = Страница не загрузилась
app-broken-detail =
    { DOOR() ->
        [site] Проверьте подключение к сети и обновите страницу.
       *[program] Проверьте, что Jackpeak запущен, и обновите страницу.
    }
screen-main = Разделы
screen-play = Игры
screen-practice = Тренировка
screen-history = История
screen-statistics = Итоги
screen-scores = Рекорды
screen-statement = Выписка
screen-balance = Баланс
screen-account = Аккаунт
screen-settings = Настройки
screen-draw = Сдача в «Косынке»
screen-passes = Проходы колоды
screen-any-passes = Проходы без лимита
screen-deal = Вид расклада
screen-deal-name =
    { $grade ->
        [easy] Решаемый: лёгкий
        [medium] Решаемый: средний
        [hard] Решаемый: трудный
       *[none] Случайный расклад
    }
screen-limit = Время на партию
screen-relaxed = Без спешки
screen-title = { $title } · Jackpeak
lobby-title = Выберите игру
lobby-out-of-money = Игровые деньги закончились.
lobby-tripeaks = Разберите три вершины на время
lobby-vegas = Один проход. Выигрыш за каждую карту.
lobby-klondike = Классика. Спешить некуда.
lobby-choose-klondike = Изменить вид игры
lobby-jackpot = Джекпот
lobby-play-money = Деньги игровые: их нельзя ни купить, ни вывести.
lobby-fair-deals = Честная раздача
lobby-credits = Благодарности
lobby-refill = Взять ещё { MONEY($pence) }
lobby-resume-practice = Продолжить тренировку: { GAME($game) }
lobby-waiting = Партия ждёт вас
lobby-play = Играть
lobby-resume = Продолжить
lobby-play-game = Играть: { GAME($game) }
lobby-resume-game = Продолжить: { GAME($game) }
lobby-play-named = Играть: { $name }
lobby-resume-named = Продолжить: { $name }
lobby-daily-place = { PLACE($place) } место из { $players }
lobby-play-daily = Сыграть расклад дня: { GAME($game) }
lobby-winners = Сорвали джекпот
lobby-won-with-hints = { $day }, с советами
lobby-no-winners = Пока никто. Выиграйте в «Джекпот Вегас», и он ваш.
welcome-rules = Правила
welcome-scores = Рекорды
welcome-play = Играть
welcome-resume = Продолжить
welcome-waiting = Партия ждёт вас
welcome-lobby = Главная
welcome-practice = Тренировка
