### The daily deal, at the table and in its result.

daily-name = Daily
daily-first-attempt = Your first attempt goes on the day’s board, if it has no hint, undo or light.
daily-forfeit-title = Give up this day?
daily-forfeit =
    Seeing the win forfeits the day: no later win of this deal will count for your streak.
    Until then, you can try again as often as you like.
daily-forfeit-show = Show the win

## The result.

daily-won =
    { $shown ->
        [yes] The win was shown
       *[no] You won the daily!
    }
daily-heading = Daily deal · { GAME($game) } · { $day }
daily-day =
    { $day ->
        [earned] The day is yours, on your { PLACE($attempts) } attempt.
        [won] You have already won this day.
        [forfeited] This day is forfeited, because its win was shown.
       *[open] The day is still open: a win on any attempt earns it.
    }
daily-helped = You had help.
daily-kept = You carried on from move { $kept } of an earlier attempt, so there is no time.
daily-board = The day’s board
daily-off-board = The board takes only a first attempt, begun on the day, with no hint, undo, light or shown win. It must score a card.
daily-off-board-timed = A game with a clock also stays off it if the connection was lost.
daily-try-again = Try again

## Lines to share. Each is a line of its own, and none may give a card away.

daily-share-title = Share your result
daily-share-about = It gives no card away.
daily-share-copied =
    { $copied ->
        [yes] Copied.
       *[no] The lines are selected: copy them by hand.
    }
daily-share-heading = Jackpeak daily · { GAME($game) } · { $day }
daily-share-how =
    { $how ->
        [shown] I was shown the win
        [won] { $helped ->
            [yes] Won on my { PLACE($attempts) } attempt, with help
           *[no] Won on my { PLACE($attempts) } attempt
        }
       *[lost] { $helped ->
            [yes] Not won on my { PLACE($attempts) } attempt, with help
           *[no] Not won on my { PLACE($attempts) } attempt
        }
    }
daily-share-kept = Carried on from move { $kept }
daily-share-figures =
    { $points ->
        [none] { $cards } of { $all } cards
       *[some] { $cards } of { $all } cards · { $points } points
    }
daily-share-timed = { $figures } · { $time }
daily-share-streak =
    { $days ->
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
