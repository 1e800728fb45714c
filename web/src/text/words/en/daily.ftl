### The daily deal, at the table and in its result.

daily-name = Daily
daily-first-attempt = Your first try goes on today’s scores, if you play without help.
daily-shown = You’ve seen this deal’s solution, so a win won’t count or earn stars.
daily-forfeit-title = See the solution?
daily-forfeit = Once you’ve seen the solution, this deal earns no more stars. You keep any that you have.
daily-forfeit-show = Show the win

## The result.

daily-won = You won the daily!
daily-solved = Deal solved
daily-calendar = Calendar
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

## Stars and trophies.

daily-title = Dailies
daily-stars =
    { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }
daily-stars-name = Stars
daily-goals = Stars to earn
daily-stars-about = Every star needs a win, and the last two a win without hints. Undo and try again as often as you like.
daily-star-spoken =
    { $state ->
        [earned] { $goal }: earned.
        [reached] { $goal }: done, now win.
        [missed] { $goal }: missed on this try.
       *[open] { $goal }.
    }
daily-goal-name =
    { $code ->
        [win_in_moves] Moves
        [win_with_points] Points
        [win_in_passes] Passes
        [win_with_stock] Stock
        [make_run] Run
        [clear_peak] { $peak ->
            [1] Left peak
            [2] Mid peak
           *[3] Right peak
        }
        [take_rank] { $count } { RANKS($rank) }
        [raise_rank] { $count } { RANKS($rank) }
        [raise_count] { $count } up
        [turn_all] Face up
       *[just_win] Win
    }
daily-hint-cost = With a hint, this try can earn only the first star. You can try again for the others.
daily-hinted = You had a hint.
daily-saw-solution = You saw the solution, so it earns no stars.
daily-next = Next
daily-trophy =
    { $trophy ->
        [bronze] Bronze trophy
        [silver] Silver trophy
       *[gold] Gold trophy
    }
daily-to-trophy =
    { $trophy ->
        [bronze] { $more } more for bronze
        [silver] { $more } more for silver
       *[gold] { $more } more for gold
    }
daily-trophies = Trophies
daily-any-streak = Days in a row, in any game: { $days }
lobby-resume-daily = Resume today’s { GAME($game) } deal
lobby-resume-day = Resume { GAME($game) }, { $day }
