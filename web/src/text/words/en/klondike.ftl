### The Klondike screen. What it shares with Jackpot Vegas is in vegas.ftl.

klondike-points = Points
klondike-time = Time
klondike-moves = Moves
klondike-passes = Passes through the stock
klondike-felt = KLONDIKE
klondike-felt-draw =
    { $game ->
        [klondike3] DRAW THREE
       *[klondike1] DRAW ONE
    }
klondike-figures = Points { $points }, moves { $moves }, time { $time }.
klondike-counts-as-lost = The game counts as lost.

## Before an undo that marks the game.

klondike-undo-title = Undo, and mark the game?
klondike-undo-cost =
    That move showed you a card for the first time. Taking it back marks this game as assisted. It
    still counts, with that mark, in your history and statistics.
klondike-undo-ask = Ask in each game
klondike-undo-anyway = Undo anyway
