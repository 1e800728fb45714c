### Help with a game from elsewhere.

setup-title = Help with any game
setup-offer = Stuck in another app, or with a real deck? Show the coach the cards that you can see.
setup-open = Set up a table

## Setting a table up

setup-rules = Rules and goal
setup-rules-done = Done
setup-pass = Pass { $pass }
setup-which-pass = The pass that you are on
setup-places = Place on the table
setup-cards = Card to name
setup-card = { CAPITAL(CARD($card)) }
# $which is the part of the pile, and $number counts within it: for "under", from the top.
setup-place =
    { $which ->
        [top] top of { PILE($pile) }
        [under] { PILE($pile) }, card { $number } from the top
        [down] { PILE($pile) }, face-down card { $number }
       *[card] { PILE($pile) }, card { $number }
    }
setup-place-peak = row { $row }, card { $number }
setup-holds =
    { CAPITAL($place) }: { $card ->
        [unknown] unknown
        [empty] empty
       *[named] { CARD($card) }
    }.
setup-choose = Pick a card: { $place }
# $end is "yes" once the pile has its first card.
setup-ask-pile =
    { CAPITAL(PILE($pile)) }: { $end ->
        [yes] last card of the run
       *[no] first face-up card
    }
setup-ask-about =
    { $about ->
        [foundations] What is on the foundations?
        [suits] Which of these do you have?
       *[stock] How many cards are in the stock?
    }
setup-face-down =
    { $end ->
        [yes] No run? Tap how many lie face down:
       *[no] Face-down cards under it:
    }
setup-run-tip = For a run, its first and last cards are enough.
setup-foundations-tip = Tap the top card of each one.
setup-peaks-tip = Only face-up cards are needed. Tap a place on the table to skip to it.
setup-stock-tip = Count only the cards left to draw. The rest are in the waste.
setup-typing = You can type too: 7h for a card, 3 and Enter for a number, Enter to move on.
setup-dealt = New deal, no moves yet
setup-key =
    { $key ->
        [empty] Empty
        [gone] This card has gone
        [unknown] I don’t know
        [alone] Just this card
       *[done] No more
    }
setup-ready = Ready for the coach
setup-wrong = Something doesn’t add up
setup-about = Tap any part of the table to change it.
setup-name-hidden = Name the face-down cards
setup-undo = Undo
setup-clear = New table
setup-ask = Ask the coach
setup-used = The { CARD($card, form: "figure") } is already on the table.
setup-not-there = The { CARD($card, form: "figure") } can’t be there.

## The other app's goal

goal-title = Goal
goal-figure =
    { $figure ->
        [most] At most
        [least] At least
        [by_move] By move
        [count] How many cards
        [rank] Rank
        [peak] Peak
       *[card] Card
    }
goal-peak =
    { $peak ->
        [1] Left peak
        [2] Middle peak
       *[3] Right peak
    }
goal-earlier-run = No table shows an earlier run. If you have made it already, choose “{ $goal }”.
goal-so-far =
    { $counted ->
        [points] Points so far
        [run] Run so far
        [taken] Taken so far
       *[moves] Moves so far
    }

## Playing along

along-coach = The coach’s move
along-solver = The best move
along-thinking = Thinking…
along-move = { CAPITAL($move) }
along-odds = { CAPITAL($odds) }.
along-stop = Stop here
along-won = That game is won
along-which = Which card turned up: { $place }?
along-used = The { CARD($card, form: "figure") } is already on the table. If that was a slip, correct it with the pencil.
along-unseen = I can’t see it
along-blind = The coach needs a card on the waste that you can see.
along-follow = I played it
along-else = I did something else
along-what-else = What did you play?
along-else-tip = You can also move the cards on the table.
along-correct = Correct a card
along-which-wrong = Which card is wrong?
along-really = Not the { CARD($card, form: "figure") }? Pick the right card
along-edit = Change the table
along-verdict =
    { $verdict ->
        [winnable] This game can be won.
        [unwinnable]
            { $exact ->
                [yes] This game can’t be won. The most cards you can score is { $cards }.
               *[no] This game can’t be won.
            }
        [unknown] It’s too hard to tell if this game can be won.
       *[waiting] Checking if this game can be won…
    }
along-use-line = Best moves
along-use-coach = Coach’s moves
along-practise = Practise it
