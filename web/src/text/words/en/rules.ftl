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
rules-clear-shows = Three peaks of face-down cards above a row of ten face-up cards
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
    You score 2,800, less 100 for each card left on the peaks. Time breaks ties, and pausing
    hides the cards. In no hurry? A relaxed game has no clock, and its own board.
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
    Click the stock to turn one card. Only the top waste card plays, and an empty stock is
    finished.
rules-one-pass-shows = The stock beside three waste cards
rules-drag =
    Drag a card, or click it to send it to its foundation, or else to the first pile that takes
    it.
rules-flip = Click a face-down card to turn it. Until then its pile takes no card.
rules-send-safe =
    Right-click the table, press and hold it, or press S, to send up every card that the tableau
    cannot need.
rules-back-down = A foundation’s top card may come back down, and takes its pay with it.
rules-undo = Undo takes back the last move alone, and never one that turned a card.
rules-how-to-bet = How to bet
rules-bet-choose = Between games, the arrows set your Bet. At this one the Win Rate is { MONEY($rate) } a card.
rules-bet-deal = New Game takes the bet from your Balance, and deals.
rules-bet-collect = End Game pays the Amount Won: the Win Rate for each card on the foundations.
rules-pay-table = Pay table
rules-bet = Bet
rules-win-rate = Win Rate
rules-odds = Odds
rules-play-money = The money is not real. Nothing can be bought or cashed out.
rules-cards = { $cards } cards
rules-profit =
    The eleventh card brings a profit. All 52 also win the whole jackpot, whatever the bet.
rules-jackpot-grows = It grows with every staked deal in the house.
rules-jackpot-stands =
    It grows with every staked deal in the house, and stands at { MONEY($jackpot) }.

## Klondike

rules-klondike = How to play { GAME($game) }
rules-klondike-up-text = Each foundation runs from ace to king. Put all 52 cards there to win.
rules-klondike-draw =
    { $game ->
        [klondike3] Three at a time
       *[klondike1] One at a time
    }
rules-klondike-draw-text =
    { $game ->
        [klondike3] Click the stock to turn three cards. Only the top one plays.
       *[klondike1] Click the stock to turn a card. Only the top one plays.
    } An empty stock takes the waste back, as often as you like.
rules-klondike-draw-shows = An empty stock with a turning arrow, beside three waste cards
rules-klondike-flip = A face-down card turns once it is uncovered. In Settings you can choose to turn them yourself.
rules-klondike-undo =
    Undo has no limit. Outside practice, undoing a move that showed you a new card marks the game
    as assisted.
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
rules-points-about = Points never fall below 0. Time and moves cost nothing, and no money is staked.
rules-klondike-odds =
    Not every deal can be won. Over { $deals } numbered deals, and seeing no hidden card, simple
    play won { $simple } and the coach { $coach }. Practice has deals that are proved winnable.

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
    Means over { $deals } numbered deals. Neither player sees a hidden card. A return of 100% gives
    back just what was bet. The jackpot is the same at every bet, so it adds most to a small one.
