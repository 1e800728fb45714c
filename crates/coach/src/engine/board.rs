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
}

impl Outlook {
    /// The mean of some outlooks, each with the number of cases that it stands for.
    pub(crate) fn mean(outlooks: impl Iterator<Item = (Self, u8)>) -> Self {
        let (mut sum, mut cases) = (Self::default(), 0.0);
        for (outlook, count) in outlooks {
            let count = f32::from(count);
            sum.cards += outlook.cards * count;
            sum.win += outlook.win * count;
            cases += count;
        }
        Self {
            cards: sum.cards / cases,
            win: sum.win / cases,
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
    type Step: Copy;
    /// How its plans are found.
    type Lister: Lister<Self>;

    /// The cards scored in a win.
    const ALL_CARDS: u8;
    /// The number of features that the board can have.
    const FEATURES: usize;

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

    /// Describes a board that waits for a card to the network.
    fn describe(&self, features: &mut Features);

    /// What the player aims for, as one number, scaled so that 1 is a great deal.
    fn worth(outlook: Outlook) -> f32;

    /// The outlook if play stops here.
    fn result(&self) -> Outlook {
        Outlook {
            cards: self.cards().into(),
            win: (self.cards() == Self::ALL_CARDS).into(),
        }
    }
}

/// A board with so few steps that all can be tried.
pub(crate) trait Stepwise: Board {
    /// On the player's turn, each step worth considering and the board after it: at least one.
    fn steps(&self, visit: impl FnMut(Self::Step, Self));
}

/// A series of steps that ends by turning a card over, or by stopping.
#[derive(Clone, Copy)]
pub(crate) struct Plan<B: Board> {
    pub(crate) first: B::Step,
    pub(crate) end: B,
    pub(crate) outlook: Outlook,
}

impl<B: Board> Plan<B> {
    /// A plan that is not valued yet.
    pub(crate) fn new(first: B::Step, end: B) -> Self {
        let outlook = Outlook::default();
        Self {
            first,
            end,
            outlook,
        }
    }

    pub(crate) fn worth(&self) -> f32 {
        B::worth(self.outlook)
    }
}

/// A way to find plans.
pub(crate) trait Lister<B: Board>: Default {
    /// Fills an empty list with the plans from a board on the player's turn: at least one.
    fn list(&mut self, board: &B, plans: &mut Vec<Plan<B>>);
}
