//! What a line of moves comes to.

use serde::Serialize;

use crate::{Game, Goal, Illegal, Move, Position, Seen};

/// The figures that the table shows after a line of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct LineTotals {
    /// The cards scored, with those scored before.
    pub cards: u8,
    /// The line's own [moves that count](Move::counts).
    pub move_count: u32,
    /// The points, with those earned before, in a game that has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<u32>,
    /// In Klondike, the passes through the stock since the deal. The first time through is pass 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub passes_used: Option<u32>,
}

impl LineTotals {
    /// Plays `moves` from `start`.
    ///
    /// # Errors
    ///
    /// If a move is illegal.
    pub fn of(start: &Position, moves: &[Move]) -> Result<Self, Illegal> {
        let mut position = start.clone();
        moves.iter().try_for_each(|&mv| position.play(mv))?;
        let seen = position.seen();
        Ok(Self {
            cards: seen.cards(),
            move_count: moves.iter().map(|mv| u32::from(mv.counts())).sum(),
            points: seen.points(),
            passes_used: match seen {
                Seen::Piles(seen) if matches!(seen.game(), Game::Klondike(..)) => Some(seen.pass()),
                Seen::Piles(_) | Seen::Peaks(_) => None,
            },
        })
    }

    /// Greater for the better result: by cards, and between two wins by what makes the game's
    /// [best line](crate::GameTerms::best_line).
    pub fn merit(self, game: Game) -> (u8, i64) {
        let of_a_win = match game.terms().best_line {
            _ if self.cards < game.all_cards() => 0,
            Goal::Shortest => -i64::from(self.move_count),
            Goal::Points => self.points.unwrap_or(0).into(),
            Goal::Win | Goal::Best | Goal::WinAnd(_) => 0,
        };
        (self.cards, of_a_win)
    }
}
