//! All that hints, lessons, players and grades ask of a game.

use jackpeak_rules::{Card, Deal, Game, Grade, Move, Seen};

use super::{grading::Grading, network::Network, reason::Reason};
use crate::{engine::Outlook, why::Why};

/// One game's coach. It is given only tables of that game, and only legal moves.
pub(crate) trait Coach {
    /// The network that values its boards.
    fn network(&self) -> &'static Network;

    /// Its move in a game that is not won, if its [prices](crate::engine::Prices) were so many
    /// times what they are.
    fn advise(&self, seen: &Seen, prices: f32) -> Advice;

    /// The move to make while some of the waste is unknown, if it is the same whatever lies there.
    fn advise_blind(&self, _: &Seen) -> Option<(Option<Move>, Why)> {
        None
    }

    /// The outlook after a move.
    fn outlook(&self, seen: &Seen, mv: Move, care: Care) -> Outlook;

    /// Whether a move that gains this much on another is better by the margin.
    fn is_better(&self, gain: Outlook, margin: Outlook) -> bool;

    /// The move that a player is most likely to make in place of the advised one.
    fn tempting(&self, seen: &Seen, advised: Move) -> Option<Move>;

    /// A fact that tells two moves apart.
    fn reason(&self, seen: &Seen, advice: &Advice, better: Move, worse: Move) -> Option<Reason>;

    /// What an advised move is for, if its own cause does not say.
    fn purpose(&self, _: &Seen, _: &Advice) -> Option<Why> {
        None
    }

    /// A player of one game that follows every hint, at those prices.
    fn follower(&self, prices: f32) -> Chooser<'_>;

    /// The same, but far quicker and a little weaker: it never looks past the next card.
    fn hasty(&self, prices: f32) -> Chooser<'_>;

    /// A player of one game that makes the first move on a fixed list of preferences.
    fn greedy(&self) -> Chooser<'_>;

    /// How hard a winnable deal is. `None` as soon as it cannot be the wanted grade.
    fn grade(&self, game: Game, deal: &Deal, asked: Grading) -> Option<Grade>;
}

/// Gives the next move of a game that is not won, or `None` to stop.
pub(crate) type Chooser<'a> = Box<dyn FnMut(&Seen) -> Option<Move> + 'a>;

/// The coach's move, before it is set beside any other.
pub(crate) struct Advice {
    pub(crate) mv: Option<Move>,
    /// How often to make it: more than once only for draws of cards that have been seen.
    pub(crate) times: usize,
    pub(crate) cause: Why,
    pub(crate) outlook: Outlook,
    /// In Klondike, the cards that its plan goes on to move.
    pub(crate) planned: Vec<Card>,
}

impl Advice {
    pub(crate) fn new(mv: Option<Move>, cause: Why, outlook: Outlook) -> Self {
        Self {
            mv,
            times: 1,
            cause,
            outlook,
            planned: Vec::new(),
        }
    }
}

/// How many cards ahead a TriPeaks move is weighed. The other games look one ahead.
#[derive(Clone, Copy)]
pub(crate) enum Care {
    /// For a hint, which must not wait.
    Quick = 1,
    /// For a judgement.
    Full = 2,
}
