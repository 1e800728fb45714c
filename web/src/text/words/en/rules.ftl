### How to play. Each step has a title, a text, and what its picture shows.

## TriPeaks

rules-tripeaks = How to play TriPeaks
rules-previous = Previous page
rules-next = Next page
rules-play = Play
rules-page = { $page } of { $pages }
rules-clear = Clear the three peaks
rules-clear-text =
    Move all 28 cards to the waste pile before the time runs out. Any card with nothing on top of
    it can be played.
rules-clear-shows = The three peaks. Below them are the stock and, at the bottom right, the waste
rules-neighbours = One up or one down
rules-neighbours-text =
    Click a card that is one rank above or below the top of the waste. Suits do not matter. Keep
    going for as long a run as you can.
rules-neighbours-shows = A six and an eight can both go on a seven
rules-corner = Kings and aces are neighbours
rules-corner-text =
    After the ten come jack, queen and king. An ace goes on a king and a king on an ace, so a run
    can turn the corner either way.
rules-corner-shows = A run of queen, king, ace and two
rules-uncover = Uncover the cards above
rules-uncover-text = A face-down card turns up by itself once both cards on it are gone.
rules-uncover-shows = A card lies face down under two others, and face up once they have gone
rules-stock = Stuck? Turn a card
rules-stock-text =
    The yellow arrow turns the next stock card onto the waste. There are 23, and you go through
    them once. With no stock and no move, the game is lost.
rules-stock-shows = The stock, the yellow arrow button and the waste
rules-runs = Long runs earn points
rules-runs-text =
    A run’s first card earns 100 run points, and each one after it 200 more than the last, until
    you draw. The peaks add 500, 1,000 and 5,000.
rules-runs-shows = A run of four cards earns 100, 300, 500 and 700 points
rules-clock = Beat the clock
rules-clock-text =
    You score 2,800, less 100 for each card left on the peaks. The faster time breaks a tie. In no
    hurry? A relaxed game has no clock.
rules-clock-shows = Three cards left score 2,500

## Jackpot Vegas

rules-vegas = How to play Jackpot Vegas
rules-part-stock = Stock
rules-part-waste = Waste
rules-part-foundations = Foundations
rules-part-tableau = Tableau
rules-parts-shows =
    The table. At the top are the face-down stock, the waste beside it, and four foundations.
    Below them are the seven piles of the tableau.
rules-up = Build up by suit
rules-up-text =
    Each foundation runs from ace to king. Every card there pays the Win Rate, and all 52 win the
    jackpot too.
rules-up-shows = Ace, two and three of hearts
rules-down = Build down by colour
rules-down-text =
    On the tableau, red goes on black and black on red. Stacks move together. Only a king fills an
    empty pile.
rules-down-shows = A black king, a red queen and a black jack
rules-one-pass = One pass only
rules-one-pass-text =
    Click the stock to turn a card. You can play only the top card of the waste, and you go through
    the stock once.
rules-one-pass-shows = The stock beside three waste cards
rules-drag =
    Drag a card, or just click it: it goes to its foundation, or else to the first pile that fits.
rules-flip = Click a face-down card to turn it over. You can’t build on it until you do.
rules-send-safe =
    To move every safe card to the foundations, right-click the table, hold a finger on the felt, or
    press S.
rules-back-down = You can take a card back off a foundation, but you lose what it paid.
rules-undo = You can undo only your last move, and not once a card has turned.
rules-how-to-bet = How to bet
rules-bet-choose = Between games, the arrows set your Bet. At this one the Win Rate is { MONEY($rate) } a card.
rules-bet-deal = New Game takes the bet from your Balance, and deals.
rules-bet-collect = End Game pays the Amount Won: the Win Rate for each card on the foundations.
rules-pay-table = Pay table
rules-bet = Bet
rules-win-rate = Win Rate
rules-odds = Odds
rules-play-money = It’s only play money. You can’t buy any, or cash it out.
rules-cards = { $cards } cards
rules-profit =
    The eleventh card brings a profit. All 52 also win the whole jackpot, whatever the bet.
rules-jackpot-grows = It grows with every bet.
rules-jackpot-stands = It grows with every bet, and is now { MONEY($jackpot) }.

## Klondike

rules-klondike = How to play { GAME($game) }
rules-klondike-up-text = Each foundation runs from ace to king. Put all 52 cards there to win.
rules-klondike-draw =
    { $game ->
        [klondike3] Three at a time
       *[klondike1] One at a time
    }
# $passes is 0 where there is no limit.
rules-klondike-draw-text =
    { $game ->
        [klondike3] Click the stock to turn three cards. Only the top one plays.
       *[klondike1] Click the stock to turn a card. Only the top one plays.
    } { $passes ->
        [0] Go through the stock as often as you like.
        [1] You get one pass through the stock.
       *[other] You get { $passes } passes through the stock.
    }
rules-klondike-draw-shows = An empty stock with a turning arrow, beside three waste cards
rules-klondike-flip = A face-down card turns over once you uncover it.
rules-klondike-undo =
    Undo as often as you like. Outside practice, it counts as help if the move showed you a new
    card.
rules-points-foundation = A card to a foundation
rules-points-foundation-worth = +10
rules-points-tableau = From the waste to the tableau
rules-points-tableau-worth = +5
rules-points-flip = A tableau card turned
rules-points-flip-worth = +5
rules-points-down = A card back off a foundation
rules-points-down-worth = −15
rules-points-turnover =
    { $game ->
        [klondike3] Turning the waste over, from the fourth time on
       *[klondike1] Turning the waste over
    }
rules-points-turnover-worth =
    { $game ->
        [klondike3] −20
       *[klondike1] −100
    }
rules-points-about = Points never fall below 0.
rules-klondike-odds =
    Not every random deal can be won. In { $deals } deals, simple play won { $simple } and the coach
    { $coach }. Choose a winnable deal to be sure of a chance.

## The odds

odds-measured = Measured
odds-simple = Simple play
odds-coach = The coach
odds-won = Games won
odds-cards = Cards on the foundations
odds-returns = Return at each bet
odds-without-jackpot = Without the jackpot
odds-with-jackpot = With the jackpot
odds-about =
    Averages over { $deals } deals, with no peeking. A return of 100% means breaking even. The
    jackpot is the same at every bet, so it adds most to a small one.
