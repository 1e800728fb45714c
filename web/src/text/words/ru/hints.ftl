cause-game_won = Вы выиграли.
cause-last_card = { CAPITAL(CARD($card)) } — последняя карта.
cause-take_turns_over =
    Снимите { CARD($card, form: "acc") }: { $turned ->
        [1] откроется карта
       *[other] откроются две карты
    }.
cause-take_best_chances = Лучше всего снять { CARD($card, form: "acc") }.
cause-take_nearer_win = Снимите { CARD($card, form: "acc") }: будет на карту меньше.
cause-starts_run =
    { CAPITAL(CARD($card)) } начинает серию из { $run ->
        [one] { $run } карты
        [few] { $run } карт
       *[other] { $run } карт
    }.
cause-starts_run_turning =
    { CAPITAL(CARD($card)) } начинает серию из { $run ->
        [one] { $run } карты
        [few] { $run } карт
       *[other] { $run } карт
    }, которая откроет новую карту.
cause-draw_for_later_run = Берите из колоды, а подходящие карты приберегите для будущей серии.
cause-draw_nothing_to_take = Снять нечего, берите из колоды.
cause-nothing_left_to_take = Колода закончилась, и снять нечего.
cause-flip_is_free = Откройте карту: вы ничего не теряете.
cause-needed_to_build = { CAPITAL(CARD($card)) } пригодится в столбцах, чтобы класть сверху другие карты.
cause-up_can_come_back = { CAPITAL(CARD($card, form: "acc")) } можно отправить в дом, а если понадобится — вернуть.
cause-back_to_make_room = Верните { CARD($card, form: "acc") } из дома: появится место для { CARD($other, form: "gen") }.
cause-back_to_help_up = Верните { CARD($card, form: "acc") } из дома: это поможет отправить туда { CARD($other, form: "acc") }.
cause-back_to_let_others_up = Верните { CARD($card, form: "acc") } из дома, чтобы туда смогли уйти другие карты.
cause-up_empties_pile = Отправьте { CARD($card, form: "acc") } в дом: освободится столбец.
cause-up_uncovers = Отправьте { CARD($card, form: "acc") } в дом: откроется карта.
cause-up_uncovers_waste =
    Отправьте { CARD($card, form: "acc") } в дом, чтобы добраться до { CARD($under, form: "gen") }.
cause-up_scores = Отправьте { CARD($card, form: "acc") } в дом.
cause-across_empties_pile = Переложите { CARD($card, form: "acc") }: освободится место для короля.
cause-across_uncovers = Переложите { CARD($card, form: "acc") }: откроется карта.
cause-across_uncovers_waste =
    Сыграйте { CARD($card, form: "acc") }, чтобы добраться до { CARD($under, form: "gen") }.
cause-across_saves_card = Переложите { CARD($card, form: "acc") }, иначе эта карта застрянет в сбросе.
cause-play_while_on_top = Сыграйте { CARD($card, form: "acc") }, пока эта карта сверху.
cause-across_frees = Переложите { CARD($card, form: "acc") }, и { CARD($under) } сможет уйти в дом.
cause-draw_leaving = Оставьте { CARD($card, form: "acc") } на месте и берите из колоды.
cause-draw_nothing_helps = Полезных ходов на столе нет, берите из колоды.
cause-nothing_to_gain = Собрать ещё хоть одну карту вряд ли получится.
cause-up_is_safe = { CAPITAL(CARD($card, form: "acc")) } можно смело отправить в дом.
cause-look_through_stock = Сначала посмотрите всю колоду. Она пойдёт по кругу.
cause-look_before_moving = { CAPITAL(CARD($card)) } подождёт. Сначала посмотрите всю колоду.
cause-draw_keeps_order = Берите из колоды: если сыграть { CARD($card, form: "acc") } сейчас, на следующем проходе откроются другие карты.
cause-draw_to_reach = Берите из колоды, чтобы дойти до { CARD($card, form: "gen") }.
cause-draw_past =
    Пока не трогайте { CARD($other, form: "acc") } и берите из колоды до
    { CARD($card, form: "gen") }.
cause-turn_over_to_reach = Пройдите колоду ещё раз, чтобы дойти до { CARD($card, form: "gen") }.
cause-across_opens_way = Переложите { CARD($card, form: "acc") }, чтобы открыть путь другим картам.
cause-gives_home =
    Сыграйте { CARD($card, form: "acc") }: сверху можно будет положить
    { CARD($other, form: "acc") }.
cause-brings_in_reach = Сыграйте { CARD($card, form: "acc") }, и из колоды выйдет { CARD($other) }.
cause-nothing_left_to_try = Похоже, больше не открыть и не собрать ни одной карты.
cause-cards_scored =
    Вы собрали { $cards ->
        [one] { $cards } карту
        [few] { $cards } карты
       *[other] { $cards } карт
    }
cause-about_cards =
    Всего вы соберёте примерно { $cards ->
        [one] { $cards } карту
        [few] { $cards } карты
       *[other] { $cards } карт
    }
cause-wins_in_ten = Ваши шансы на победу — примерно { $times } из 10
cause-wins_almost_always = Вы почти наверняка выиграете
cause-certain_win = Победа у вас в кармане
