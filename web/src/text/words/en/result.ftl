### The result of a game.

result-show = Result
result-ended = Game ended
result-won = You won!
result-won-jackpot = You won the jackpot!
result-cleared = Cleared!
result-out-of-time = Out of time
result-out-of-cards = Out of cards
result-review = Review
result-play-again = Play again
result-figure-spoken = { $name }: { $value }.
result-points = Points
result-longest-run = Longest run
result-time = Time
result-moves = Moves
result-cards-of-all = { $cards } of 52
result-paid = Paid
result-loss = Loss
result-profit = Profit
result-foundations = Foundations
result-replay = Replay
result-with-help = Won with help
result-in-a-row = Streak: { $wins }
result-new-best =
    { $best ->
        [time] New best time!
        [moves] Fewest moves yet!
        [points] Most points yet!
       *[several] New best!
    }
result-place = { PLACE($place) } of { $players } on points
result-interrupted = The connection dropped, so this game stays off Scores.
result-check-failed = This deal failed its fairness check.
