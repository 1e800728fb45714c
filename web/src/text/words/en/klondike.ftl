### The Klondike screen. What it shares with Jackpot Vegas is in vegas.ftl.

klondike-points = Points
klondike-time = Time
klondike-moves = Moves
klondike-pass = Pass { $pass } of { $passes }
klondike-pass-short = { $pass }/{ $passes }
klondike-pass-spoken = { klondike-pass }.
klondike-figures = Points { $points }, moves { $moves }, time { $time }.
klondike-counts-as-lost = This game will count as lost.

## Before an undo that counts as help.

klondike-undo-title = Undo this move?
klondike-undo-cost = It showed you a new card, so undoing it counts as help.
klondike-undo-ask = Warn me next time
klondike-undo-anyway = Undo anyway
