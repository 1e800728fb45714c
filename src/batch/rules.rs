//! How results name the rules that they are for.

use std::{fmt, num::NonZeroU8};

use jackpeak_rules::{Game, Passes};
use serde::Serialize;

/// A game as the command line asks for it. It displays as a title.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Rules {
    /// As `GAME`, and so with no pass limit.
    #[serde(rename = "rules")]
    pub(super) game: Game,
    /// As `--passes`.
    #[serde(skip_serializing_if = "Option::is_none")]
    passes: Option<NonZeroU8>,
}

impl From<Game> for Rules {
    fn from(game: Game) -> Self {
        let (game, passes) = match game {
            Game::Klondike(draw, Passes::AtMost(most)) => {
                (Game::Klondike(draw, Passes::Unlimited), Some(most))
            }
            Game::Klondike(_, Passes::Unlimited) | Game::Vegas | Game::TriPeaks => (game, None),
        };
        Self { game, passes }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.game.title())?;
        match self.passes.map(NonZeroU8::get) {
            None => Ok(()),
            Some(1) => f.write_str(", 1 pass"),
            Some(most) => write!(f, ", {most} passes"),
        }
    }
}
