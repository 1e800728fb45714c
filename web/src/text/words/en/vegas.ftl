### The Jackpot Vegas screen. Klondike's uses those that say nothing of money.

vegas-new-game = New Game
vegas-end-game = End Game
vegas-hint-title = A hint counts as help
vegas-play-money = Play money only
vegas-jackpot = Jackpot
vegas-jackpot-yours = Yours!

## Before the first deal.

vegas-invitation = Every card on the foundations pays <strong>{ MONEY($rate) }</strong>.<br/>All 52 win the jackpot.
vegas-deal-for = Deal for { MONEY($bet) }

## Money.

vegas-bet = Bet
vegas-win-rate = Win Rate
vegas-a-card = a card
vegas-amount-won = Amount Won
vegas-balance = Balance
vegas-meter = Cards to the next milestone
vegas-meter-left =
    { $milestone ->
        [profit]
            { $cards ->
                [one] { $cards } card to a profit
               *[other] { $cards } cards to a profit
            }
        [half]
            { $cards ->
                [one] { $cards } card to +50%
               *[other] { $cards } cards to +50%
            }
        [double]
            { $cards ->
                [one] { $cards } card to double
               *[other] { $cards } cards to double
            }
        [won] All 52!
       *[jackpot] { $cards } to the jackpot
    }
vegas-reached =
    { $milestone ->
        [profit] In profit!
        [half] Half as much again!
       *[double] Doubled your money!
    }
vegas-sitting =
    { $games ->
        [one] { $games } game, { SIGNED_MONEY($net) }
       *[other] { $games } games, { SIGNED_MONEY($net) }
    }
vegas-sitting-spoken = This sitting: { $sitting }.
vegas-lower-bet = Lower the bet
vegas-raise-bet = Raise the bet
vegas-bet-chosen = Bet { MONEY($bet) }. Win rate { MONEY($rate) } a card.
vegas-bet-locked = The bet is locked until this game ends.
vegas-bet-lowest = That is the lowest bet.
vegas-bet-highest = That is the highest bet.
vegas-bet-placed = Bet { MONEY($bet) } placed.
vegas-figures =
    bet { MONEY($bet) }, win rate { MONEY($rate) }, amount won { MONEY($won) },
    jackpot { MONEY($jackpot) }, balance { MONEY($balance) }.
vegas-last-paid =
    { $cards ->
        [one] The last game paid { MONEY($paid) } for { $cards } card.
       *[other] The last game paid { MONEY($paid) } for { $cards } cards.
    }
vegas-out-of-money = You are out of play money.
vegas-refill = Take { MONEY($pence) }
vegas-refilled = Your balance is now { MONEY($balance) }.

## Notices.

vegas-finish = Finish
vegas-certain = The win is certain.
vegas-certain-spoken = The win is certain. G finishes the game.
vegas-stuck = No useful move is left.
vegas-stuck-spoken = No useful move is left. E ends the game.
vegas-stuck-collect-spoken = No useful move is left. G collects.
vegas-collect =
    { $pence ->
        [0] End
       *[other] Collect { MONEY($pence) }
    }
vegas-none-safe = No card is safe to send up yet.

## The question before a game ends.

vegas-end-title = End this game?
vegas-end-and-deal-title = End this game and deal again?
vegas-end-practice =
    { $cards ->
        [one] You have { $cards } card on the foundations.
       *[other] You have { $cards } cards on the foundations.
    }
vegas-end-paid =
    { $cards ->
        [one] You will be paid <strong>{ MONEY($paid) }</strong> for { $cards } card on the foundations.
       *[other] You will be paid <strong>{ MONEY($paid) }</strong> for { $cards } cards on the foundations.
    }
vegas-next-costs = A new game takes a bet of <strong>{ MONEY($bet) }</strong>.
vegas-next-too-dear = That leaves you { MONEY($balance) }, too little for another bet of <strong>{ MONEY($bet) }</strong>.
vegas-end-certain = Wait, you have as good as won!
vegas-end-waits = You can end the game once the connection is back.
vegas-can-go-up =
    { $cards ->
        [one] { $cards } card can still go up.
       *[other] { $cards } cards can still go up.
    }
vegas-can-go-up-for =
    { $cards ->
        [one] { $cards } card can still go up, for { MONEY($more) } more.
       *[other] { $cards } cards can still go up, for { MONEY($more) } more.
    }
vegas-send-up = Send up and end

## The result.

vegas-short =
    { $back ->
        [most] Most of it back
        [little] A little back
       *[nothing] Nothing back
    }
vegas-next-bet = Next bet
vegas-bet-of = Bet { MONEY($bet) }
vegas-offer-flip = Turn cards automatically?
vegas-offer-flip-note = It saves a click, but a move that bares a card is then final.
