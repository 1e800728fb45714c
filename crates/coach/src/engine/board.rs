//! What the engine asks of a game's packed board.

use jackpeak_rules::Card;

use super::features::Features;

/// What play from some board on is expected to bring.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Outlook {
    /// The cards scored at the end, those already scored included.
    pub(crate) cards: f32,
    /// The chance of a win.
    pub(crate) win: f32,
    /// What else the game counts from here on, in the games that are won, times the chance of
    /// that: run points in TriPeaks, and in Klondike minus the moves.
    pub(crate) bonus: f32,
}

impl Outlook {
    /// The outlook from before some steps that earned this bonus.
    pub(crate) fn after_earning(mut self, bonus: f32) -> Self {
        self.bonus += self.win * bonus;
        self
    }

    /// The mean of some outlooks, each with the number of cases that it stands for.
    pub(crate) fn mean(outlooks: impl Iterator<Item = (Self, u8)>) -> Self {
        let (mut sum, mut cases) = (Self::default(), 0.0);
        for (outlook, count) in outlooks {
            let count = f32::from(count);
            sum.cards += outlook.cards * count;
            sum.win += outlook.win * count;
            sum.bonus += outlook.bonus * count;
            cases += count;
        }
        Self {
            cards: sum.cards / cases,
            win: sum.win / cases,
            bonus: sum.bonus / cases,
        }
    }
}

/// What a board waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    /// The player's next step.
    Player,
    /// The unseen card at this place in the deal, which is being turned over.
    Card(u8),
    /// Nothing: the game has ended.
    Over,
}

/// The seen cards of one game, packed for search.
pub(crate) trait Board: Copy + PartialEq {
    /// A move, or a few that belong together. No step can be reversed, so play always ends.
    type Step: Copy + PartialEq;
    /// How its plans are found.
    type Lister: Lister<Self>;

    /// The cards scored in a win.
    const ALL_CARDS: u8;
    /// The number of features that the board can have.
    const FEATURES: usize;
    /// What the bonus is worth to the coach.
    const PRICES: Prices;

    /// The board as dealt.
    fn dealt(deal: &[Card; 52]) -> Self;

    /// The cards scored.
    fn cards(&self) -> u8;

    /// What the board waits for.
    fn turn(&self) -> Turn;

    /// The unseen cards, each with the number of unseen cards that it stands for.
    fn unseen(&self) -> impl Iterator<Item = (Card, u8)>;

    /// The board once the awaited card has turned out to be this one.
    fn shown(&self, card: Card) -> Self;

    /// What may come of a board that waits for a card, each with the cases that it stands for.
    fn outcomes(&self) -> impl Iterator<Item = (Self, u8)> {
        self.unseen().map(|(card, count)| (self.shown(card), count))
    }

    /// Whether two steps begin with the same move, so that there is no need to choose yet.
    fn begin_alike(&self, one: Self::Step, other: Self::Step) -> bool {
        one == other
    }

    /// Describes a board that waits for a card to the network.
    fn describe(&self, features: &mut Features);

    /// What the cards and the win are worth, as one number, scaled so that 1 is a great deal.
    fn worth(outlook: Outlook) -> f32;

    /// The outlook if play stops here.
    fn result(&self) -> Outlook {
        Outlook {
            cards: self.cards().into(),
            win: (self.cards() == Self::ALL_CARDS).into(),
            bonus: 0.0,
        }
    }
}

/// What the coach gives for other things than the win and the cards, where a win is worth about 1.
#[derive(Clone, Copy)]
pub(crate) struct Prices {
    /// For one of the game's bonus.
    pub(crate) bonus: f32,
    /// What is added to that in the plan at hand, won or lost. The network only estimates what
    /// comes later, so of plans that are nearly equal this picks the one with the sure gain.
    pub(crate) at_hand: f32,
    /// What a plan must gain to be worth each of its [delays](Plan::delays).
    pub(crate) delay: f32,
}

impl Prices {
    pub(crate) fn times(self, factor: f32) -> Self {
        Self {
            bonus: self.bonus * factor,
            at_hand: self.at_hand * factor,
            ..self
        }
    }
}

/// A board with so few steps that all can be tried.
pub(crate) trait Stepwise: Board {
    /// On the player's turn, each step worth considering and the board after it: at least one.
    fn steps(&self, visit: impl FnMut(Self::Step, Self));

    /// The bonus that a plan with this end earns.
    fn earned(&self, end: &Self) -> f32;
}

/// A series of steps that ends by turning a card over, or by stopping.
#[derive(Clone, Copy)]
pub(crate) struct Plan<B: Board> {
    pub(crate) first: B::Step,
    pub(crate) end: B,
    /// The bonus of its own steps.
    pub(crate) earned: f32,
    /// How many plain moves it puts off, where a person would want a reason for that.
    pub(crate) delays: u8,
    pub(crate) outlook: Outlook,
    pub(crate) worth: f32,
}

impl<B: Board> Plan<B> {
    /// A plan that is not valued yet.
    pub(crate) fn new(first: B::Step, end: B, earned: f32) -> Self {
        Self {
            first,
            end,
            earned,
            delays: 0,
            outlook: Outlook::default(),
            worth: 0.0,
        }
    }

    /// The plan, given the outlook from its end.
    pub(crate) fn valued(self, from_end: Outlook, prices: Prices) -> Self {
        let outlook = from_end.after_earning(self.earned);
        let own = prices.at_hand * self.earned - prices.delay * f32::from(self.delays);
        Self {
            outlook,
            worth: B::worth(outlook) + prices.bonus * outlook.bonus + own,
            ..self
        }
    }

    /// Whether it wins the game with no more cards turned.
    pub(crate) fn wins(&self) -> bool {
        self.end.cards() == B::ALL_CARDS
    }
}

/// A way to find plans.
pub(crate) trait Lister<B: Board>: Default {
    /// Fills an empty list with the plans from a board on the player's turn: at least one.
    fn list(&mut self, board: &B, plans: &mut Vec<Plan<B>>);
}
