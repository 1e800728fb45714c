//! Players that see only what a person would.

use jackpeak_rules::{Move, Position};

use crate::games;

/// A way of playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Simple play: the first move on a fixed list of preferences.
    Greedy,
    /// Follows every hint.
    Coach,
}

impl Player {
    /// Plays on until this player would stop, and gives the moves made.
    pub fn play(self, position: &mut Position) -> Vec<Move> {
        self.play_at_prices(position, 1.0)
    }

    /// The same, if the coach cared so many times as much for points, moves and passes.
    #[doc(hidden)]
    pub fn play_at_prices(self, position: &mut Position, prices: f32) -> Vec<Move> {
        let coach = games::coach_of(position.seen().game());
        let mut choose = match self {
            Self::Greedy => coach.greedy(),
            Self::Coach => coach.follower(prices),
        };
        let mut moves = Vec::new();
        while !position.seen().is_won()
            && let Some(mv) = choose(position.seen())
        {
            position.play(mv).expect("players choose legal moves");
            moves.push(mv);
        }
        moves
    }
}
