cause-draw_misses_run =
    Не спешите брать из колоды: { CARD($card) } начинает серию из { $run ->
        [one] { $run } карты
        [few] { $run } карт
       *[other] { $run } карт
    }.
cause-draw_misses_turn =
    Не спешите брать из колоды: снимите { CARD($card, form: "acc") }, и { $turned ->
        [1] откроется карта
       *[other] откроются две карты
    }.
cause-draw_misses_card = Сначала снимите { CARD($card, form: "acc") }: сбережёте карту из колоды.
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
        [0]
            Это последний шанс снять { CARD($card, form: "acc") }. { CAPITAL(CARD($other)) }
            подождёт.
       *[other]
            Карт, на которые можно положить { CARD($card, form: "acc") }, осталось всего { $ways },
            а для { CARD($other, form: "gen") } — { $other_ways }.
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
    Приберегите { CARD($card, form: "acc") }: позже может выйти серия из { $later ->
        [one] { $later } карты
        [few] { $later } карт
       *[other] { $later } карт
    }, а сейчас { $run ->
        [1] продолжить нечем
       *[other] — только из { $run }
    }.
cause-can_wait =
    Приберегите { CARD($card, form: "acc") }: сейчас эта карта ничего не откроет, а позже может связать в серию { $ways ->
        [one] { $ways } неизвестную карту
        [few] { $ways } неизвестные карты
       *[other] { $ways } неизвестных карт
    }.
cause-draw_buries_up =
    Отправьте { CARD($card, form: "acc") } в дом, пока эта карта не застряла в сбросе.
cause-draw_buries_build =
    Положите { CARD($card, form: "acc") } на { CARD($under, form: "acc") }, прежде чем брать из
    колоды.
cause-draw_buries_king =
    Положите { CARD($card, form: "acc") } в пустой столбец, пока он не застрял в сбросе.
cause-draw_buries_home =
    Сначала сыграйте { CARD($card, form: "acc") }: сверху ляжет { CARD($other) }, и откроется карта.
cause-draw_buries_two =
    Сыграйте { CARD($card, form: "acc") }, а следом { CARD($under, form: "acc") }, пока они не
    застряли в сбросе.
cause-draw_loses_reach =
    Сыграйте { CARD($card, form: "acc") } сейчас. На следующем проходе эта карта не окажется сверху.
cause-makes_way =
    Прежде чем брать из колоды, переложите { CARD($card, form: "acc") }: появится место для
    { CARD($other, form: "gen") }.
cause-uncover_first =
    Посмотрите, что под { CARD($card, form: "ins") }, прежде чем накрыть
    { CARD($other, form: "acc") } картой из колоды.
cause-flip_first =
    Откройте карту, прежде чем накрыть { CARD($other, form: "acc") } картой из колоды.
cause-uncovers_instead = Ход { CARD($card, form: "ins") } открывает карту, а ход { CARD($other, form: "ins") } — нет.
cause-deeper_pile =
    Разбирайте больший столбец: закрытых карт под { CARD($card, form: "ins") } — { $down }, а под
    { CARD($other, form: "ins") } — только { $other_down }.
cause-covers_ready = Не кладите { CARD($card, form: "acc") }: { CARD($under) } уже может уйти в дом.
cause-covers_sooner = Не кладите { CARD($card, form: "acc") }: { CARD($under) } ближе к дому.
cause-takes_home = Приберегите { CARD($under, form: "acc") } для { CARD($other, form: "gen") }.
cause-takes_space =
    Приберегите пустой столбец для { CARD($other, form: "gen") }, а не для
    { CARD($card, form: "gen") }.
cause-empties_for_nothing =
    Пустого столбца не ждёт ни один король, так что не кладите { CARD($card, form: "acc") } на
    { CARD($under, form: "acc") }.
cause-keeps_home =
    Оставьте { CARD($card, form: "acc") } в столбце: будет куда положить
    { CARD($other, form: "acc") }.
cause-keeps_home_for_unseen =
    Оставьте { CARD($card, form: "acc") } в столбце: будет куда положить { RANK($rank, form: "acc") } { $colour ->
        [red] красной
       *[black] чёрной
    } масти.
cause-may_be_home =
    Не отправляйте { CARD($card, form: "acc") } в дом: для { CARD($other, form: "gen") } ещё нужно
    место.
cause-comes_round =
    Оставьте { CARD($card, form: "acc") } до следующего прохода. Сейчас эта карта только накроет
    { CARD($under, form: "acc") }.
cause-shifts_stock =
    Пока не трогайте { CARD($card, form: "acc") }, иначе в колоде будет не добраться до
    { CARD($other, form: "gen") }.
cause-shifts_unseen =
    Сначала посмотрите ещё { $cards ->
        [one] { $cards } карту
        [few] { $cards } карты
       *[other] { $cards } карт
    } колоды: если сыграть { CARD($card, form: "acc") }, выходить будут другие карты.
cause-stock_unseen =
    Вы ещё не видели { $cards ->
        [one] { $cards } карту
        [few] { $cards } карты
       *[other] { $cards } карт
    } из колоды.
cause-better_odds = В среднем этот ход просто выгоднее.
chances-win = { $percent } побед
chances-cards = в среднем { $cards } карты
chances-beside =
    { $rival ->
        [draw] Этот ход даёт { $better } против { $worse }, если взять из колоды
       *[card]
            Этот ход даёт { $better } против { $worse }, если сыграть { CARD($card, form: "acc") }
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
