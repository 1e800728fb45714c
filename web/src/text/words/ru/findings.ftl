cause-commitment_holds = Сид дилера соответствует отпечатку.
cause-shuffle_holds = Два сида дают этот расклад.
cause-moves_hold =
    Все ходы сделаны по правилам и приносят { $cards ->
        [one] { $cards } карту
        [few] { $cards } карты
       *[other] { $cards } карт
    }.
cause-no_money_moved = Ставок и выплат не было.
cause-pay_holds = Выплата верна: { $cards } × { MONEY($rate) } = { MONEY($due) }.
cause-pay_and_jackpot_hold = Выплата верна: { $cards } × { MONEY($rate) } = { MONEY($due) }, а за победу положен джекпот.
cause-field_missing = В квитанции нет поля «{ $field }».
cause-field_unreadable = Поле «{ $field }» в квитанции не читается. { $why }
cause-commitment_differs = Отпечаток не от того сида, который дал этот расклад.
cause-seed_differs = Сид дилера не соответствует отпечатку.
cause-shuffle_differs = Карта № { $place } в раскладе — { CARD($dealt) }, а два сида дают { CARD($made, form: "acc") }.
cause-staked_shuffle_picked = В квитанции подобранный расклад, но в игре на деньги карты всегда сдаются случайно.
cause-passes_differ = В этой игре не может быть такого предела проходов: { $passes }.
cause-move_unreadable = Ход { $number } не читается. { $why }
cause-move_illegal = Ход { $number } сделан не по правилам. { $why }
cause-cards_differ = В квитанции указано карт: { $claimed }, а ходы приносят { $cards }.
cause-points_differ = В квитанции указано очков: { $claimed }, а ходы приносят { $points }.
cause-money_outside_vegas = В квитанции указаны деньги, но в эту игру играют без них.
cause-bet_refused = Ставка неверна. { $why }
cause-pay_differs = В квитанции указана выплата { MONEY($paid) }, но при этой ставке { $cards } × { MONEY($rate) } = { MONEY($due) }.
cause-jackpot_for_loss = В квитанции указан джекпот { MONEY($jackpot) }, но партия проиграна.
cause-no_jackpot_for_win = Партия выиграна, но в квитанции указан джекпот { MONEY($jackpot) }.
cause-commitment_shown_first = Был ли этот отпечаток показан до раздачи, знаете только вы.
cause-practice_shuffle = Тренировочный расклад выбирается открыто, поэтому тасовку проверять не нужно.
cause-shuffle_picked = Дилер выбрал тасовку № { $index } этих сидов. Что она первая решаемая этого уровня, известно лишь с его слов.
cause-moves_as_played = Другие допустимые ходы с тем же результатом тоже прошли бы проверку.
cause-cards_not_stated = В квитанции не сказано, сколько карт собрано.
cause-bet_without_cards = Без карт в домах любая ставка ничего не приносит, поэтому ставку { MONEY($bet) } подтверждает только квитанция.
cause-jackpot_size = Что джекпот составлял { MONEY($jackpot) }, видно только из записей дилера.
