//! How results name the rules that they are for.

use std::fmt;

use jackpeak_rules::Game;
use serde::Serialize;

/// A game as the command line asks for it. It displays as a title.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Rules {
    /// As `GAME`, and so with no pass limit.
    #[serde(rename = "rules")]
    pub(super) game: Game,
    /// As `--passes`.
    #[serde(skip_serializing_if = "Option::is_none")]
    passes: Option<u8>,
}

impl From<Game> for Rules {
    fn from(game: Game) -> Self {
        Self {
            game: game.plain(),
            passes: game.pass_limit(),
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.game.title())?;
        match self.passes {
            None => Ok(()),
            Some(1) => f.write_str(", 1 pass"),
            Some(most) => write!(f, ", {most} passes"),
        }
    }
}
