### Why one move is better than another. The same sentence serves a hint, a review and a puzzle,
### so none says which move was made. $card is a card of the better move, unless it is what spoils.

## TriPeaks. A run is over the cards that are face up.

cause-draw_misses_run =
    The { CARD($card, form: "figure") } starts a run of { $run }; drawing passes that up.
cause-draw_misses_turn =
    { $turned ->
        [one] Taking the { CARD($card, form: "figure") } turns a card over; drawing passes that up.
       *[other]
            Taking the { CARD($card, form: "figure") } turns two cards over; drawing passes that up.
    }
cause-draw_misses_card =
    The { CARD($card, form: "figure") } can be taken now, without spending a card of the stock.
cause-longer_run =
    { $other_run ->
        [one]
            The { CARD($card, form: "figure") } starts a run of { $run }; no open card follows the
            { CARD($other, form: "figure") }.
       *[other]
            The { CARD($card, form: "figure") } starts a run of { $run }; the
            { CARD($other, form: "figure") }, a run of only { $other_run }.
    }
cause-turns_more =
    { $turned ->
        [one]
            Taking the { CARD($card, form: "figure") } turns a card over; the
            { CARD($other, form: "figure") } turns none.
       *[other]
            { $other_turned ->
                [0]
                    Taking the { CARD($card, form: "figure") } turns two cards over; the
                    { CARD($other, form: "figure") } turns none.
               *[other]
                    Taking the { CARD($card, form: "figure") } turns two cards over; the
                    { CARD($other, form: "figure") } turns only one.
            }
    }
cause-run_turns_more =
    { $turned ->
        [one]
            A run from the { CARD($card, form: "figure") } can turn a card over; a run from the
            { CARD($other, form: "figure") } turns none.
       *[other]
            { $other_turned ->
                [0]
                    A run from the { CARD($card, form: "figure") } can turn { $turned } cards over;
                    a run from the { CARD($other, form: "figure") } turns none.
               *[other]
                    A run from the { CARD($card, form: "figure") } can turn { $turned } cards over;
                    from the { CARD($other, form: "figure") }, only { $other_turned }.
            }
    }
cause-harder_to_take =
    { $ways ->
        [0]
            This is the last chance for the { CARD($card, form: "figure") }: no other card is left
            to take it. The { CARD($other, form: "figure") } can be taken later.
        [one]
            Only one more card could take the { CARD($card, form: "figure") }, but { $other_ways }
            could take the { CARD($other, form: "figure") }.
       *[other]
            Only { $ways } more cards could take the { CARD($card, form: "figure") }, but
            { $other_ways } could take the { CARD($other, form: "figure") }.
    }
cause-more_to_follow =
    { $ways ->
        [one]
            One unseen card could turn up and follow the { CARD($card, form: "figure") }; none could
            follow the { CARD($other, form: "figure") }.
       *[other]
            { $other_ways ->
                [0]
                    { $ways } unseen cards could turn up and follow the
                    { CARD($card, form: "figure") }; none could follow the
                    { CARD($other, form: "figure") }.
               *[other]
                    { $ways } unseen cards could turn up and follow the
                    { CARD($card, form: "figure") }; only { $other_ways } could follow the
                    { CARD($other, form: "figure") }.
            }
    }
cause-holds_down_more =
    { $cards ->
        [one]
            The { CARD($card, form: "figure") } holds down a hidden card; the
            { CARD($other, form: "figure") } holds down none.
       *[other]
            { $other_cards ->
                [0]
                    The { CARD($card, form: "figure") } holds down { $cards } hidden cards; the
                    { CARD($other, form: "figure") } holds down none.
               *[other]
                    The { CARD($card, form: "figure") } holds down { $cards } hidden cards; the
                    { CARD($other, form: "figure") }, only { $other_cards }.
            }
    }
cause-loosens_more =
    { $cards ->
        [one]
            Taking the { CARD($card, form: "figure") } leaves a hidden card one move from turning
            over; the { CARD($other, form: "figure") } leaves none.
       *[other]
            { $other_cards ->
                [0]
                    Taking the { CARD($card, form: "figure") } leaves { $cards } hidden cards one
                    move from turning over; the { CARD($other, form: "figure") } leaves none.
               *[other]
                    Taking the { CARD($card, form: "figure") } leaves { $cards } hidden cards one
                    move from turning over; the { CARD($other, form: "figure") }, only
                    { $other_cards }.
            }
    }
cause-leaves_more_draws =
    { $ways ->
        [one]
            After the { CARD($card, form: "figure") }, one unseen card would start a new run; after
            the { CARD($other, form: "figure") }, none would.
       *[other]
            { $other_ways ->
                [0]
                    After the { CARD($card, form: "figure") }, { $ways } unseen cards would start a
                    new run; after the { CARD($other, form: "figure") }, none would.
               *[other]
                    After the { CARD($card, form: "figure") }, { $ways } unseen cards would start a
                    new run; after the { CARD($other, form: "figure") }, only { $other_ways }.
            }
    }
cause-keeps_for_run =
    { $run ->
        [one]
            Left for a later draw, the { CARD($card, form: "figure") } can be part of a run of
            { $later }; now no open card follows it.
       *[other]
            Left for a later draw, the { CARD($card, form: "figure") } can be part of a run of
            { $later }; now it starts a run of only { $run }.
    }
cause-can_wait =
    No run from the { CARD($card, form: "figure") } turns a card over; kept, it can link
    { $ways } unseen cards into a later run.

## Vegas and Klondike

cause-draw_buries_up = The { CARD($card, form: "figure") } can go up now; drawing buries it.
cause-draw_buries_build =
    The { CARD($card, form: "figure") } can go on the { CARD($under, form: "figure") } now; drawing
    buries it.
cause-draw_buries_king =
    The { CARD($card, form: "figure") } can fill an empty pile now; drawing buries it.
cause-draw_buries_home =
    Playing the { CARD($card, form: "figure") } gives the { CARD($other, form: "figure") } a home,
    which uncovers a card; drawing buries it.
cause-draw_buries_two =
    The { CARD($card, form: "figure") } can be played now, and then the
    { CARD($under, form: "figure") } under it; drawing buries both.
cause-draw_loses_reach =
    The { CARD($card, form: "figure") } can be played now, and the next pass will not bring it to
    the top.
cause-makes_way =
    Moving the { CARD($card, form: "figure") } makes way for the { CARD($other, form: "figure") };
    drawing buries it.
cause-uncover_first =
    Moving the { CARD($card, form: "figure") } uncovers a card; drawing first buries the
    { CARD($other, form: "figure") } before you have seen it.
cause-flip_first =
    Turning the card over costs nothing; drawing first buries the { CARD($other, form: "figure") }
    before you have seen it.
cause-uncovers_instead =
    Moving the { CARD($card, form: "figure") } uncovers a card; moving the
    { CARD($other, form: "figure") } does not.
cause-deeper_pile =
    The { CARD($card, form: "figure") } lies on { $down } face-down cards; the
    { CARD($other, form: "figure") }, on only { $other_down }.
cause-covers_ready =
    The { CARD($card, form: "figure") } would cover the { CARD($under, form: "figure") }, which can
    go up.
cause-covers_sooner =
    The { CARD($card, form: "figure") } would cover the { CARD($under, form: "figure") }, which is
    nearer to going up.
cause-takes_home =
    The { CARD($card, form: "figure") } would take the only free home of the
    { CARD($other, form: "figure") }.
cause-takes_space =
    The { CARD($card, form: "figure") } would take the only empty pile, which the
    { CARD($other, form: "figure") } needs.
cause-empties_for_nothing =
    The { CARD($card, form: "figure") } would cover the { CARD($under, form: "figure") }, only to
    empty a pile that no king is waiting for.
cause-keeps_home =
    Keeping the { CARD($card, form: "figure") } down leaves a home for the
    { CARD($other, form: "figure") }.
cause-keeps_home_for_unseen =
    { $colour ->
        [red]
            Keeping the { CARD($card, form: "figure") } down leaves a home for a red
            { RANK($rank) }.
       *[black]
            Keeping the { CARD($card, form: "figure") } down leaves a home for a black
            { RANK($rank) }.
    }
cause-may_be_home =
    The { CARD($other, form: "figure") } still wants a home, and the
    { CARD($card, form: "figure") } can be one if it does not go up.
cause-comes_round =
    The { CARD($card, form: "figure") } comes round again. Now it would cover the
    { CARD($under, form: "figure") }, and help no card in the piles.
cause-shifts_stock =
    Playing the { CARD($card, form: "figure") } shifts the stock, so that the draws no longer reach
    the { CARD($other, form: "figure") }.
cause-shifts_unseen =
    { $cards ->
        [one]
            Playing the { CARD($card, form: "figure") } shifts the stock for good, before you have
            seen its last card.
       *[other]
            Playing the { CARD($card, form: "figure") } shifts the stock for good, before you have
            seen its last { $cards } cards.
    }

## Any game

cause-stock_unseen =
    { $cards ->
        [one] The stock still holds a card that you have not seen.
       *[other] The stock still holds { $cards } cards that you have not seen.
    }
cause-better_odds = No single card tells why, but over all that may come, the odds favour this move.

## Odds. $percent and $cards are figures, already written out.

chances-win = wins { $percent }
chances-cards = { $cards } cards
chances-beside =
    { $rival ->
        [draw] From here: { $better }, against { $worse } for drawing
       *[card] From here: { $better }, against { $worse } for the { CARD($card, form: "figure") }
    }

## Kinds of mistake

mistake-name =
    { $kind ->
        [missed_card] Drawing past a card
        [short_run] Taking the shorter run
        [left_covered] Leaving cards face down
        [spent_card] Using a card too soon
        [up_too_soon] Sending a card up too soon
        [blocked] Blocking another card
        [stock_order] Spoiling the stock’s order
        [stopped_early] Stopping too soon
       *[other] Close calls
    }
mistake-advice =
    { $kind ->
        [missed_card] Before each draw, look once more for a card that you can play.
        [short_run] When two cards can be taken, count the run from each before you choose.
        [left_covered] Prefer the move that turns cards over, or digs where most are hidden.
        [spent_card] Take the cards that are hard to reach first, and keep those that link others.
        [up_too_soon] Before a card goes up, ask whether a lower one still needs it to build on.
        [blocked] Before you build on a card, ask what else needs it, and whether it could go up.
        [stock_order]
            Each card that you play from the waste changes which ones the next pass reaches.
        [stopped_early] Go through the stock and look over every pile before you end a game.
       *[other] These have no one cause: compare the odds in a review.
    }
