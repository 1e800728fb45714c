### The cards on the table, mostly as a screen reader hears them. A $card may also be "down", for
### one that is face down, or "none".

table-label =
    { $shortcuts ->
        [yes] Card table. Arrow keys move, Enter plays, question mark lists the keys.
       *[no] Card table. Arrow keys move, Enter plays, the menu lists the keys.
    }
table-turn-next = Turn the next card
# On the empty stock: the points that turning the waste over costs.
table-cost = −{ $points }
table-picture = { $label }. { $table }
table-pile = { PILE($pile) }

## The names of the things to press.

table-spot-stock =
    { $count ->
        [0] Stock, finished
        [one] Stock, { $count } card
       *[other] Stock, { $count } cards
    }
table-spot-turn-over = Stock, empty, turns the waste over
table-spot-empty = { CAPITAL(PILE($pile)) }, empty
# $under: the cards on it. $over: the face-down cards straight beneath it.
table-spot-card =
    { CAPITAL(PILE($pile)) }, { $card ->
        [none] face-down card
       *[known] { CARD($card) }
    }{ $under ->
        [0] { "" }
        [one] , under { $under } card
       *[other] , under { $under } cards
    }{ $over ->
        [0] { "" }
       *[other] , over { $over } face down
    }{ $can ->
        [move] , can move
        [turn] , can be turned
       *[none] { "" }
    }
table-spot-peak =
    { CAPITAL(CARD($card)) }, { $peak ->
        [left] left peak
        [right] right peak
       *[middle] middle peak
    }, { $row ->
        [0] summit
        [1] second row
        [2] third row
       *[3] bottom row
    }{ $can ->
        [move] , can move
       *[none] { "" }
    }

## The names of moves.

table-move-draw = draw
table-move-draws = keep drawing
table-move-turn-over = turn the waste over
table-move-undo = undo
table-move-turn = turn the card on { PILE($pile) }
table-move-card =
    { CARD($card) }{ $more ->
        [0] { "" }
       *[other] { " " }and { $more } more
    } to { PILE($pile) }{ $on ->
        [none] { "" }
        [down] , on face-down card
       *[known] , on { CARD($on) }
    }

## Reading the table out.

table-read-stock =
    { $count ->
        [0] Stock, finished.
        [one] Stock, { $count } card.
       *[other] Stock, { $count } cards.
    }
table-stock-turns-over = The stock is empty. Draw to turn the waste over.
table-read-empty = { CAPITAL(PILE($pile)) }, empty.
table-read-pile =
    { $down ->
        [0]
            { $up ->
                [0] { CAPITAL(PILE($pile)) }: empty.
               *[other] { CAPITAL(PILE($pile)) }: { CARDS($cards) }.
            }
       *[other]
            { $up ->
                [0] { CAPITAL(PILE($pile)) }: { $down } face down.
               *[other] { CAPITAL(PILE($pile)) }: { $down } face down, { CARDS($cards) }.
            }
    }
table-read-uncovered =
    { $count ->
        [0] Uncovered: none.
       *[other] Uncovered: { CARDS($cards) }.
    }
table-read-cards-left =
    { $count ->
        [one] { $count } card left.
       *[other] { $count } cards left.
    }
table-read-move = { CAPITAL($move) }.
table-no-moves = No moves.

## After a move.

table-undone = Undone.
# $before: the $more cards that the same draw turned first.
table-drew =
    { $more ->
        [0] Drew { CARD($card) }.
       *[other] Drew { CARDS($before) }, and on top { CARD($card) }.
    }
table-turned-over = Turned the waste over. { $count } in stock.
table-stock-left =
    { $count ->
        [0] The stock is finished.
       *[other] { $count } in stock.
    }
table-left-behind =
    { $card ->
        [none] { CAPITAL(PILE($pile)) } is empty.
        [down] { CAPITAL(PILE($pile)) } has a card to turn.
       *[known] { CAPITAL(PILE($pile)) } shows { CARD($card) }.
    }
table-turned =
    { $pile ->
        [peaks] Turned { CARDS($cards) }.
       *[column] Turned { CARDS($cards) } on { PILE($pile) }.
    }
table-can-play =
    { $count ->
        [0] Nothing to play.
       *[other] Can play { CARDS($cards) }.
    }
table-cards-up =
    { $cards ->
        [one] { $cards } card on the foundations.
       *[other] { $cards } cards on the foundations.
    }
table-points = { $points } points.
table-turnover-costs = Turning it over costs { $points } points.
table-amount-won = Amount won { MONEY($pence) }.

## Picking a card up, and input that cannot be played.

table-holding = Holding { CARD($card) }.
table-can-go-to = It can go to { $piles }.
table-put-back = Put back.
table-covered = That card is still covered.
table-nowhere = The { CARD($card) } has nowhere to go.
table-nothing-to-redo = There is nothing to redo.
table-no-such-rank = No { RANK($rank) } is uncovered.
table-several-of-rank = { $count } cards match. Press Enter to play this one, or the same key for the next.
table-played-elsewhere = This game was continued in another window. You’re up to date now.
table-one-waits = Still saving your last move. You can turn more cards after that.
