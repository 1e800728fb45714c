### The review of a finished game.

review-title = Review
review-waiting = Going through your game…
review-stock = The stock, next card first
review-retry = Try again from here
review-play-again = Play this deal again
review-deal = The deal
review-previous = Previous move
review-next = Next move
review-end = The end
review-peek = Show hidden cards
review-slips = What went wrong
review-no-slips = No mistakes. Well played!
review-no-slips-found = No mistakes found, though some moves were too hard to check.
review-moves-made = Moves made
review-table = The table after move { $move }
review-move-number = Move { $number } of { $last }
# $move is a move's name, such as "seven of hearts to pile 4".
review-move = <b>Move { $number } of { $last }:</b> { $move }
review-line-table = The table with hindsight, after { $step } of { $moves }
review-scored = Scored: { $cards }
review-place = { $at } of { $last }.
review-graph = The best result still possible after each move.
review-best =
    { $exact ->
        [yes]
            { $best ->
                [one] Best possible: { $best } card
               *[other] Best possible: { $best } cards
            }
       *[no]
            { $best ->
                [one] Best possible: at least { $best } card
               *[other] Best possible: at least { $best } cards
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
                [one] At the deal: at least { $best } card.
               *[other] At the deal: at least { $best } cards.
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
                [one] At the end: at least { $best } card.
               *[other] At the end: at least { $best } cards.
            }
    }

## Slips

slip-chosen = You chose
slip-better = Better
slip-averages = Averaged over the cards you hadn’t seen.
slip-loses-too =
    { $wins ->
        [no] That was the better bet, but on this deal it costs cards too.
       *[yes] That was the better bet, but it loses this deal too.
    }
slip-hindsight =
    { $wins ->
        [no] With hindsight
       *[yes] What wins here
    }
slip-hindsight-step = { $title }, { $step } of { $moves }
slip-line-back = One move back
slip-line-on = One move on
slip-line-end =
    { $best ->
        [one] You can still score { $best } card
       *[other] You can still score { $best } cards
    }
slip-puzzle = Try it as a puzzle
slip-mistake = Mistake
slip-bad-luck = Bad luck
slip-bad-luck-why = You couldn’t have known.
slip-out-of-time = Out of time
slip-out-of-time-why = There were still cards to play.
slip-unknown = Not clear
slip-unknown-why = This one was too hard to check.
slip-draw = draw from the stock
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
verdict-unknown = It’s not clear if this deal could be won
verdict-unknown-detail = You could have scored at least { $best }.
verdict-best = Nobody could have done better
verdict-best-detail = This deal can’t be won.
verdict-unwinnable = This deal could not be won
verdict-unwinnable-detail = The best possible was { $best }.
