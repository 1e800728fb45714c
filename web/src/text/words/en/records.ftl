### History, the statement, scores and statistics.

## Exports

records-games-csv = Games as CSV
records-ledger-csv = Statement as CSV
records-json = Everything as JSON

## Pages

records-pages = Pages
records-newer = Newer
records-older = Older
records-page = Page { $page }

## History

history-title = History
history-game = Game
history-all = All
history-games = Games
history-receipt = Receipt
history-empty = Your games will show up here. <link>Play one</link>
history-won = Won
history-out-of-time = Out of time
history-out-of-moves = Out of cards
history-ended = Ended
history-unfinished = Unfinished
history-assisted = with help
history-interrupted = connection lost
history-relaxed = relaxed
history-set-aside =
    { $games ->
        [one] One game is left out here, because its record is damaged.
       *[other] { $games } games are left out here, because their records are damaged.
    }
history-review = Review
history-resume = Resume
history-cards =
    { $cards ->
        [one] { $cards } card in { $time }
       *[other] { $cards } cards in { $time }
    }
history-points = { $points } <unit>points</unit>
history-score = score { $score }

## The statement

ledger-title = Statement
ledger-about = Play money: nothing can be bought or cashed out.
ledger-when = When
ledger-what = What
ledger-amount = Amount
ledger-balance = Balance
ledger-welcome = Opening balance
ledger-refill = Refill
ledger-bet = Bet
ledger-pay = Amount Won
ledger-jackpot = Jackpot
ledger-refund = Bet returned
ledger-correction = Correction

## Scores

scores-title = Scores
scores-order = Sort by
scores-fastest = Fastest
scores-house = Top players
scores-mine = Your best
scores-place = Place
scores-player = Player
scores-day = Day
scores-score = Score
scores-cards = Cards
scores-points = Points
scores-time = Time
scores-daily-board =
    { $players ->
        [one] { GAME($game) }: { $players } player
       *[other] { GAME($game) }: { $players } players
    }
scores-about = Games with help don’t count here.
scores-you = <bdi>{ $name }</bdi> (you)
scores-none = You have no score here yet.
scores-daily-game = Daily deal’s game
scores-daily-none = Nobody has a place yet.
scores-daily-about = Only first tries count, played on the day and without help.
scores-daily-play = Play today’s deal
scores-weekly = Vegas this week
scores-week = { $from } to { $to }
scores-average = Average
scores-games = Games
scores-weekly-none = Nobody has a place yet this week.
scores-weekly-about = By average cards, over at least { $games } games. Cards after a hint don’t count.
scores-weekly-short =
    { $games ->
        [one] One more gives you a place.
       *[other] { $games } more give you a place.
    }

## Statistics

stats-title = Statistics
stats-played = Played
stats-won = Wins
stats-share-won = Win rate
stats-assisted = With help
stats-streak = Streak
stats-best-streak = Best streak
stats-in-profit = In profit
stats-mean-cards = Average cards
stats-biggest-payout = Biggest payout
stats-highest-balance = Highest balance
stats-most-points = Most points
stats-best-score = Best score
stats-practice = Practice: { $played } played, { $won } won
stats-fastest = Fastest win
stats-fewest-moves = Fewest moves
stats-balance = Balance
stats-balance-empty = The chart starts with your first bet.
stats-statement = See the statement
stats-return = Return on your bets
stats-staked = Total bet
stats-paid = Paid
stats-jackpots = Jackpots
stats-empty =
    { $so_far ->
        [nothing] No finished games yet. <link>Play { GAME($game) }</link>
        [practice] Only practice so far. <link>Play { GAME($game) }</link>
       *[others] No regular games yet. <link>Play { GAME($game) }</link>
    }
stats-by-cleared = Games by cards cleared
stats-by-foundations = Games by cards on the foundations
stats-without-jackpot = Without the jackpot
stats-with-jackpot = With the jackpot
stats-coach = Coach
stats-you = You
stats-return-about = Past the line, you’re in profit.

## Mistakes

mistakes-title = Getting better
mistakes-sort = Games or practice
mistakes-real = Games
mistakes-practice = Practice
mistakes-average =
    { $games ->
        [one] mistakes a game, in your one game so far
       *[other] mistakes a game, over your last { $games } games
    }
mistakes-commonest = Your most common mistake
mistakes-share = { $count } of { $all }
mistakes-none = No mistakes. Well played!
mistakes-empty = Finish a game to get tips from the coach.
mistakes-by-game = Mistakes in each game
mistakes-trend = Average of { $games }

## Charts

chart-mistakes = Mistakes in each game, oldest first: { $counts }.
chart-mistakes-bar =
    { $mistakes ->
        [one] { $when }: { $mistakes } mistake
       *[other] { $when }: { $mistakes } mistakes
    }
chart-break-even = Break-even
chart-break-even-at = Break-even is { $cards } cards.
chart-balance =
    Balance from { MONEY($opening) } to { MONEY($closing) }; lowest { MONEY($low) }, highest
    { MONEY($high) }
chart-histogram = Games by cards. { $bars }.
chart-bar =
    { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }: { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
