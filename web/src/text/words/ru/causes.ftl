unknown-cause = Не получилось ({ $code }).
cause-already_won = Партия уже выиграна.
cause-not_in_this_game = В игре «{ GAME($game) }» такого хода нет.
cause-stock_finished = Пройти колоду ещё раз нельзя.
cause-not_in_play = Среди открытых карт на столе нет { CARD($card, form: "gen") }.
cause-not_neighbour = { CAPITAL(CARD($card, form: "acc")) } нельзя положить на { CARD($waste, form: "acc") }: нужна карта на одну старше или младше.
cause-under_waste = Из сброса можно взять только верхнюю карту.
cause-under_foundation = Из дома можно взять только верхнюю карту.
cause-covered = Сначала уберите карты с { CARD($card, form: "gen") }.
cause-already_there = { CAPITAL(CARD($card)) } уже там.
cause-out_of_turn = В дом { SUIT($suit) } сейчас нужно положить { RANK($rank, form: "acc") }.
cause-needs_king = В пустой столбец можно положить только короля.
cause-needs_flip = Сначала откройте верхнюю карту столбца { $pile }.
cause-does_not_build =
    На { CARD($top, form: "acc") } можно положить только { RANK($rank, form: "acc") } { $colour ->
        [red] красной
       *[black] чёрной
    } масти.
cause-ace_takes_nothing = На туза ничего положить нельзя.
cause-not_in_klondike = В «Косынке» такого хода нет.
cause-nothing_to_draw = И колода, и сброс пусты.
cause-nothing_to_flip = Наверху столбца { $pile } нет закрытой карты.
cause-cards_unnamed =
    { $count ->
        [1] Сначала назовите открытую карту.
       *[other] Сначала назовите открытые карты.
    }
cause-best_over_guesses = Это лучший ход, если не знать всего сброса.
cause-card_twice = { CAPITAL(CARD($card)) } встречается на столе дважды.
cause-on_foundation_too = { CAPITAL(CARD($card)) } уже в доме и не может быть где-то ещё.
cause-broken_run = В столбце { $pile } нельзя класть { CARD($card, form: "acc") } на { CARD($under, form: "acc") }: карты идут по убыванию, чередуя цвет.
cause-too_many_face_down =
    { $most ->
        [0] В столбец { $pile } закрытые карты не сдают.
       *[other]
            В столбец { $pile } сдают только { $most ->
                [one] { $most } закрытую карту
                [few] { $most } закрытые карты
               *[other] { $most } закрытых карт
            }.
    }
cause-pile_too_long = В столбце { $pile } больше открытых карт, чем в ряду от короля до туза.
cause-foundation_too_high = В доме { SUIT($suit) } больше 13 карт.
cause-too_few_cards = Карт на столе: { $count } из 52. Не хватает: { $by }.
cause-too_many_cards = Карт на столе: { $count }. Лишних: { $by }.
cause-too_many_to_draw = Вне стола остаётся карт: { $count }, а в колоде их бывает не больше { $most }.
cause-covered_card_gone = Карта не могла уйти, пока на ней лежит другая.
cause-wrong_layout = Это стол другой игры.
cause-not_a_table = Этот текст не описывает стол этой игры.
cause-table_is_won = Эта партия уже выиграна, играть нечего.
cause-impossible_table = { $why }
cause-cards_unknown = Решателю нужны все карты. Неизвестных: { $count }.
cause-not_a_card = «{ $text }» — не карта. Пишите карты так: 7H или TS.
cause-not_a_move = «{ $text }» — не ход.
cause-not_a_pile = «{ $text }» — не стопка.
cause-not_a_deal_number = «{ $text }» — не номер расклада. Нужно целое число от 1 до { $most }.
cause-not_a_game = Игры «{ $text }» у нас нет.
cause-not_a_server_seed = Сид сервера должен состоять из 64 шестнадцатеричных цифр.
cause-not_a_commitment = Отпечаток должен состоять из 64 шестнадцатеричных цифр.
cause-seed_too_long =
    Предел для сида — { $most ->
        [one] { $most } байт
        [few] { $most } байта
       *[other] { $most } байт
    }, а в этом { $bytes }.
cause-not_a_deck =
    { $count ->
        [52] В раскладе каждая из 52 карт встречается один раз.
       *[other] В раскладе 52 карты, а здесь { $count }.
    }
deck-repeated =
    { $card } встречается { $times ->
        [one] { $times } раз
        [few] { $times } раза
       *[other] { $times } раз
    }.
deck-missing = Не хватает: { $cards }.
deck-missing-many = Не хватает карт: { $count }.
cause-unknown_form = Такой записи расклада Jackpeak не знает. Он читает JSON Solvitaire и lonelybot, столы PySolFC, Klondike-Solver, MinimalKlondike и sigoden/klondike, 156 цифр Klondike-Solver, схему «Трёх вершин» и 52 карты по столбцам или по рядам. Карты из другой программы, записанные в одну строку, могут прочитаться как другой расклад.
cause-no_deals = Раскладов не найдено. Jackpeak читает JSON Solvitaire и lonelybot, столы PySolFC, Klondike-Solver, MinimalKlondike и sigoden/klondike, 156 цифр Klondike-Solver, схему «Трёх вершин» и 52 карты по столбцам или по рядам.
cause-several_deals = Здесь больше одного расклада. Запишите каждый на отдельной строке.
cause-form_of_other_game =
    { $form ->
        [picture] Это схема «Трёх вершин». Сначала выберите эту игру.
       *[other] Это расклад для игры «Косынка» или «Джекпот Вегас». Сначала выберите одну из них.
    }
cause-lists_without_keys = У этих списков нет названий, и неясно, с какого конца берётся колода. Нужен весь файл в том виде, как его записала программа.
cause-broken_json = JSON повреждён в строке { $line }, или стопка там не является списком карт.
cause-joined_board = В этой записи PySolFC потеряны переводы строк. Вставьте её как есть, по стопке на строку.
cause-card_count = В раскладе 52 карты вместе с неизвестными, а здесь { $count }.
cause-pile_count = На столе 7 столбцов, а здесь { $count }.
cause-face_down_on_top = В столбце { $pile } закрытая карта лежит на открытой.
cause-digit_count = В цифровой записи 156 цифр, по три на карту, а здесь { $count }.
cause-not_card_digits = { $text } — не карта: нужен ранг от 01 до 13, затем масть от 1 до 4.
cause-picture_stock = На схеме «Трёх вершин» под вершинами идёт одна карта сброса, затем колода из 23 карт.
cause-green_felt_number = Jackpeak не читает номера партий Green Felt. Вставьте сами карты или введите стол в разделе «Помощь с любой партией».
cause-columns_out_of_line = У столбцов этого стола пропали пробелы. Вставьте его без изменений, вместе с буквами.
cause-unplayable_move = Ход { $text } в этом раскладе невозможен.
cause-passed_over = В этом тексте нет расклада, он пропущен.
cause-deal_in_comment = Это комментарий, поэтому его расклад пропущен.
cause-other_draw = В тексте карты берут по { $draw }, а у вас выбрана другая игра.
cause-line_too_long = Строка { $line } слишком длинная для расклада.
cause-too_many_bad_lines =
    Чтение остановлено: { $most ->
        [one] { $most } строка
        [few] { $most } строки
       *[other] { $most } строк
    } подряд без раскладов.
cause-too_many_empty_lines =
    Чтение остановлено: { $most ->
        [one] { $most } пустая строка
        [few] { $most } пустые строки
       *[other] { $most } пустых строк
    }.
cause-nothing_to_undo = Отменять нечего.
cause-undo_too_far = Отменить можно только последний ход, и только если он не открыл карту.
cause-no_undo = В «Трёх вершинах» отмена есть только на тренировке.
cause-too_many_steps =
    Предел для партии — { $most ->
        [one] { $most } шаг
        [few] { $most } шага
       *[other] { $most } шагов
    }. Завершите её, чтобы играть дальше.
cause-stale_step = Партия за это время изменилась.
cause-paused = Игра на паузе.
cause-game_over = Партия окончена.
cause-not_over = Партия ещё не окончена.
cause-no_such_bet = Ставки { MONEY($pence) } нет.
cause-no_such_limit = Время на партию — от 1 до { $most } с, а не { $seconds }.
cause-no_such_amount = Сумма указывается в фунтах, от 0.01 до 1 000 000, например 100 или 2.50.
cause-low_balance = Ставка { MONEY($bet) } больше вашего баланса: { MONEY($balance) }.
cause-refill_not_needed = Пополнить баланс можно, когда не хватает на наименьшую ставку. У вас { MONEY($balance) }.
cause-no_player = Вы не вошли.
cause-no_game = У вас нет такой партии.
cause-unfinished_game = Сначала доиграйте или завершите партию в игре «{ GAME($game) }».
cause-stale_commitment = За это время была сдана другая партия. Попробуйте ещё раз.
cause-key_reused = Что-то перепуталось. Попробуйте ещё раз.
cause-bad_key = Что-то пошло не так. Обновите страницу и попробуйте ещё раз.
cause-practice_only = Это доступно только на тренировке.
cause-not_relaxable = Игра без спешки есть только в «Трёх вершинах» без ограничения времени.
cause-no_puzzle = На этом ходу задачи нет.
cause-no_chores = Отправлять карты в дом можно только в играх «Косынка» и «Джекпот Вегас».
cause-takes_no_limit = В игре «{ GAME($game) }» нет ограничения времени.
cause-takes_no_bet = В игре «{ GAME($game) }» нет ставок.
cause-takes_no_passes = В игре «{ GAME($game) }» число проходов не выбирают.
cause-passes_not_offered = «Косынки» с таким числом проходов ({ $passes }) нет.
cause-daily_takes_no_passes = В раскладе дня число проходов не ограничено.
cause-passes_twice = Название игры и число проходов не совпадают.
cause-never_winnable = В игре «{ GAME($game) }» расклад всегда случайный.
cause-winnable_practice = Выберите либо решаемую партию в зачёт, либо тренировку.
cause-not_a_marathon = Марафон бывает только в игре «Три вершины», а расклады и время в нём заданы.
cause-retry_of_other_game = Это партия не из игры «{ GAME($game) }».
cause-no_such_grade = Расклад бывает лёгким, средним или трудным.
cause-not_a_date = На эту дату нет расклада дня.
cause-day_not_begun = Этот день ещё не наступил. Проверьте дату на устройстве.
cause-page_size =
    Предел для страницы — { $most ->
        [one] { $most } строка
        [few] { $most } строки
       *[other] { $most } строк
    }.
cause-no_winnable_deal = Не удалось быстро найти решаемый расклад. Попробуйте ещё раз.
cause-game_damaged = Партия повреждена. Если она не была закончена, ставка возвращена.
cause-hints_off = Здесь в партиях со ставкой советы отключены.
cause-busy = Сервер занят. Попробуйте чуть позже.
cause-search_failed = Не получилось. Попробуйте ещё раз.
cause-disk_full =
    { DOOR() ->
        [site] В браузере кончилось место, и это не сохранилось. Освободите место на устройстве и попробуйте ещё раз.
       *[program] Диск заполнен. Ничего не изменилось.
    }
cause-damaged = Сохранённые партии повреждены. Ничего не изменилось.
cause-unavailable = Ваши партии сейчас недоступны.
cause-storage_forbidden = Браузер не даёт Jackpeak хранить ваши партии. Разрешите хранить данные сайта или выйдите из приватного режима.
cause-data_too_new = Ваши партии сохранены более новой версией Jackpeak и остались нетронутыми. Обновите страницу, чтобы перейти на эту версию.
cause-malformed = Что-то пошло не так. Обновите страницу и попробуйте ещё раз.
cause-not_found = По этому адресу ничего нет.
cause-wrong_method = Что-то пошло не так. Обновите страницу и попробуйте ещё раз.
cause-too_large = Запрос слишком велик.
cause-too_slow = Отправка заняла слишком много времени. Попробуйте ещё раз.
cause-foreign = По этому адресу играть в Jackpeak нельзя.
cause-other_user = Эти партии принадлежат другому пользователю компьютера. Запустите Jackpeak сами, чтобы играть в свои.
cause-needs_https = Откройте Jackpeak по адресу { $url }.
cause-rate_limited =
    Слишком часто. Попробуйте через { $seconds ->
        [one] { $seconds } секунду
        [few] { $seconds } секунды
       *[other] { $seconds } секунд
    }.
cause-too_many_searches = Тренеру нужна передышка. Попробуйте чуть позже.
cause-too_many_connections = Сервер сейчас переполнен. Попробуйте чуть позже.
cause-no_accounts = Этот Jackpeak рассчитан на одного игрока, аккаунтов в нём нет.
cause-other_player = В этом браузере теперь другой игрок, поэтому ничего не сделано.
cause-name_taken = Это имя занято.
cause-name_looks_alike = Это имя слишком похоже на «{ $name }», а оно уже занято.
cause-already_named = У вас уже есть имя.
cause-wrong_password = Неверное имя или пароль.
cause-name_length = Длина имени — от { $least } до { $most } символов.
cause-password_length = Длина пароля — от { $least } до { $most } символов.
cause-name_invisible = В имени не может быть невидимых символов.
cause-name_reserved = Это имя зарезервировано. Выберите другое.
cause-name_no_letter = В имени нужна буква или цифра.
cause-not_named = Сначала сохраните имя и пароль.
cause-not_your_password = Неверный пароль.
cause-bad_link = Ссылка для входа уже использована или устарела. Попросите новую.
cause-save_too_large = Файл слишком велик для сохранения Jackpeak. Ничего не изменилось.
cause-save_too_new = Файл сохранён более новой версией Jackpeak. Обновите игру, чтобы загрузить его. Ничего не изменилось.
cause-not_a_save = Это не файл сохранения Jackpeak. Ничего не изменилось.
cause-save_damaged = Файл сохранения повреждён. Ничего не изменилось.
cause-shared_house = На общем сервере нельзя загрузить файл или начать с нуля.
cause-moves_without_digits = Ходы после -M выполняются, только если цифры расклада стоят в той же командной строке.
