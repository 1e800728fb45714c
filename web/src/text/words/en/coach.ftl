### The player beside the coach, who plays the same deal.

## A result's row. Its three names share one line on a phone.

coach-measure =
    { $measure ->
        [points] Points
        [moves] Moves
       *[cards] Cards
    }
coach-you = You
coach-name = Coach
coach-best =
    { $exact ->
        [no] Best found
       *[yes] Best possible
    }
coach-standing =
    { $standing ->
        [ahead] You’re ahead of the coach.
        [level] You’re level with the coach.
       *[behind] You’re behind the coach.
    }

## In a review.

coach-line =
    { $whose ->
        [best] Best line
       *[coach] Coach’s game
    }
coach-line-found = Best line found
coach-line-parts = It parts from your game at move { $move }.
coach-line-same = You made all these moves too.
coach-line-gone = This game was played by an earlier coach, and can’t be shown.
coach-line-decline = Not now
coach-line-agree = Show me
coach-line-play =
    { $playing ->
        [yes] Pause
       *[no] Play
    }
coach-line-leave = Back to your game

## In Statistics.

coach-record = Against the coach
coach-record-empty = Finish a game without help, and the coach will play the same cards.
coach-tally =
    { $standing ->
        [ahead] Ahead
        [level] Level
       *[behind] Behind
    }
coach-latest = Your latest games, oldest first
coach-strip = Latest games: { $ahead } ahead, { $level } level, { $behind } behind.
# $games is from 10 to 20, and $before is out of as many games before those.
coach-trend =
    { $way ->
        [up] You matched or beat the coach in { $now } of your last { $games } games, up from { $before }.
        [down] You matched or beat the coach in { $now } of your last { $games } games, down from { $before }.
       *[same] You matched or beat the coach in { $now } of your last { $games } games, the same as before.
    }
