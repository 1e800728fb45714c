### The player's own mistakes, as puzzles.

learn-title = Learn from your mistakes
learn-about = Find the moves you missed in your own games.
learn-game = Game
learn-all = All
learn-all-kinds = All puzzles
learn-puzzles = Puzzles
learn-reviewing = The coach is going through your games…
learn-waiting =
    { $games ->
        [one] One more game is being reviewed…
       *[other] { $games } more games are being reviewed…
    }
learn-solved = { $solved } of { $all } solved
learn-solved-list = Solved puzzles
learn-all-solved = All solved
learn-all-solved-about = Play more games to get new puzzles.
learn-start = Solve one
learn-play = Play a game
learn-empty = No puzzles yet. They come from mistakes in your own games. <link>Play a game</link>

## A puzzle

puzzle-set = Find a better move
puzzle-about = Play it on the table.
puzzle-same = That’s what you played
puzzle-wrong = There’s a better move
puzzle-again = Try another.
puzzle-shown = Now play it
puzzle-best = That’s the move
puzzle-as-good = Yours is about as good
puzzle-played = You played
puzzle-yours = Your answer
puzzle-show = Show me
puzzle-skip = Skip
puzzle-review = Review
puzzle-next = Next
