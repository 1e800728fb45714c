//! What a line of moves may be asked to achieve.

use std::num::NonZeroU8;

use crate::{CardSet, Illegal, Move, Position, Seen};

/// The question that a search answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Whether the game can be won. If it cannot, the line is only the best that was come across.
    Win,
    /// The most cards that can be scored.
    Best,
    /// The win with the fewest [moves that count](Move::counts).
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
    /// Have given cards scored early.
    UpBy {
        /// All are on the foundations, or cleared from the peaks, at one moment.
        cards: CardSet,
        /// The most [moves that count](Move::counts) before that moment.
        by_move: u16,
    },
}

impl Condition {
    /// Whether these moves win from `start`, and meet the condition.
    ///
    /// # Errors
    ///
    /// If a move is illegal.
    pub fn is_met(self, start: &Position, moves: &[Move]) -> Result<bool, Illegal> {
        let (mut position, mut move_count) = (start.clone(), 0);
        let mut is_met = self.holds_at(position.seen(), move_count);
        for &mv in moves {
            position.play(mv)?;
            move_count += u32::from(mv.counts());
            is_met = is_met || self.holds_at(position.seen(), move_count);
        }
        Ok(is_met && position.seen().is_won())
    }

    /// Whether this moment of a line meets the condition.
    fn holds_at(self, seen: &Seen, move_count: u32) -> bool {
        let (pass, run, stock) = match seen {
            Seen::Piles(seen) => (seen.pass(), 0, seen.stock()),
            Seen::Peaks(seen) => (1, seen.runs().current, seen.stock()),
        };
        match self {
            Self::Passes(most) => seen.is_won() && pass <= u32::from(most.get()),
            Self::Run(least) => run >= least,
            Self::StockLeft(least) => seen.is_won() && stock >= least,
            Self::UpBy { cards, by_move } => {
                move_count <= u32::from(by_move) && cards.iter().all(|card| seen.is_scored(card))
            }
        }
    }
}
