//! A finished game beside the coach's game of the same deal.

use std::cmp::Ordering;

use jackpeak_rules::{Game, LineTotals};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// How a player did against the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Versus {
    /// Better.
    Ahead,
    /// The same.
    Level,
    /// Worse.
    Behind,
}

/// The coach's result on a game's deal. As JSON, this is a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Comparison {
    /// By cards; between two wins, by run points in TriPeaks and by moves in Klondike.
    pub player: Versus,
    /// The coach's cards.
    pub cards: u8,
    /// Its moves, less the flips.
    pub move_count: u32,
    /// Its points, in a game that has them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<u32>,
}

impl Comparison {
    /// The player's result beside the coach's.
    pub fn new(game: Game, player: LineTotals, coach: LineTotals) -> Self {
        Self {
            player: match player.merit(game).cmp(&coach.merit(game)) {
                Ordering::Greater => Versus::Ahead,
                Ordering::Equal => Versus::Level,
                Ordering::Less => Versus::Behind,
            },
            cards: coach.cards,
            move_count: coach.move_count,
            points: coach.points,
        }
    }

    /// The coach's result.
    pub fn coach(self) -> LineTotals {
        LineTotals {
            cards: self.cards,
            move_count: self.move_count,
            points: self.points,
            passes_used: None,
        }
    }
}

/// A record against the coach, over real games without help.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct CoachRecord {
    /// The games in which the player did better.
    pub ahead: i64,
    /// The same.
    pub level: i64,
    /// Worse.
    pub behind: i64,
    /// The games that the coach has yet to play.
    pub waiting: i64,
}

impl CoachRecord {
    /// The count that a game with this comparison is in.
    pub fn count_of(&mut self, comparison: Option<Comparison>) -> &mut i64 {
        match comparison.map(|it| it.player) {
            Some(Versus::Ahead) => &mut self.ahead,
            Some(Versus::Level) => &mut self.level,
            Some(Versus::Behind) => &mut self.behind,
            None => &mut self.waiting,
        }
    }
}
