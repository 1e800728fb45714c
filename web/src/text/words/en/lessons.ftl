### Why one move is better than another. The same sentence serves a hint, a review and a puzzle,
### so none says which move was made. $card is a card of the better move, unless it is what spoils.

## TriPeaks. A run is over the cards that are face up.

cause-draw_misses_run =
    Don’t draw yet: the { CARD($card, form: "figure") } starts a run of { $run }.
cause-draw_misses_turn =
    { $turned ->
        [one] Don’t draw yet: taking the { CARD($card, form: "figure") } turns a card over.
       *[other] Don’t draw yet: taking the { CARD($card, form: "figure") } turns two cards over.
    }
cause-draw_misses_card = Take the { CARD($card, form: "figure") } first, and save a draw.
cause-longer_run =
    { $other_run ->
        [one]
            The { CARD($card, form: "figure") } starts a run of { $run }. Nothing showing follows
            the { CARD($other, form: "figure") }.
       *[other]
            The { CARD($card, form: "figure") } starts a run of { $run }, and the
            { CARD($other, form: "figure") } only { $other_run }.
    }
cause-turns_more =
    { $turned ->
        [one]
            The { CARD($card, form: "figure") } turns a card over, and the
            { CARD($other, form: "figure") } doesn’t.
       *[other]
            { $other_turned ->
                [0]
                    The { CARD($card, form: "figure") } turns two cards over, and the
                    { CARD($other, form: "figure") } none.
               *[other]
                    The { CARD($card, form: "figure") } turns two cards over, and the
                    { CARD($other, form: "figure") } only one.
            }
    }
cause-run_turns_more =
    { $turned ->
        [one]
            A run from the { CARD($card, form: "figure") } can turn a card over. One from the
            { CARD($other, form: "figure") } can’t.
       *[other]
            { $other_turned ->
                [0]
                    A run from the { CARD($card, form: "figure") } can turn { $turned } cards over.
                    One from the { CARD($other, form: "figure") } turns none.
               *[other]
                    A run from the { CARD($card, form: "figure") } can turn { $turned } cards over.
                    One from the { CARD($other, form: "figure") } turns only { $other_turned }.
            }
    }
cause-harder_to_take =
    { $ways ->
        [0]
            This is your last chance to take the { CARD($card, form: "figure") }. The
            { CARD($other, form: "figure") } can wait.
        [one]
            Take the { CARD($card, form: "figure") } while you can: only one more card fits it, and
            { $other_ways } fit the { CARD($other, form: "figure") }.
       *[other]
            Take the { CARD($card, form: "figure") } while you can: only { $ways } more cards fit
            it, and { $other_ways } fit the { CARD($other, form: "figure") }.
    }
cause-more_to_follow =
    { $ways ->
        [one]
            One hidden card could follow the { CARD($card, form: "figure") }, and none the
            { CARD($other, form: "figure") }.
       *[other]
            { $other_ways ->
                [0]
                    { $ways } hidden cards could follow the { CARD($card, form: "figure") }, and
                    none the { CARD($other, form: "figure") }.
               *[other]
                    { $ways } hidden cards could follow the { CARD($card, form: "figure") }, and
                    only { $other_ways } the { CARD($other, form: "figure") }.
            }
    }
cause-holds_down_more =
    { $cards ->
        [one]
            The { CARD($card, form: "figure") } blocks a hidden card, and the
            { CARD($other, form: "figure") } doesn’t.
       *[other]
            { $other_cards ->
                [0]
                    The { CARD($card, form: "figure") } blocks { $cards } hidden cards, and the
                    { CARD($other, form: "figure") } none.
               *[other]
                    The { CARD($card, form: "figure") } blocks { $cards } hidden cards, and the
                    { CARD($other, form: "figure") } only { $other_cards }.
            }
    }
cause-loosens_more =
    { $cards ->
        [one]
            After the { CARD($card, form: "figure") }, a hidden card is one move from turning over.
            After the { CARD($other, form: "figure") }, none is.
       *[other]
            { $other_cards ->
                [0]
                    After the { CARD($card, form: "figure") }, { $cards } hidden cards are one move
                    from turning over. After the { CARD($other, form: "figure") }, none is.
               *[other]
                    After the { CARD($card, form: "figure") }, { $cards } hidden cards are one move
                    from turning over. After the { CARD($other, form: "figure") }, only
                    { $other_cards }.
            }
    }
cause-leaves_more_draws =
    { $ways ->
        [one]
            Take the { CARD($card, form: "figure") }, and one card you might draw starts a new run.
            After the { CARD($other, form: "figure") }, none does.
       *[other]
            { $other_ways ->
                [0]
                    Take the { CARD($card, form: "figure") }, and { $ways } cards you might draw
                    start a new run. After the { CARD($other, form: "figure") }, none does.
               *[other]
                    Take the { CARD($card, form: "figure") }, and { $ways } cards you might draw
                    start a new run. After the { CARD($other, form: "figure") }, only
                    { $other_ways }.
            }
    }
cause-keeps_for_run =
    { $run ->
        [one]
            Save the { CARD($card, form: "figure") }: later it could be part of a run of { $later }.
       *[other]
            Save the { CARD($card, form: "figure") }: its run is only { $run } now, and could be
            { $later } later.
    }
cause-can_wait =
    Save the { CARD($card, form: "figure") }: it turns nothing over, and { $ways } hidden cards
    could follow it.

## Vegas and Klondike

cause-draw_buries_up =
    Put the { CARD($card, form: "figure") } on the foundation before a draw buries it.
cause-draw_buries_build =
    Put the { CARD($card, form: "figure") } on the { CARD($under, form: "figure") } before a draw
    buries it.
cause-draw_buries_king =
    Put the { CARD($card, form: "figure") } in an empty pile before a draw buries it.
cause-draw_buries_home =
    Play the { CARD($card, form: "figure") } now: the { CARD($other, form: "figure") } can go on it,
    uncovering a card.
cause-draw_buries_two =
    Play the { CARD($card, form: "figure") } and then the { CARD($under, form: "figure") }, before a
    draw buries both.
cause-draw_loses_reach =
    Play the { CARD($card, form: "figure") } now. It won’t be on top on the next pass.
cause-makes_way =
    Move the { CARD($card, form: "figure") } to make way for the { CARD($other, form: "figure") },
    before a draw buries it.
cause-uncover_first =
    Look under the { CARD($card, form: "figure") } before a draw buries the
    { CARD($other, form: "figure") }.
cause-flip_first =
    Turn the card over and see what it is, before a draw buries the
    { CARD($other, form: "figure") }.
cause-uncovers_instead =
    Moving the { CARD($card, form: "figure") } uncovers a card. Moving the
    { CARD($other, form: "figure") } doesn’t.
cause-deeper_pile =
    The { CARD($card, form: "figure") } is on { $down } hidden cards, and the
    { CARD($other, form: "figure") } only { $other_down }.
cause-covers_ready =
    The { CARD($card, form: "figure") } would keep the { CARD($under, form: "figure") } from the
    foundation.
cause-covers_sooner =
    The { CARD($card, form: "figure") } would block the { CARD($under, form: "figure") }, which is
    needed sooner.
cause-takes_home =
    Save the { CARD($under, form: "figure") } for the { CARD($other, form: "figure") }.
cause-takes_space =
    Save the empty pile for the { CARD($other, form: "figure") }, not the
    { CARD($card, form: "figure") }.
cause-empties_for_nothing =
    Don’t put the { CARD($card, form: "figure") } on the { CARD($under, form: "figure") }: no king
    needs the space.
cause-keeps_home =
    Keep the { CARD($card, form: "figure") } off the foundation: the
    { CARD($other, form: "figure") } may need it.
cause-keeps_home_for_unseen =
    { $colour ->
        [red]
            Keep the { CARD($card, form: "figure") } off the foundation: a red { RANK($rank) } may
            need it.
       *[black]
            Keep the { CARD($card, form: "figure") } off the foundation: a black { RANK($rank) } may
            need it.
    }
cause-may_be_home =
    Keep the { CARD($card, form: "figure") } off the foundation: the
    { CARD($other, form: "figure") } could go on it.
cause-comes_round =
    Leave the { CARD($card, form: "figure") } for the next pass. It would only block the
    { CARD($under, form: "figure") }.
cause-shifts_stock =
    Leave the { CARD($card, form: "figure") } for now, or your draws will skip the
    { CARD($other, form: "figure") }.
cause-shifts_unseen =
    { $cards ->
        [one]
            Draw the last card first: playing the { CARD($card, form: "figure") } changes what comes
            up.
       *[other]
            Draw the last { $cards } cards first: playing the { CARD($card, form: "figure") }
            changes what comes up.
    }

## Any game

cause-stock_unseen =
    { $cards ->
        [one] There’s still a card in the stock that you haven’t seen.
       *[other] There are still { $cards } cards in the stock that you haven’t seen.
    }
cause-better_odds = This move simply works out better on average.

## Odds. $percent and $cards are figures, already written out.

chances-win = wins { $percent }
chances-cards = averages { $cards } cards
chances-beside =
    { $rival ->
        [draw] This move { $better }, against { $worse } if you draw
       *[card] This move { $better }, against { $worse } for the { CARD($card, form: "figure") }
    }

## Kinds of mistake

mistake-name =
    { $kind ->
        [missed_card] Drawing past a card
        [short_run] Taking the shorter run
        [left_covered] Leaving cards face down
        [spent_card] Using a card too soon
        [up_too_soon] Playing to the foundation too soon
        [blocked] Blocking another card
        [stock_order] Spoiling the stock’s order
        [stopped_early] Stopping too soon
       *[other] Close calls
    }
mistake-advice =
    { $kind ->
        [missed_card] Before each draw, look once more for a card you can play.
        [short_run] When two cards fit, count the run from each before you choose.
        [left_covered] Go for the move that turns cards over, or digs into the biggest pile.
        [spent_card] Take the awkward cards first, and save the ones that link a run.
        [up_too_soon]
            Before a card goes to the foundation, check whether you still need to build on it.
        [blocked] Before you build on a card, check whether you need it for something else.
        [stock_order] Each card you play from the waste changes which ones you get on the next pass.
        [stopped_early] Go through the stock and look over every pile before you end a game.
       *[other] There’s no one habit behind these. A review shows the odds.
    }
