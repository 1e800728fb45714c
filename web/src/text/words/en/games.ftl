### What every game's screen says.

game-cannot-open = This game cannot be opened
game-waiting = One moment
game-waiting-detail = Waiting for a connection.
game-announcements = Announcements
game-menu = Menu
game-rules = Rules
game-settings = Settings
game-sound = Sound
game-keys = Keys
game-fair-deals = Fair deals
game-practice = Practice
game-lobby = Lobby
game-undo = Undo
game-undo-marks = This undo counts as help
game-redo = Redo
game-step-back = Step back
game-end = End
game-keep-playing = Keep playing
game-dismiss = Dismiss
game-with-help = With help

game-paused = Paused
game-paused-spoken = Paused.
game-resume = Resume
game-paused-out-of-touch = Your game will wait, and you lose no time.
game-ending = Ending
game-ending-out-of-touch = Keep this tab open until the connection is back.

## Hints. $move is a move's name, $reason a sentence, and $expectation one with no full stop.

game-hint = Hint
game-hint-play = Play it
game-hint-draw = Draw
game-hint-again = Press Hint again to play it.
game-hint-spoken =
    { $move ->
        [none] Hint: stop here. { $reason } { $expectation }.
       *[some] Hint: { $move }. { $reason } { $expectation }.
    }
game-hint-late = The hint came after your move. It was: { $reason }
game-hint-marked = This game now counts as played with help.
game-hint-week =
    { $cards ->
        [one] With a hint, this game counts as { $cards } card in this week’s scores.
       *[other] With a hint, this game counts as { $cards } cards in this week’s scores.
    }

## Practice.

game-deal-retry = Retry
game-deal-graded =
    { $grade ->
        [easy] Easy deal
        [medium] Medium deal
       *[hard] Hard deal
    }
game-deal-numbered = No. { $number }
game-deal-own = Your deal
game-light =
    { $state ->
        [winnable] Winnable
        [unwinnable] No win
        [unknown] Unknown
        [checking] Checking
       *[off] Winnable?
    }
game-light-title = Can this game still be won?
game-verdict =
    { $verdict ->
        [winnable] This game can still be won.
        [unwinnable] This game cannot be won from here.
       *[unknown] It is too hard to tell whether this game can be won.
    }
game-stop = Stop
game-show-win = Show win
game-show-win-title = Show me the win
game-share = Share
game-share-title = Share this deal

## The keys. A letter or digit on a key is not translated.

keys-arrows = Arrows
keys-enter = Enter
keys-space = Space
keys-escape = Esc
keys-among-piles = Move among piles and cards
keys-as-click = Play or turn the card, as a click does
keys-pick-up = Pick a card up, or put it down
keys-put-back = Put it back
keys-to-pile = Go to a pile or the foundations, or put the card in hand there
keys-to-waste = Go to the waste
keys-send-safe = Send safe cards to the foundations (or right-click, or hold a finger on the felt)
keys-finish = Finish a sure win, or collect when you are stuck
keys-new-end = New Game, End Game
keys-among-uncovered = Move among the uncovered cards
keys-play = Play the card
keys-play-rank = Play the card of that rank
keys-pause = Pause or resume
keys-restart-exit = Restart, exit
keys-draw = Draw from the stock
keys-undo-redo = Undo, redo (also Ctrl+Z, Ctrl+Y)
keys-hint = Hint; again to play it
keys-read-table = Read out the table
keys-read-moves = Read out the possible moves
keys-show = Show these keys
keys-use-shortcuts = Use letters, digits and ? as shortcuts
