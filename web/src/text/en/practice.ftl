### The practice screen.

practice-title = Practice
practice-about = Practice has undo without limit, and never touches your money or your records.
practice-clock = Clock
practice-no-clock = No clock
practice-game = Game
practice-resume = Resume
practice-link-no-game = This link names no game of ours.
practice-daily = Daily deal
practice-daily-about = Winnable, and the same for everybody.
practice-play-today = Play today’s
practice-winnable = Winnable deal
practice-winnable-about = Each is proved by the solver, and graded by how often honest play wins it.
practice-easy = Easy
practice-easy-about = Often won
practice-medium = Medium
practice-medium-about = Takes care
practice-hard = Hard
practice-hard-about = Rarely won
practice-own = A deal of your choice
practice-number = Deal number
practice-deal = Deal
practice-deal-number = Deal this number
practice-cards = 52 cards, or a shared link
practice-deal-cards = Deal these cards
practice-too-long = That is too long to be a deal. Paste its 52 cards, or a shared link.
practice-link-refused = The shared deal cannot be opened.
practice-unfinished = A { GAME($game) } practice game is unfinished. A new one ends it.
practice-streak =
    { $days ->
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
practice-best-streak =
    { $days ->
        [one] Best: { $days } day
       *[other] Best: { $days } days
    }

## The calendar

calendar-previous = Previous month
calendar-next = Next month
calendar-day =
    { $result ->
        [won] { $day }, won
        [tried] { $day }, tried
       *[none] { $day }
    }

## Before a practice game that is under way is ended

begun-title = End your practice game?
begun-detail = Your { GAME($game) } game is under way ({ $name }). Starting another ends it.
begun-replace = End it and deal
begun-clock-title = This deal is under way
begun-clock-detail =
    A clock cannot be changed in mid-game. Resume the game as it is, or end it and start again.
begun-with-clock = Start again with { $limit }
begun-without-clock = Start again with no clock
begun-resume = Resume it
