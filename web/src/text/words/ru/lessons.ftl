cause-draw_misses_run =
    { CAPITAL(CARD($card)) } начинает серию из { $run ->
        [one] { $run } карты
        [few] { $run } карт
       *[other] { $run } карт
    }; взяв из колоды, вы упустите эту серию.
cause-draw_misses_turn =
    Если снять { CARD($card, form: "acc") }, { $turned ->
        [1] откроется карта
       *[other] откроются две карты
    }; взяв из колоды, вы это упустите.
cause-draw_misses_card = { CAPITAL(CARD($card, form: "acc")) } можно снять сейчас, не тратя карту из колоды.
cause-longer_run =
    { CAPITAL(CARD($card)) } начинает серию из { $run ->
        [one] { $run } карты
        [few] { $run } карт
       *[other] { $run } карт
    }, а { $other_run ->
        [1] после { CARD($other, form: "gen") } снять нечего
       *[other] { CARD($other) } — только из { $other_run }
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
    Серия от { CARD($card, form: "gen") } может открыть { $turned ->
        [one] { $turned } карту
        [few] { $turned } карты
       *[other] { $turned } карт
    }, а от { CARD($other, form: "gen") } — { $other_turned ->
        [0] ни одной
       *[other] только { $other_turned }
    }.
cause-harder_to_take =
    { $ways ->
        [0] Это последний шанс снять { CARD($card, form: "acc") }: подходящих карт больше нет. { CAPITAL(CARD($other, form: "acc")) } можно снять и позже.
       *[other] Карт, на которые можно положить { CARD($card, form: "acc") }, осталось всего { $ways }, а для { CARD($other, form: "gen") } — { $other_ways }.
    }
cause-more_to_follow =
    После { CARD($card, form: "gen") } серию { $ways ->
        [one] может продолжить { $ways } неизвестная карта
        [few] могут продолжить { $ways } неизвестные карты
       *[other] могут продолжить { $ways } неизвестных карт
    }, а после { CARD($other, form: "gen") } — { $other_ways ->
        [0] ни одна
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
    Если снять { CARD($card, form: "acc") }, останется один ход до { $cards ->
        [one] { $cards } закрытой карты
        [few] { $cards } закрытых карт
       *[other] { $cards } закрытых карт
    }, а если { CARD($other, form: "acc") } — { $other_cards ->
        [0] ни до одной
       *[other] только до { $other_cards }
    }.
cause-leaves_more_draws =
    После { CARD($card, form: "gen") } новую серию { $ways ->
        [one] может начать { $ways } неизвестная карта
        [few] могут начать { $ways } неизвестные карты
       *[other] могут начать { $ways } неизвестных карт
    }, а после { CARD($other, form: "gen") } — { $other_ways ->
        [0] ни одна
       *[other] только { $other_ways }
    }.
cause-keeps_for_run =
    Если приберечь { CARD($card, form: "acc") }, позже может выйти серия из { $later ->
        [one] { $later } карты
        [few] { $later } карт
       *[other] { $later } карт
    }, а сейчас { $run ->
        [1] продолжить нечем
       *[other] — только из { $run }
    }.
cause-can_wait =
    Серия от { CARD($card, form: "gen") } ничего не откроет, а позже эта карта может связать в серию { $ways ->
        [one] { $ways } неизвестную карту
        [few] { $ways } неизвестные карты
       *[other] { $ways } неизвестных карт
    }.
cause-draw_buries_up = { CAPITAL(CARD($card)) } может уйти в дом сейчас; если взять из колоды, эта карта застрянет в сбросе.
cause-draw_buries_build = { CAPITAL(CARD($card, form: "acc")) } можно сейчас положить на { CARD($under, form: "acc") }; если взять из колоды, { CARD($card) } застрянет в сбросе.
cause-draw_buries_king = { CAPITAL(CARD($card)) } может сейчас занять пустой столбец; если взять из колоды, эта карта застрянет в сбросе.
cause-draw_buries_home = Если сыграть { CARD($card, form: "acc") }, будет куда переложить { CARD($other, form: "acc") } и откроется карта; если взять из колоды, { CARD($card) } застрянет в сбросе.
cause-draw_buries_two = Сейчас можно сыграть { CARD($card, form: "acc") }, а следом { CARD($under, form: "acc") }; если взять из колоды, обе карты застрянут в сбросе.
cause-draw_loses_reach = { CAPITAL(CARD($card, form: "acc")) } можно сыграть сейчас, а на следующем проходе эта карта не окажется сверху.
cause-makes_way = Если переложить { CARD($card, form: "acc") }, появится место для { CARD($other, form: "gen") }; если взять из колоды, { CARD($other) } застрянет в сбросе.
cause-uncover_first = Если переложить { CARD($card, form: "acc") }, откроется карта; взяв сначала из колоды, вы накроете { CARD($other, form: "acc") }, ещё не зная, что откроется.
cause-flip_first = Открыв карту, вы ничего не теряете; взяв сначала из колоды, вы накроете { CARD($other, form: "acc") }, ещё не зная, что откроется.
cause-uncovers_instead = Ход { CARD($card, form: "ins") } открывает карту, а ход { CARD($other, form: "ins") } — нет.
cause-deeper_pile = Закрытых карт под { CARD($card, form: "ins") } — { $down }, а под { CARD($other, form: "ins") } — только { $other_down }.
cause-covers_ready = { CAPITAL(CARD($card)) } накроет карту, которая уже может уйти в дом, — { CARD($under, form: "acc") }.
cause-covers_sooner = { CAPITAL(CARD($card)) } накроет карту, которой раньше идти в дом, — { CARD($under, form: "acc") }.
cause-takes_home = { CAPITAL(CARD($card)) } займёт единственное свободное место для { CARD($other, form: "gen") }.
cause-takes_space = { CAPITAL(CARD($card)) } займёт единственный пустой столбец, который нужен для { CARD($other, form: "gen") }.
cause-empties_for_nothing = { CAPITAL(CARD($card)) } накроет { CARD($under, form: "acc") } ради пустого столбца, которого не ждёт ни один король.
cause-keeps_home = Если оставить { CARD($card, form: "acc") } в столбце, будет куда положить { CARD($other, form: "acc") }.
cause-keeps_home_for_unseen =
    Если оставить { CARD($card, form: "acc") } в столбце, будет куда положить { RANK($rank, form: "acc") } { $colour ->
        [red] красной
       *[black] чёрной
    } масти.
cause-may_be_home = Для { CARD($other, form: "gen") } ещё нужно место, и его может дать { CARD($card) }, если не уйдёт в дом.
cause-comes_round = { CAPITAL(CARD($card)) } ещё вернётся. Сейчас эта карта накроет { CARD($under, form: "acc") } и не поможет ни одной карте в столбцах.
cause-shifts_stock = Если сыграть { CARD($card, form: "acc") }, колода сдвинется и до { CARD($other, form: "gen") } будет не добраться.
cause-shifts_unseen =
    Если сыграть { CARD($card, form: "acc") }, колода сдвинется необратимо, а вы ещё не видели в ней { $cards ->
        [one] { $cards } карту
        [few] { $cards } карты
       *[other] { $cards } карт
    }.
cause-stock_unseen =
    Вы ещё не видели { $cards ->
        [one] { $cards } карту
        [few] { $cards } карты
       *[other] { $cards } карт
    } из колоды.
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
        [short_run] Выбрана короткая серия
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
        [up_too_soon] Прежде чем отправить карту в дом, проверьте, не придётся ли класть на неё младшую.
        [blocked] Прежде чем накрыть карту, проверьте, не нужна ли она другой карте и не пора ли ей в дом.
        [stock_order] От каждой карты, сыгранной из сброса, зависит, какие карты откроются на следующем проходе.
        [stopped_early] Прежде чем завершить партию, пролистайте колоду и осмотрите все столбцы.
       *[other] Общей причины у них нет: сравните шансы в разборе.
    }
