### The TriPeaks table.

peaks-pause = Pause
peaks-restart = Restart
peaks-exit = Exit
peaks-hint-marks = Hint (marks the game as assisted)
peaks-cards-left = Cards left
peaks-time-left = Time left
peaks-score = Score
peaks-score-spoken = Score { $score }.
peaks-seconds-left =
    { $seconds ->
        [one] { $seconds } second left.
       *[other] { $seconds } seconds left.
    }
peaks-peak-cleared = A peak is cleared.
peaks-no-move = No move is left.
peaks-no-move-spoken = No move is left. U undoes.

## Questions.

peaks-restart-title = Restart?
peaks-exit-title = Leave this game?
peaks-practice-ends = This practice game will end.
peaks-counts-as-lost = This game will count as lost.
peaks-hint-title = Take a hint?
peaks-hint-cost =
    A hint marks this game as assisted, which keeps it off Scores.
    Once you have taken one, you will not be asked again.
peaks-hint-take = Show the hint

## The result.

peaks-cleared = You cleared the peaks!
peaks-out-of-time = Out of time
peaks-out-of-cards = Out of cards
peaks-time = Time
peaks-longest-run = Longest run
peaks-play-again = Play again
