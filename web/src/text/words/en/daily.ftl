### The daily deal, at the table and in its result.

daily-name = Daily
daily-first-attempt = Your first try goes on today’s scores, if you play without help.
daily-shown = You’ve seen this deal’s solution, so a win won’t count for your streak.
daily-forfeit-title = Give up this day?
daily-forfeit = Once you’ve seen the solution, this deal won’t count for your streak.
daily-forfeit-show = Show the win

## The result.

daily-won = You won the daily!
daily-solved = Deal solved
daily-calendar = Calendar
daily-day =
    { $day ->
        [earned] Won on your { PLACE($attempts) } try.
        [won] You’ve already won this one.
        [forfeited] You saw the solution, so it doesn’t count.
       *[open] Try again to win the day.
    }
daily-helped = You had help.
daily-kept = You carried on from move { $kept }.
daily-try-again = Try again

## Lines to share. Each is a line of its own, and none may give a card away.

daily-share-title = Share your result
daily-share-about = No spoilers.
daily-share-copied =
    { $copied ->
        [yes] Copied.
       *[no] The lines are selected: copy them by hand.
    }
daily-share-heading = Jackpeak daily · { GAME($game) } · { $day }
daily-share-how =
    { $how ->
        [shown] I looked at the solution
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
