//! A player's records.

use crate::{Day, Pence, Record, Status};
use jackpeak_rules::Game;

/// The running totals of one player's finished games of one kind. Practice has two of its own, and
/// touches no other.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Tally {
    /// The number of games that ended with each number of cards. The last is the wins.
    pub histogram: Vec<i64>,
    /// The games that were marked as assisted.
    pub assisted: i64,
    /// The wins since the last loss.
    pub streak: i64,
    /// The most wins in a row.
    pub best_streak: i64,
    /// The most cards. This and the next two are personal bests.
    pub best_cards: Option<u8>,
    /// The quickest win.
    pub best_win_ms: Option<i64>,
    /// The most points, in a game that has them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best_points: Option<i64>,
    /// All bets.
    pub staked: Pence,
    /// All Amounts Won.
    pub paid: Pence,
    /// All jackpots won.
    pub jackpot_paid: Pence,
    /// The practice games.
    #[serde(default)]
    pub practice_played: i64,
    /// Those of them that were won.
    #[serde(default)]
    pub practice_won: i64,
}

impl Tally {
    /// No games yet.
    pub fn new(game: Game) -> Self {
        Self {
            histogram: vec![0; usize::from(game.all_cards()) + 1],
            ..Self::default()
        }
    }

    /// Whether games of this kind could add up to these totals.
    pub fn is_possible(&self, game: Game) -> bool {
        let money = [self.staked, self.paid, self.jackpot_paid].map(|sum| sum.0);
        let mut totals = (self.histogram.iter().copied().chain(money))
            .chain([self.assisted, self.streak, self.best_streak])
            .chain([self.practice_played, self.practice_won])
            .chain(self.best_win_ms)
            .chain(self.best_points);
        self.histogram.len() == usize::from(game.all_cards()) + 1
            && self.best_cards <= Some(game.all_cards())
            && totals.all(|total| (0..1 << 53).contains(&total))
    }

    /// Counts a game, if it is over.
    pub fn count(&mut self, game: &Record) {
        let Some(outcome) = game.outcome else {
            return;
        };
        if game.terms.is_practice() {
            self.practice_played += 1;
            self.practice_won += i64::from(game.status() == Status::Won);
            return;
        }
        self.histogram[usize::from(game.cards)] += 1;
        self.assisted += i64::from(game.assisted);
        self.staked += game.terms.stake().bet;
        self.paid += outcome.paid;
        self.jackpot_paid += outcome.jackpot_paid;
        if game.status() == Status::Won {
            self.streak += 1;
            self.best_streak = self.best_streak.max(self.streak);
        } else {
            self.streak = 0;
        }
        if game.can_be_a_best() {
            let win_ms = (game.status() == Status::Won).then_some(game.clock.used_ms);
            self.best_cards = self.best_cards.max(Some(game.cards));
            self.best_points = self.best_points.max(game.points.map(i64::from));
            self.best_win_ms = self.best_win_ms.into_iter().chain(win_ms).min();
        }
    }
}

/// The current and the longest run of days among `won`, which is in order. A run that ended
/// yesterday is still current: today's deal is there to be won.
pub fn streaks(won: &[Day], today: Day) -> (usize, usize) {
    let runs = || won.chunk_by(|a, b| a.0 + 1 == b.0);
    let current = runs().rfind(|run| run[0] <= today && run[run.len() - 1].0 + 1 >= today.0);
    let longest = runs().map(<[Day]>::len).max();
    (current.map_or(0, <[Day]>::len), longest.unwrap_or(0))
}
