//! What a line of moves may be asked to achieve.

use std::num::NonZeroU8;

use crate::CardSet;

/// The question that a search answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Whether the game can be won. If it cannot, the line is only the best that was come across.
    Win,
    /// The most cards that can be scored.
    Best,
    /// The win with the fewest [moves that count](crate::Move::counts).
    Shortest,
    /// The win with the most points or, with no win, the line with the most.
    Points,
    /// Whether there is a win that meets the condition.
    WinAnd(Condition),
}

/// What a win must also do. Moves and runs count from the position that the line starts at, and a
/// run in progress there goes on. Passes count from the deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Condition {
    /// Go through the stock at most this often. TriPeaks and Vegas have one pass.
    Passes(NonZeroU8),
    /// Have a run of at least this many cards. The piles have no runs.
    Run(u8),
    /// Leave at least this many cards in the stock. A win on the piles leaves none.
    StockLeft(u8),
    /// Have given cards scored early. A described TriPeaks table does not say which cards were
    /// cleared, so there they must be cards that are still in the peaks.
    UpBy {
        /// All are on the foundations, or cleared from the peaks, at one moment.
        cards: CardSet,
        /// The most [moves that count](crate::Move::counts) before that moment.
        by_move: u16,
    },
}
