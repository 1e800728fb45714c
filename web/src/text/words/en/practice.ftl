### The practice screen.

practice-title = Practice
practice-about = Undo as much as you like. Practice doesn’t affect your money or scores.
practice-clock = Clock
practice-no-clock = No clock
practice-game = Game
practice-resume = Resume
practice-link-no-game = That link isn’t for a Jackpeak game.
practice-winnable = Winnable deal
practice-winnable-about = Every one can be won.
practice-easy-about = Often won
practice-medium-about = Takes care
practice-hard-about = Rarely won
practice-own = Pick a deal
practice-number = Deal number
practice-deal = Deal
practice-deal-number = Deal this number
practice-paste = Paste a deal
practice-cards = 52 cards, a shared link, or another program’s deal
practice-order =
    { $order ->
        [peaks] Cards go row by row from the summits, then the waste card, then the stock as drawn.
        [rows] Cards go as a person deals: one to each pile and round again, then the stock as drawn.
       *[piles] Cards go pile by pile from the left, each from its bottom, then the stock as drawn.
    }
practice-order-choice = Order of the cards
practice-by-piles = By piles
practice-by-rows = By rows
practice-open-file = Open a deal file
practice-preview = Preview of the deal
practice-read-as =
    { $unknown ->
        [0] Read as: { $form }.
       *[other] Read as: { $form }. Unknown cards: { $unknown }.
    }
practice-at-line = Line { $line }: { $why }
practice-previous = Previous deal
practice-next = Next deal
practice-one-of =
    { $more ->
        [yes] { $number } of the first { $count }
       *[no] { $number } of { $count }
    }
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
        [won] { $day }, { $stars }
        [tried] { $day }, tried
       *[none] { $day }
    }

## Before a practice game that is under way is ended

begun-title = End your practice game?
begun-detail = Your { GAME($game) } game is under way ({ $name }). Starting another ends it.
begun-first-attempt = This is your first try, the only one that goes on today’s scores.
begun-replace = End it and deal
begun-counted-title = End the game you started?
begun-counted-detail = It will count as a loss.
begun-clock-title = This deal is under way
begun-clock-detail = You can’t change the clock in the middle of a game.
begun-with-clock = Start again with { $limit }
begun-without-clock = Start again with no clock
begun-resume = Resume it
