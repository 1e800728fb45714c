### The coach's reasons, and what it expects. An id is "cause-" and the cause's code in the API.

cause-game_won = You’ve won.

## TriPeaks

cause-last_card = The { CARD($card, form: "figure") } is the last card.
cause-take_turns_over =
    { $turned ->
        [one] Take the { CARD($card, form: "figure") } to turn a card over.
       *[other] Take the { CARD($card, form: "figure") } to turn two cards over.
    }
cause-take_best_chances = The { CARD($card, form: "figure") } is your best bet.
cause-take_nearer_win = Take the { CARD($card, form: "figure") }: that’s one less to clear.
cause-starts_run = The { CARD($card, form: "figure") } starts a run of { $run }.
cause-starts_run_turning =
    The { CARD($card, form: "figure") } starts a run of { $run } that turns a card over.
cause-draw_for_later_run = Draw, and save what you could take for a later run.
cause-draw_nothing_to_take = Nothing fits, so draw.
cause-nothing_left_to_take = Nothing fits, and the stock is empty.

## Jackpot Vegas

cause-flip_is_free = Turn the card over: it costs nothing to look.
cause-needed_to_build = You’ll need the { CARD($card, form: "figure") } in the piles, to build on.
cause-up_can_come_back =
    Put the { CARD($card, form: "figure") } on the foundation. You can take it back if you need it.
cause-back_to_make_room =
    Bring the { CARD($card, form: "figure") } back down, to make room for the
    { CARD($other, form: "figure") }.
cause-back_to_help_up =
    Bring the { CARD($card, form: "figure") } back down, to help the
    { CARD($other, form: "figure") } reach the foundation.
cause-back_to_let_others_up =
    Bring the { CARD($card, form: "figure") } back down, to help other cards reach the foundations.
cause-up_empties_pile =
    Put the { CARD($card, form: "figure") } on the foundation. That empties a pile.
cause-up_uncovers = Put the { CARD($card, form: "figure") } on the foundation to uncover a card.
cause-up_uncovers_waste =
    Put the { CARD($card, form: "figure") } on the foundation to get at the
    { CARD($under, form: "figure") }.
cause-up_scores = Put the { CARD($card, form: "figure") } on the foundation.
cause-across_empties_pile = Move the { CARD($card, form: "figure") } to make room for a king.
cause-across_uncovers = Move the { CARD($card, form: "figure") } to uncover a card.
cause-across_uncovers_waste =
    Play the { CARD($card, form: "figure") } to get at the { CARD($under, form: "figure") }.
cause-across_saves_card = Play the { CARD($card, form: "figure") } before it gets buried.
cause-play_while_on_top = Play the { CARD($card, form: "figure") } while it is on top.
cause-across_frees =
    Move the { CARD($card, form: "figure") }, so the { CARD($under, form: "figure") } can go to the
    foundation.
cause-draw_leaving = Leave the { CARD($card, form: "figure") } where it is, and draw.
cause-draw_nothing_helps = Nothing here helps, so draw.
cause-nothing_to_gain = You’re unlikely to score another card.
cause-up_is_safe = The { CARD($card, form: "figure") } is safe to put on the foundation.
cause-look_through_stock = Look through the whole stock first. It comes round again.
cause-look_before_moving =
    The { CARD($card, form: "figure") } can wait. Look through the whole stock first.
cause-draw_keeps_order =
    Draw. Playing the { CARD($card, form: "figure") } would change which cards you get on the next
    pass.
cause-draw_to_reach = Draw until you reach the { CARD($card, form: "figure") }.
cause-draw_past =
    Leave the { CARD($other, form: "figure") } for now, and draw until you reach the
    { CARD($card, form: "figure") }.
cause-turn_over_to_reach = Go through the stock again to reach the { CARD($card, form: "figure") }.
cause-across_opens_way = Move the { CARD($card, form: "figure") } to make way for other cards.
cause-gives_home =
    Play the { CARD($card, form: "figure") }, so the { CARD($other, form: "figure") } can go on it.
cause-brings_in_reach =
    Play the { CARD($card, form: "figure") }, and the { CARD($other, form: "figure") } will come up
    when you draw.
cause-nothing_left_to_try = There seems to be no way to uncover or score another card.

## Expectations

cause-cards_scored =
    { $cards ->
        [one] You’ve scored { $cards } card
       *[other] You’ve scored { $cards } cards
    }
cause-about_cards =
    { $cards ->
        [one] Expect to score about { $cards } card in all
       *[other] Expect to score about { $cards } cards in all
    }
cause-wins_in_ten =
    { $times ->
        [one] Good play from here wins once in 10
       *[other] Good play from here wins { $times } times in 10
    }
cause-wins_almost_always = Good play from here wins almost every time
cause-certain_win = You have a certain win
