//! How every answer says what kind of game it is about.

use jackpeak_rules::{Game, Grade};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{Marathon, Record};

/// A game's name, and what was chosen for its deal.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub struct GameKind {
    game: Game,
    /// Klondike's pass limit; `null` if none was chosen.
    #[schema(required)]
    passes: Option<u8>,
    /// The grade of a real game that was dealt winnable; `null` if it is random, or practice.
    #[schema(required)]
    winnable: Option<Grade>,
    /// `null` unless it is a board of a marathon.
    #[schema(required)]
    marathon: Option<Marathon>,
}

impl From<&Record> for GameKind {
    fn from(game: &Record) -> Self {
        let terms = &game.terms;
        Self {
            game: terms.game().plain(),
            passes: terms.game().pass_limit(),
            winnable: terms.winnable(),
            marathon: game.marathon,
        }
    }
}
