### Help with a game from elsewhere.

setup-title = Help with any game
setup-offer = Stuck in another app, or with a real deck? Show the coach the cards that you can see.
setup-open = Set up a table

## Setting a table up

setup-picture = Your table of { GAME($game) }
setup-places = Place on the table
setup-cards = Card in this pile
setup-card = { CAPITAL(CARD($card)) }
# $which is the part of the pile, and $number counts within it.
setup-place =
    { $which ->
        [top] top of { PILE($pile) }
        [up] { PILE($pile) }, face-up card { $number }
        [down] { PILE($pile) }, face-down card { $number }
        [card] { PILE($pile) }, card { $number }
       *[none] { PILE($pile) }
    }
setup-place-peak = row { $row }, card { $number }
setup-holds =
    { CAPITAL($place) }: { $card ->
        [unknown] unknown
        [empty] empty
       *[named] { CARD($card) }
    }.
setup-choose = Pick a card: { $place }
setup-ready = Ready for the coach
setup-about =
    Part way through? Choose a pile on the table to change it. Face-down cards can stay unknown.
setup-count =
    { $of ->
        [down] face down
        [up] face up
        [stock] in the stock
       *[foundation] on the foundation
    }
setup-counted = { $count } { $name }.
setup-fewer = One fewer
setup-more = One more
setup-gone = This card has gone
setup-put-back = Put this card back
setup-forget = Leave this card unknown
setup-undo = Undo
setup-clear = New table
setup-ask = Ask the coach
setup-used = The { CARD($card, form: "figure") } is already on the table.
setup-no-place = Choose a card on the table first.
setup-name-first = The coach needs every face-up card.
setup-none-to-spare = There aren’t enough cards left for that.

## Playing along

along-coach = The coach’s move
along-solver = The best move
along-thinking = Thinking…
along-move = { CAPITAL($move) }
along-odds = { CAPITAL($odds) }.
along-stop = Stop here
along-won = That game is won
along-which = Which card turned up: { $place }?
along-follow = I played it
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
