### The player's own mistakes, as puzzles.

learn-title = Learn from your mistakes
learn-about = Positions from your own games where a better move was there to be seen.
learn-game = Game
learn-all = All
learn-puzzles = Puzzles
learn-reviewing = The coach is going through your games…
learn-waiting =
    { $games ->
        [one] One more game is being reviewed…
       *[other] { $games } more games are being reviewed…
    }
learn-solved = { $solved } of { $all } solved
learn-all-solved = All solved
learn-all-solved-about = New puzzles come from the games that you play. Any of these can be tried again.
learn-start = Solve one
learn-play = Play a game
learn-when = { $day }, move { $move }
learn-solved-kind = Solved: { $kind }
learn-empty =
    No mistakes to learn from yet. When the coach finds one in a finished game, it is set here as a
    puzzle. <link>Play a game</link>

## A puzzle

puzzle-of = { GAME($game) }, move { $move }
puzzle-set = Find a better move
puzzle-about = Play it on the table. No hidden card is needed to find it.
puzzle-same = That is what you played
puzzle-wrong = There is a better move
puzzle-again = Try another, or ask to be shown.
puzzle-shown = Now play it
puzzle-best = That’s the move
puzzle-as-good = Yours is about as good
puzzle-played = You played
puzzle-yours = Your answer
puzzle-show = Show me
puzzle-skip = Skip
puzzle-review = Review
puzzle-next = Next
