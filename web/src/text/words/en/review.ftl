### The review of a finished game.

review-title = Review
review-waiting = The solver is going through your game…
review-stock = Stock, next first
review-retry = Try again from here
review-play-again = Play this deal again
review-deal = The deal
review-first = Go to the deal
review-previous = Previous move
review-next = Next move
review-last = Go to the end
review-end = The end
review-peek = Show hidden cards
review-slips = Slips
review-no-slips = No move of yours gave a card away.
review-no-slips-found = No slip was found, but the search could not settle every position.
review-moves-made = Moves made
review-of = { GAME($game) } review
review-table = The table after move { $move }
# $move is a move's name, such as "seven of hearts to pile 4".
review-move = <b>Move { $number } of { $last }:</b> { $move }
review-line-move = <b>With hindsight:</b> { $move }
review-line-end = With hindsight: the line ends here
review-line-table = The table with hindsight, after { $step } of { $moves }
review-scored = Scored: { $cards }
review-place = { $at } of { $last }.
review-graph = Best result still reachable after each move.
review-best =
    { $exact ->
        [yes]
            { $best ->
                [one] Best reachable: { $best } card
               *[other] Best reachable: { $best } cards
            }
       *[no]
            { $best ->
                [one] Best reachable: unknown, at least { $best } card
               *[other] Best reachable: unknown, at least { $best } cards
            }
    }
review-graph-deal =
    { $exact ->
        [yes]
            { $best ->
                [one] At the deal: { $best } card.
               *[other] At the deal: { $best } cards.
            }
       *[no]
            { $best ->
                [one] At the deal: unknown, at least { $best } card.
               *[other] At the deal: unknown, at least { $best } cards.
            }
    }
review-graph-end =
    { $exact ->
        [yes]
            { $best ->
                [one] At the end: { $best } card.
               *[other] At the end: { $best } cards.
            }
       *[no]
            { $best ->
                [one] At the end: unknown, at least { $best } card.
               *[other] At the end: unknown, at least { $best } cards.
            }
    }

## Slips

slip-chosen = You chose
slip-better = Better
slip-hindsight = With hindsight
slip-hindsight-step = With hindsight, { $step } of { $moves }
slip-line-back = Back along the line
slip-line-on = On along the line
slip-line-end =
    { $best ->
        [one] { $best } card is still within reach
       *[other] { $best } cards are still within reach
    }
slip-puzzle = Try it as a puzzle
slip-mistake = Mistake
slip-bad-luck = Bad luck
slip-bad-luck-why =
    Nobody could have known: the cards that you had seen gave no clear reason to play otherwise.
slip-out-of-time = Out of time
slip-out-of-time-why = The time ran out while there was more to be had.
slip-unknown = Unknown
slip-unknown-why = The search could not settle whether this was a mistake.
slip-draw = draw from the stock
slip-stop = stop here
slip-lost-win =
    { $kind ->
        [clock] <b>The clock</b> lost the win
        [stop] <b>Stopping</b> lost the win
       *[move] <b>Move { $move }</b> lost the win
    }
slip-move-cost =
    { $cards ->
        [one] <b>Move { $move }</b> cost { $cards } card
       *[other] <b>Move { $move }</b> cost { $cards } cards
    }
slip-clock-cost =
    { $cards ->
        [one] <b>The clock</b> cost { $cards } card
       *[other] <b>The clock</b> cost { $cards } cards
    }
slip-stop-cost =
    { $cards ->
        [one] <b>Stopping</b> cost { $cards } card
       *[other] <b>Stopping</b> cost { $cards } cards
    }

## The verdict

verdict-won = You won
verdict-won-detail =
    { $moves ->
        [one] All { $all } cards, in { $moves } move.
       *[other] All { $all } cards, in { $moves } moves.
    }
verdict-scored = You scored { $scored } of { $all }.
verdict-winnable = This deal could be won
verdict-lost-by-move =
    { $judgement ->
        [mistake] The win slipped away at move { $move }, by a mistake.
        [bad_luck] The win slipped away at move { $move }, by bad luck.
       *[other] The win slipped away at move { $move }.
    }
verdict-lost-by-clock = The win was still within reach when the time ran out.
verdict-lost-by-stopping = The win was still within reach when the game was ended.
verdict-lost-somewhere = Where the win went is unknown.
verdict-unknown = Unknown whether this deal could be won
verdict-unknown-detail = At least { $best } were within reach.
verdict-best = Nobody could have done better
verdict-best-detail = This deal could not be won, even with every card in view.
verdict-unwinnable = This deal could not be won
verdict-unwinnable-detail = With every card in view, the most was { $best }.
