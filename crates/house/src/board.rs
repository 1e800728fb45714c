//! Which leaderboard a game is on.

use jackpeak_rules::{Game, Grade};

use crate::Seconds;

/// A leaderboard. It ranks only games that were dealt and played on the same terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// The game, with its pass limit.
    pub game: Game,
    /// The grade of its deals, or `None` for random ones.
    pub winnable: Option<Grade>,
    /// The countdown, if its games have one.
    pub limit: Option<Seconds>,
}

impl Board {
    /// The number that it is stored under, which must never change. From the right, its digits are
    /// four for the seconds, one for the grade, one for the game, and then the pass limit.
    pub fn number(self) -> i64 {
        let game = match self.game {
            Game::TriPeaks => 0,
            Game::Klondike(draw, _) => draw as i64,
            Game::Vegas => 9,
        };
        let grade = self.winnable.map_or(0, |grade| grade as i64 + 1);
        let passes = self.game.pass_limit().map_or(0, i64::from);
        ((passes * 10 + game) * 10 + grade) * 10_000 + self.limit.map_or(0, Seconds::get)
    }
}
