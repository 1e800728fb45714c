//! Judging a line by a condition.

use crate::{Condition, Illegal, Move, Position, Seen};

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
