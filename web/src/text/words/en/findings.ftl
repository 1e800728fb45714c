### What the dealer finds in a receipt. An id is "cause-" and the cause's code in the API.
### $why is another cause, as a whole sentence.

## Passed

cause-commitment_holds = The dealer’s seed matches its commitment.
cause-shuffle_holds = The two seeds shuffle to this deal.
cause-moves_hold =
    { $cards ->
        [one] Every move is legal, and they score { $cards } card.
       *[other] Every move is legal, and they score { $cards } cards.
    }
cause-no_money_moved = No money was staked or paid.
cause-pay_holds = The pay is right: { $cards } × { MONEY($rate) } is { MONEY($due) }.
cause-pay_and_jackpot_hold =
    The pay is right: { $cards } × { MONEY($rate) } is { MONEY($due) }, and the win earned a
    jackpot.

## Failed

cause-field_missing = The receipt lacks its “{ $field }”.
cause-field_unreadable = The receipt’s “{ $field }” cannot be read. { $why }
cause-commitment_differs = The commitment is not that of the seed that made this deal.
cause-seed_differs = The dealer’s seed does not match its commitment.
cause-shuffle_differs =
    Card { $place } of the deal is the { CARD($dealt, form: "figure") }, but the two seeds make it
    the { CARD($made, form: "figure") }.
cause-staked_shuffle_picked = The receipt shows a picked deal, but a game for money is always dealt at random.
cause-passes_differ = This game can’t have a pass limit of { $passes }.
cause-move_unreadable = Move { $number } cannot be read. { $why }
cause-move_illegal = Move { $number } is not legal. { $why }
cause-cards_differ =
    { $claimed ->
        [one] The receipt claims { $claimed } card, but its moves score { $cards }.
       *[other] The receipt claims { $claimed } cards, but its moves score { $cards }.
    }
cause-points_differ = The receipt shows { $claimed } points, but the moves earn { $points }.
cause-money_outside_vegas = The receipt shows money, but this game is not played for any.
cause-bet_refused = The bet is wrong. { $why }
cause-pay_differs =
    The receipt shows { MONEY($paid) } paid, but at this bet { $cards } × { MONEY($rate) } is
    { MONEY($due) }.
cause-jackpot_for_loss = The receipt shows a jackpot of { MONEY($jackpot) }, but the game was lost.
cause-no_jackpot_for_win = The game was won, but the receipt shows a jackpot of { MONEY($jackpot) }.

## Not checked

cause-commitment_shown_first = Only you can know whether this commitment was shown before the deal.
cause-practice_shuffle = A practice deal is chosen and not secret, so it has no shuffle to check.
cause-shuffle_picked = The dealer picked shuffle { $index } of these seeds. That it’s the first winnable one of this level is the dealer’s word.
cause-moves_as_played = Other legal moves with the same score would pass too.
cause-cards_not_stated = The receipt does not say how many cards were scored.
cause-bet_without_cards =
    With no card up every bet pays nothing, so the bet of { MONEY($bet) } is the receipt’s word.
cause-jackpot_size = Only the dealer’s ledger shows that the jackpot stood at { MONEY($jackpot) }.
