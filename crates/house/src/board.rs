//! Which leaderboard a game is on.

use jackpeak_rules::{Game, Grade};

use crate::Seconds;

/// A leaderboard. It ranks only games that were dealt and played on the same terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Board {
    /// Single games.
    Games {
        /// The game, with its pass limit.
        game: Game,
        /// The grade of its deals, or `None` for random ones.
        winnable: Option<Grade>,
        /// The countdown, if its games have one.
        limit: Option<Seconds>,
    },
    /// Marathons, each by its last game.
    Marathons,
}

impl Board {
    /// The number that it is stored under, which must never change. From the right, its digits are
    /// four for the seconds, one for the grade, one for the game, and then the pass limit.
    pub fn number(self) -> i64 {
        let Self::Games {
            game,
            winnable,
            limit,
        } = self
        else {
            return 800_000;
        };
        let passes = game.pass_limit().map_or(0, i64::from);
        let game = match game {
            Game::TriPeaks => 0,
            Game::Klondike(draw, _) => draw as i64,
            Game::Vegas => 9,
        };
        let grade = winnable.map_or(0, |grade| grade as i64 + 1);
        ((passes * 10 + game) * 10 + grade) * 10_000 + limit.map_or(0, Seconds::get)
    }
}
