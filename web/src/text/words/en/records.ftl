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
history-empty =
    Each game that you play is kept here, with its review and receipt. <link>Play one</link>
history-won = Won
history-out-of-time = Out of time
history-out-of-moves = Out of cards
history-ended = Ended
history-unfinished = Unfinished
history-assisted = assisted
history-interrupted = interrupted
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
scores-order = Board
scores-by-points = Best runs
scores-by-score = Fastest
scores-house = The house’s best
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
scores-about = By score, and then by time. Real games without hints count.
scores-about-points =
    By run points: each card of a run earns more than the last. Real games without hints count.
scores-you = <bdi>{ $name }</bdi> (you)
scores-none = You have no score at { $limit } yet.
scores-none-relaxed = You have no score in a relaxed game yet. It has no clock.
scores-daily-game = Daily deal’s game
scores-daily-none = Nobody has a place yet today.
scores-daily-about = Each player’s first attempt counts, if it had no hint, undo or other help.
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
stats-about = Finished real games, relaxed ones too. Practice is counted apart.
stats-played = Played
stats-won = Won
stats-share-won = Share won
stats-assisted = Assisted
stats-streak = Streak
stats-best-streak = Best streak
stats-most-cards = Most cards
stats-most-points = Most points
stats-best-score = Best score
stats-practice = Practice: { $played } played, { $won } won
stats-fastest = Fastest win
stats-balance = Balance
stats-balance-empty = The chart starts with your first bet.
stats-statement = See the statement
stats-return = Return on your bets
stats-staked = Staked
stats-paid = Paid
stats-jackpots = Jackpots
stats-empty =
    { $practised ->
        [0] No finished games yet. <link>Play { GAME($game) }</link>
       *[other] No real games yet. <link>Play { GAME($game) }</link>
    }
stats-by-cleared = Games by cards cleared
stats-by-foundations = Games by cards on the foundations
stats-without-jackpot = Without the jackpot
stats-with-jackpot = With the jackpot
stats-coach = Coach
stats-you = You
stats-return-about = The line is 100%: every bet back. A few games say little.

## Mistakes

mistakes-title = Getting better
mistakes-game = Mistakes in
mistakes-all = All
mistakes-sort = Real games or practice
mistakes-real = Real games
mistakes-practice = Practice
mistakes-average =
    { $games ->
        [one] mistakes a game, in your one game so far
       *[other] mistakes a game, over your last { $games } games
    }
mistakes-commonest = Your commonest mistake
mistakes-share = { $count } of { $all }
mistakes-none = The coach found no mistake in these games.
mistakes-empty =
    { $practice ->
        [yes] Finish a practice game, and the coach will count its mistakes here.
       *[no] Finish a real game, and the coach will count its mistakes here.
    }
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
