### The lobby, the welcome screen, and what surrounds every screen.

## A screen that cannot be shown

app-refused = Jackpeak can’t let you in just now
app-no-cookies = Jackpeak needs a cookie to know which games are yours. Allow cookies for this site, then reload.
app-missing = There is no such page
app-missing-detail = The address may be mistyped.
app-broken = This page could not be loaded
app-broken-detail =
    { DOOR() ->
        [site] Check that you are online, then reload.
       *[program] Check that Jackpeak is running, then reload.
    }

## Around every screen

screen-main = Main
screen-play = Play
screen-practice = Practice
screen-history = History
screen-statistics = Statistics
screen-scores = Scores
screen-statement = Statement
screen-balance = Balance
screen-account = Account
screen-settings = Settings
screen-draw = Klondike’s draw
screen-passes = Passes through the stock
screen-any-passes = Unlimited passes
screen-deal = Kind of deal
screen-deal-name =
    { $grade ->
        [easy] Winnable: easy
        [medium] Winnable: medium
        [hard] Winnable: hard
       *[none] Random deal
    }
screen-limit = Time limit
screen-relaxed = Relaxed
screen-title = { $title } · Jackpeak

## The lobby

lobby-title = Choose a game
lobby-out-of-money = You’re out of play money.
lobby-tripeaks = Clear three peaks against the clock
lobby-vegas = One pass. Every card pays.
lobby-klondike = The classic. Take your time.
lobby-choose-klondike = Change the kind of game
lobby-jackpot = Jackpot
lobby-play-money = Play money only: nothing can be bought or cashed out.
lobby-fair-deals = Fair deals
lobby-credits = Credits
lobby-refill = Take another { MONEY($pence) }
lobby-resume-practice = Resume { GAME($game) } practice
lobby-waiting = Your game is waiting
lobby-play = Play
lobby-resume = Resume
lobby-play-game = Play { GAME($game) }
lobby-resume-game = Resume { GAME($game) }
lobby-play-named = Play { $name }
lobby-resume-named = Resume { $name }
lobby-daily-place = { PLACE($place) } of { $players }
lobby-play-daily = Play today’s { GAME($game) } deal
lobby-winners = Jackpot winners
lobby-won-with-hints = { $day }, with hints
lobby-no-winners = Nobody yet. Win a game of Jackpot Vegas, and it’s yours.

## The TriPeaks welcome screen

welcome-rules = Rules
welcome-scores = Scores
welcome-play = Play
welcome-resume = Resume
welcome-waiting = Your game is waiting
welcome-lobby = Lobby
welcome-practice = Practice
