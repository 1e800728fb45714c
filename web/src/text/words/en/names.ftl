### What things are called. CARD(), RANK(), SUIT(), PILE() and GAME() use the first five, and pass
### on the $form that a sentence asks for: a language's cases, say. Unasked, it is "plain".

# $rank and $suit are names, each already in $form. $number is the rank from 1 to 13, for its gender.
name-card = { $rank } of { $suit }
name-rank =
    { $rank ->
        [1] ace
        [11] jack
        [12] queen
        [13] king
       *[other]
            { $form ->
                [figure] { $rank }
               *[plain]
                    { $rank ->
                        [2] two
                        [3] three
                        [4] four
                        [5] five
                        [6] six
                        [7] seven
                        [8] eight
                        [9] nine
                       *[10] ten
                    }
            }
    }
name-suit =
    { $suit ->
        [C] clubs
        [D] diamonds
        [H] hearts
       *[S] spades
    }
name-pile =
    { $pile ->
        [stock] stock
        [waste] waste
        [peaks] peaks
        [C] clubs foundation
        [D] diamonds foundation
        [H] hearts foundation
        [S] spades foundation
       *[column] pile { $pile }
    }
name-game =
    { $game ->
        [tripeaks] TriPeaks
        [klondike1] Klondike Draw 1
        [klondike3] Klondike Draw 3
       *[vegas] Jackpot Vegas
    }
name-klondike = Klondike
name-draw =
    { $game ->
        [klondike3] Draw 3
       *[klondike1] Draw 1
    }
name-passes =
    { $passes ->
        [one] { $passes } pass
       *[other] { $passes } passes
    }
name-limited-game = { GAME($game) }, { $passes }
name-deal =
    { $grade ->
        [easy] Easy
        [medium] Medium
        [hard] Hard
       *[none] Random
    }
name-seconds = { $seconds } s
name-minutes = { $minutes } min
# $ending is the number's plural category as an ordinal.
name-place =
    { $ending ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
name-daily = Daily deal, { $day }
name-retry = Practice, replay
name-graded =
    { $grade ->
        [easy] Practice, easy
        [medium] Practice, medium
       *[hard] Practice, hard
    }
name-numbered = Practice, deal { $number }
name-practice = Practice
name-guest = A guest
name-you = You
name-product = Jackpeak
# In a card's corner.
name-index =
    { $sign ->
        [A] A
        [T] 10
        [J] J
        [Q] Q
        [K] K
       *[other] { $sign }
    }
# A way of writing a deal.
name-form =
    { $form ->
        [rows] Cards by rows
        [solvitaire] Solvitaire JSON
        [pysol] PySolFC board
        [named] sigoden/klondike board
        [numbered] Klondike-Solver board
        [columns] MinimalKlondike board
        [digits] Klondike-Solver digits
        [picture] TriPeaks picture
        [table] Jackpeak table
       *[piles] Jackpeak’s order
    }
# Three or four cards of a rank, after their number. RANKS() uses it.
name-ranks =
    { $rank ->
        [1] aces
        [2] twos
        [3] threes
        [4] fours
        [5] fives
        [6] sixes
        [7] sevens
        [8] eights
        [9] nines
        [10] tens
        [11] jacks
        [12] queens
       *[13] kings
    }
