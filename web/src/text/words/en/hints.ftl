### The coach's reasons, and what it expects. An id is "cause-" and the cause's code in the API.

cause-game_won = The game is won.

## TriPeaks

cause-last_card = The { CARD($card, form: "figure") } is the last card.
cause-take_turns_over =
    { $turned ->
        [one] Taking the { CARD($card, form: "figure") } turns a card over.
       *[other] Taking the { CARD($card, form: "figure") } turns two cards over.
    }
cause-take_best_chances = Taking the { CARD($card, form: "figure") } leaves the best chances.
cause-take_nearer_win =
    The { CARD($card, form: "figure") } can be taken, which brings the win a card nearer.
cause-starts_run = The { CARD($card, form: "figure") } starts a run of { $run }.
cause-starts_run_turning =
    The { CARD($card, form: "figure") } starts a run of { $run } that turns a card over.
cause-draw_for_later_run = Draw: what you could take now is more use in a later run.
cause-draw_nothing_to_take = No card can be taken, so draw.
cause-nothing_left_to_take = The stock is finished and no card can be taken.

## Jackpot Vegas

cause-flip_is_free = Turn the card over: it costs nothing to look.
cause-needed_to_build = The { CARD($card, form: "figure") } is needed in the tableau, to build on.
cause-up_can_come_back =
    The { CARD($card, form: "figure") } can go up, and can come back if it is needed.
cause-back_to_make_room =
    Take the { CARD($card, form: "figure") } back, to make room for the
    { CARD($other, form: "figure") }.
cause-back_to_help_up =
    Take the { CARD($card, form: "figure") } back, to help the { CARD($other, form: "figure") } go
    up.
cause-back_to_let_others_up =
    Take the { CARD($card, form: "figure") } back, to let other cards go up.
cause-up_empties_pile = Sending the { CARD($card, form: "figure") } up scores, and empties a pile.
cause-up_uncovers = Sending the { CARD($card, form: "figure") } up uncovers a face-down card.
cause-up_uncovers_waste =
    Sending the { CARD($card, form: "figure") } up uncovers the { CARD($under, form: "figure") }
    in the waste.
cause-up_scores = Sending the { CARD($card, form: "figure") } up scores a card.
cause-across_empties_pile = Moving the { CARD($card, form: "figure") } empties a pile for a king.
cause-across_uncovers = Moving the { CARD($card, form: "figure") } uncovers a face-down card.
cause-across_uncovers_waste =
    Moving the { CARD($card, form: "figure") } uncovers the { CARD($under, form: "figure") } in
    the waste.
cause-across_saves_card =
    Moving the { CARD($card, form: "figure") } keeps it from being buried in the waste.
cause-play_while_on_top = Play the { CARD($card, form: "figure") } while it is on top.
cause-across_frees =
    Moving the { CARD($card, form: "figure") } frees the { CARD($under, form: "figure") } to go
    up.
cause-draw_leaving = Draw: the { CARD($card, form: "figure") } is better left where it is.
cause-draw_nothing_helps = No move on the table helps, so draw.
cause-nothing_to_gain = No move left is likely to gain a card.
cause-up_is_safe =
    The { CARD($card, form: "figure") } can safely go up: nothing needs to be built on it.
cause-look_through_stock = Draw: see the whole stock first, since it comes round again.
cause-look_before_moving =
    Draw: the { CARD($card, form: "figure") } can wait until you have seen the whole stock.
cause-draw_keeps_order =
    Draw: playing the { CARD($card, form: "figure") } would change which cards come up next time
    round.
cause-draw_to_reach = Draw until the { CARD($card, form: "figure") }.
cause-draw_past =
    Draw until the { CARD($card, form: "figure") }.
    The { CARD($other, form: "figure") } is better left for now.
cause-turn_over_to_reach = Go round the stock again, until the { CARD($card, form: "figure") }.
cause-across_opens_way = Moving the { CARD($card, form: "figure") } opens the way for other cards.
cause-gives_home =
    Moving the { CARD($card, form: "figure") } gives the { CARD($other, form: "figure") } a home.
cause-brings_in_reach =
    Playing the { CARD($card, form: "figure") } shifts the stock, so that the draws reach the
    { CARD($other, form: "figure") }.
cause-nothing_left_to_try = The coach sees no way to turn another card over, or to gain one.

## Expectations

cause-cards_scored =
    { $cards ->
        [one] From here: { $cards } card
       *[other] From here: { $cards } cards
    }
cause-about_cards =
    { $cards ->
        [one] From here: about { $cards } card
       *[other] From here: about { $cards } cards
    }
cause-wins_in_ten =
    { $times ->
        [one] From here: wins once in 10
       *[other] From here: wins { $times } times in 10
    }
cause-wins_almost_always = From here: wins almost every time
cause-certain_win = From here: a certain win
