### The TriPeaks table.

peaks-pause = Pause
peaks-restart = Restart
peaks-exit = Exit
peaks-part-peaks = Peaks
peaks-hint-marks = Hint (counts as help)
peaks-cards-left = Cards left
peaks-time-left = Time left
peaks-score = Score
peaks-points = Run points
peaks-score-spoken = Score { $score }. Run points { $points }.
peaks-seconds-left =
    { $seconds ->
        [one] { $seconds } second left.
       *[other] { $seconds } seconds left.
    }
peaks-run = Run { $cards }
peaks-run-spoken = A run of { $cards }.
peaks-earned = +{ $points }
peaks-peak =
    { $peak ->
        [1] First peak
        [2] Second peak
       *[3] Third peak
    }
peaks-peak-cleared = A peak is cleared, for { $bonus } points.
peaks-no-move = No move is left.
peaks-no-move-spoken = No move is left. U undoes.

## Questions.

peaks-restart-title = Restart?
peaks-exit-title = Leave this game?
peaks-practice-ends = This practice game will end.
peaks-counts-as-lost = This game will count as lost.
peaks-hint-title = Take a hint?
peaks-hint-cost = A game with hints stays off Scores.
peaks-hint-take = Show the hint
