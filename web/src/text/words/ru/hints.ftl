cause-game_won = Партия выиграна.
cause-last_card = { CAPITAL(CARD($card)) } — последняя карта.
cause-take_turns_over =
    Если снять { CARD($card, form: "acc") }, { $turned ->
        [1] откроется карта
       *[other] откроются две карты
    }.
cause-take_best_chances = Шансы выше всего, если снять { CARD($card, form: "acc") }.
cause-take_nearer_win = Можно снять { CARD($card, form: "acc") }: победа станет на карту ближе.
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
cause-draw_for_later_run = Берите из колоды: то, что можно снять сейчас, пригодится для будущей серии.
cause-draw_nothing_to_take = Снять нечего, берите из колоды.
cause-nothing_left_to_take = Колода закончилась, и снять нечего.
cause-flip_is_free = Откройте карту: вы ничего не теряете.
cause-needed_to_build = { CAPITAL(CARD($card)) } пригодится в столбцах, чтобы класть сверху другие карты.
cause-up_can_come_back = { CAPITAL(CARD($card, form: "acc")) } можно отправить в дом, а если понадобится — вернуть.
cause-back_to_make_room = Верните { CARD($card, form: "acc") } из дома: появится место для { CARD($other, form: "gen") }.
cause-back_to_help_up = Верните { CARD($card, form: "acc") } из дома: это поможет отправить туда { CARD($other, form: "acc") }.
cause-back_to_let_others_up = Верните { CARD($card, form: "acc") } из дома, чтобы туда смогли уйти другие карты.
cause-up_empties_pile = { CAPITAL(CARD($card)) } идёт в дом и освобождает столбец.
cause-up_uncovers = { CAPITAL(CARD($card)) } идёт в дом и освобождает закрытую карту.
cause-up_uncovers_waste = { CAPITAL(CARD($card)) } идёт в дом и открывает в сбросе { CARD($under, form: "acc") }.
cause-up_scores = { CAPITAL(CARD($card)) } идёт в дом: ещё одна карта в зачёт.
cause-across_empties_pile = Если переложить { CARD($card, form: "acc") }, освободится столбец для короля.
cause-across_uncovers = Если переложить { CARD($card, form: "acc") }, освободится закрытая карта.
cause-across_uncovers_waste = Если переложить { CARD($card, form: "acc") }, в сбросе откроется { CARD($under) }.
cause-across_saves_card = Переложите { CARD($card, form: "acc") }, иначе эта карта застрянет в сбросе.
cause-play_while_on_top = Сыграйте { CARD($card, form: "acc") }, пока эта карта сверху.
cause-across_frees = Если переложить { CARD($card, form: "acc") }, { CARD($under) } сможет уйти в дом.
cause-draw_leaving = Берите из колоды: { CARD($card, form: "acc") } лучше оставить на месте.
cause-draw_nothing_helps = Полезных ходов на столе нет, берите из колоды.
cause-nothing_to_gain = Оставшиеся ходы вряд ли принесут хоть одну карту.
cause-up_is_safe = { CAPITAL(CARD($card, form: "acc")) } можно смело отправить в дом: класть на эту карту ничего не придётся.
cause-look_through_stock = Берите из колоды и сначала посмотрите её всю: карты пойдут по кругу.
cause-look_before_moving = Берите из колоды и сначала посмотрите её всю: { CARD($card) } подождёт.
cause-draw_keeps_order = Берите из колоды: если сыграть { CARD($card, form: "acc") } сейчас, на следующем проходе откроются другие карты.
cause-draw_to_reach = Берите из колоды, чтобы дойти до { CARD($card, form: "gen") }.
cause-draw_past = Берите из колоды, чтобы дойти до { CARD($card, form: "gen") }. { CAPITAL(CARD($other, form: "acc")) } пока лучше не трогать.
cause-turn_over_to_reach = Пройдите колоду ещё раз, чтобы дойти до { CARD($card, form: "gen") }.
cause-across_opens_way = Если переложить { CARD($card, form: "acc") }, откроется путь другим картам.
cause-gives_home = Если переложить { CARD($card, form: "acc") }, появится место для { CARD($other, form: "gen") }.
cause-brings_in_reach = Если сыграть { CARD($card, form: "acc") }, колода сдвинется и вы дойдёте до { CARD($other, form: "gen") }.
cause-nothing_left_to_try = Тренер не видит, как открыть или собрать ещё хоть одну карту.
cause-cards_scored =
    Прогноз: { $cards ->
        [one] { $cards } карта
        [few] { $cards } карты
       *[other] { $cards } карт
    }
cause-about_cards =
    Прогноз: примерно { $cards ->
        [one] { $cards } карта
        [few] { $cards } карты
       *[other] { $cards } карт
    }
cause-wins_in_ten =
    Прогноз: { $times ->
        [one] { $times } победа
        [few] { $times } победы
       *[other] { $times } побед
    } из 10
cause-wins_almost_always = Прогноз: почти верная победа
cause-certain_win = Прогноз: верная победа
