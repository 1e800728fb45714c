//! What somebody plays a described table for.

use serde::{Deserialize, Serialize};

use crate::{Challenge, Game, Scoring};

/// The goal of a game from elsewhere. The default is just to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(untagged, expecting = "expected a goal's `code`, with all its `args`")]
pub enum Aim {
    /// As good a win as can be had.
    Best(BestWin),
    /// A win that meets a challenge.
    Meet(Challenge),
}

/// What makes one win better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(tag = "code", content = "args", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum BestWin {
    /// Fewer moves.
    FewestMoves {},
    /// More points.
    MostPoints {},
}

impl Default for Aim {
    fn default() -> Self {
        Self::Meet(Challenge::JustWin {})
    }
}

impl Aim {
    /// Whether it means anything in this game.
    pub fn suits(self, game: Game) -> bool {
        match self {
            Self::Best(BestWin::FewestMoves {}) => true,
            Self::Best(BestWin::MostPoints {}) => game.terms().scoring != Scoring::Cards,
            Self::Meet(challenge) => challenge.suits(game),
        }
    }
}
