cause-draw_misses_run =
    { CAPITAL(CARD($card)) } начинает серию в { $run ->
        [one] { $run } карту
        [few] { $run } карты
       *[other] { $run } карт
    }; взяв из колоды, вы её упустите.
cause-draw_misses_turn =
    Если снять { CARD($card, form: "acc") }, { $turned ->
        [1] откроется карта
       *[other] откроются две карты
    }; взяв из колоды, вы это упустите.
cause-draw_misses_card = { CAPITAL(CARD($card, form: "acc")) } можно снять сейчас, не тратя карту из колоды.
cause-longer_run =
    { CAPITAL(CARD($card)) } начинает серию в { $run ->
        [one] { $run } карту
        [few] { $run } карты
       *[other] { $run } карт
    }; { $other_run ->
        [1] после { CARD($other, form: "gen") } снять нечего
       *[other] { CARD($other) } — только в { $other_run }
    }.
cause-turns_more =
    { $turned ->
        [1] { CAPITAL(CARD($card)) } открывает карту, а { CARD($other) } — ни одной.
       *[other]
            { CAPITAL(CARD($card)) } открывает две карты, а { CARD($other) } — { $other_turned ->
                [0] ни одной
               *[other] только одну
            }.
    }
cause-run_turns_more =
    Серия с { CARD($card, form: "gen") } может открыть { $turned ->
        [one] { $turned } карту
        [few] { $turned } карты
       *[other] { $turned } карт
    }, а с { CARD($other, form: "gen") } — { $other_turned ->
        [0] ни одной
       *[other] только { $other_turned }
    }.
cause-harder_to_take =
    { $ways ->
        [0] Это последний шанс снять { CARD($card, form: "acc") }: подходящих карт больше нет. { CAPITAL(CARD($other, form: "acc")) } можно снять и позже.
       *[other] Карт, на которые можно снять { CARD($card, form: "acc") }, осталось всего { $ways }, а для { CARD($other, form: "gen") } — { $other_ways }.
    }
cause-more_to_follow =
    Неизвестных карт, которые могут открыться и продолжить серию: после { CARD($card, form: "gen") } — { $ways }, после { CARD($other, form: "gen") } — { $other_ways ->
        [0] ни одной
       *[other] только { $other_ways }
    }.
cause-holds_down_more =
    { CAPITAL(CARD($card)) } держит { $cards ->
        [one] { $cards } закрытую карту
        [few] { $cards } закрытые карты
       *[other] { $cards } закрытых карт
    }, а { CARD($other) } — { $other_cards ->
        [0] ни одной
       *[other] только { $other_cards }
    }.
cause-loosens_more =
    Закрытых карт в одном ходе от открытия: после { CARD($card, form: "gen") } — { $cards }, после { CARD($other, form: "gen") } — { $other_cards ->
        [0] ни одной
       *[other] только { $other_cards }
    }.
cause-leaves_more_draws =
    Неизвестных карт, которые начнут новую серию: после { CARD($card, form: "gen") } — { $ways }, после { CARD($other, form: "gen") } — { $other_ways ->
        [0] ни одной
       *[other] только { $other_ways }
    }.
cause-keeps_for_run =
    Позже { CARD($card) } может войти в серию в { $later ->
        [one] { $later } карту
        [few] { $later } карты
       *[other] { $later } карт
    }, а сейчас { $run ->
        [1] продолжить нечем
       *[other] начинает серию только в { $run }
    }.
cause-can_wait =
    Серия с { CARD($card, form: "gen") } ничего не откроет, а позже эта карта может связать в серию { $ways ->
        [one] { $ways } неизвестную карту
        [few] { $ways } неизвестные карты
       *[other] { $ways } неизвестных карт
    }.
cause-draw_buries_up = { CAPITAL(CARD($card)) } может уйти в дом сейчас; новая карта из колоды этому помешает.
cause-draw_buries_build = { CAPITAL(CARD($card, form: "acc")) } можно сейчас положить на { CARD($under, form: "acc") }; новая карта из колоды этому помешает.
cause-draw_buries_king = { CAPITAL(CARD($card)) } может сейчас занять пустой столбец; новая карта из колоды этому помешает.
cause-draw_buries_home = { CAPITAL(CARD($card)) } даст место для { CARD($other, form: "gen") }, и откроется карта; новая карта из колоды этому помешает.
cause-draw_buries_two = Сейчас можно сыграть { CARD($card, form: "acc") }, а следом { CARD($under, form: "acc") }; новая карта из колоды закроет обе карты.
cause-draw_loses_reach = { CAPITAL(CARD($card, form: "acc")) } можно сыграть сейчас, а на следующем проходе эта карта наверх не выйдет.
cause-makes_way = Если переложить { CARD($card, form: "acc") }, появится место для { CARD($other, form: "gen") }; новая карта из колоды этому помешает.
cause-uncover_first = Если переложить { CARD($card, form: "acc") }, откроется карта; взяв сначала из колоды, вы закроете { CARD($other, form: "acc") }, так её и не увидев.
cause-flip_first = Открыть карту ничего не стоит; взяв сначала из колоды, вы вслепую закроете { CARD($other, form: "acc") }.
cause-uncovers_instead = Ход { CARD($card, form: "ins") } открывает карту, а ход { CARD($other, form: "ins") } — нет.
cause-deeper_pile = Закрытых карт под { CARD($card, form: "ins") } — { $down }, а под { CARD($other, form: "ins") } — только { $other_down }.
cause-covers_ready = { CAPITAL(CARD($card)) } закроет { CARD($under, form: "acc") }, а эта карта может уйти в дом.
cause-covers_sooner = { CAPITAL(CARD($card)) } закроет { CARD($under, form: "acc") }, а эта карта ближе к дому.
cause-takes_home = { CAPITAL(CARD($card)) } займёт единственное свободное место для { CARD($other, form: "gen") }.
cause-takes_space = { CAPITAL(CARD($card)) } займёт единственный пустой столбец, который нужен для { CARD($other, form: "gen") }.
cause-empties_for_nothing = { CAPITAL(CARD($card)) } закроет { CARD($under, form: "acc") } ради пустого столбца, которого не ждёт ни один король.
cause-keeps_home = Если оставить { CARD($card, form: "acc") } в столбце, будет куда положить { CARD($other, form: "acc") }.
cause-keeps_home_for_unseen =
    Если оставить { CARD($card, form: "acc") } в столбце, будет куда положить { RANK($rank, form: "acc") } { $colour ->
        [red] красной
       *[black] чёрной
    } масти.
cause-may_be_home = Для { CARD($other, form: "gen") } ещё нужно место, и его даст { CARD($card) }, если не уйдёт в дом.
cause-comes_round = { CAPITAL(CARD($card)) } ещё вернётся. Сейчас эта карта закроет { CARD($under, form: "acc") } и ничем не поможет столбцам.
cause-shifts_stock = Если сыграть { CARD($card, form: "acc") }, колода сдвинется и до { CARD($other, form: "gen") } будет не добраться.
cause-shifts_unseen =
    Если сыграть { CARD($card, form: "acc") }, колода сдвинется навсегда, а вы ещё не видели в ней { $cards ->
        [one] { $cards } карту
        [few] { $cards } карты
       *[other] { $cards } карт
    }.
cause-stock_unseen = В колоде есть карты, которых вы ещё не видели: { $cards }.
cause-better_odds = Одной картой этого не объяснить, но с учётом всех возможных раскладов этот ход выгоднее.
chances-win = { $percent } побед
chances-cards = { $cards } карты
chances-beside =
    { $rival ->
        [draw] Прогноз: { $better } против { $worse }, если взять из колоды
       *[card] Прогноз: { $better } против { $worse }, если сыграть { CARD($card, form: "acc") }
    }
mistake-name =
    { $kind ->
        [missed_card] Пропущенная карта
        [short_run] Серия покороче
        [left_covered] Карты остались закрытыми
        [spent_card] Карта сыграна слишком рано
        [up_too_soon] Слишком рано в дом
        [blocked] Помеха другой карте
        [stock_order] Сбит порядок колоды
        [stopped_early] Ранняя остановка
       *[other] Спорные случаи
    }
mistake-advice =
    { $kind ->
        [missed_card] Прежде чем брать из колоды, ещё раз поищите карту, которую можно сыграть.
        [short_run] Если можно снять две карты, сначала посчитайте серию от каждой.
        [left_covered] Выбирайте ход, который открывает карты или ведёт туда, где закрытых больше.
        [spent_card] Сначала снимайте труднодоступные карты, а связующие берегите.
        [up_too_soon] Прежде чем отправить карту в дом, проверьте, не нужна ли она младшей.
        [blocked] Прежде чем накрыть карту, проверьте, кому ещё она нужна и не пора ли ей в дом.
        [stock_order] Каждая карта, сыгранная из сброса, меняет то, какие карты откроются на следующем проходе.
        [stopped_early] Прежде чем завершить партию, пролистайте колоду и осмотрите все столбцы.
       *[other] Общей причины у них нет: сравните шансы в разборе.
    }
