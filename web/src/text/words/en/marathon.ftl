### The TriPeaks marathon.

marathon-name = Marathon
marathon-start = Start
marathon-resume = Marathon: board { $board }
marathon-rule-chain = Clear board after board, with less time for each.
marathon-rule-bonus = Runs score, and so do stock cards and seconds left over.
marathon-rule-end = Every board can be won. Lose one, and it’s over.
marathon-rules-shows = Three boards, each with less time than the last
marathon-board = Board
marathon-total = Total
marathon-spoken = Board { $board }. Total { $points }.
marathon-ends = This ends your marathon, with { $points } points.
marathon-hint-cost = A hint keeps this whole marathon off Scores.
marathon-cleared = Board { $board } cleared!
marathon-runs = Runs
marathon-stock-bonus = Stock
marathon-next = Board { $board }: { $grade }, { $time }
marathon-boards-cleared = Boards cleared
marathon-new-best = New best!
marathon-best = Best: { $points }
marathon-new = New marathon
marathon-most-boards = Most boards
marathon-history = Marathon, board { $board }
