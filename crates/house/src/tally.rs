//! A player's records.

use jackpeak_rules::{Game, Grade};
use serde::{Deserialize, Serialize};

use crate::{CoachRecord, Day, Marathon, Pence, Record, Status};

/// The running totals of one player's finished games of one kind. Practice has two of its own, and
/// touches no other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// The random deals.
    pub random: Totals,
    /// The winnable deals of each of [`Grade::ALL`].
    pub winnable: [Totals; 3],
    /// The wins since the last loss, on deals of any sort.
    pub streak: i64,
    /// The most wins in a row.
    pub best_streak: i64,
    /// The marathons, whose boards are in no other total but the next.
    pub marathons: Marathons,
    /// The real games without help.
    pub against_coach: CoachRecord,
    /// All bets.
    pub staked: Pence,
    /// All Amounts Won.
    pub paid: Pence,
    /// All jackpots won.
    pub jackpot_paid: Pence,
    /// The most that one game paid, with its jackpot: a personal best.
    pub biggest_payout: Pence,
    /// The practice games. The calendar counts the dailies.
    pub practice_played: i64,
    /// Those of them that were won.
    pub practice_won: i64,
}

/// The results of real games that were dealt in the same way.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    /// The number of games that ended with each number of cards. The last is the wins. It is empty
    /// until there is a game.
    pub histogram: Vec<i64>,
    /// The games that were marked as assisted.
    pub assisted: i64,
    /// The most cards. This and the rest are personal bests.
    pub best_cards: Option<u8>,
    /// The quickest win.
    pub best_win_ms: Option<i64>,
    /// The most points, in a game that has them.
    pub best_points: Option<i64>,
    /// The fewest moves of a win, in a game that counts them.
    pub best_moves: Option<u16>,
    /// The longest run, in a game that has runs.
    pub longest_run: Option<u8>,
}

/// A player's marathons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marathons {
    /// Those that have ended.
    pub played: u32,
    /// The most points. This and the next are personal bests, and count a marathon under way.
    pub best_points: u32,
    /// The most boards cleared.
    pub most_boards: u16,
    /// The board after the last one, unless that ended its marathon.
    pub next: Option<Marathon>,
}

impl Marathons {
    fn count(&mut self, game: &Record, marathon: Marathon) {
        self.next = game.next_board();
        self.played = self.played.saturating_add(self.next.is_none().into());
        if !marathon.helped && game.can_be_a_best() {
            let cleared = self.next.unwrap_or(marathon).board.saturating_sub(1);
            self.most_boards = self.most_boards.max(cleared);
            self.best_points = self.best_points.max(game.marathon_points().unwrap_or(0));
        }
    }
}

fn are_counts(mut counts: impl Iterator<Item = i64>) -> bool {
    counts.all(|count| (0..1 << 53).contains(&count))
}

impl Totals {
    fn is_possible(&self, game: Game) -> bool {
        let counts = self.histogram.iter().copied().chain([self.assisted]);
        [0, usize::from(game.all_cards()) + 1].contains(&self.histogram.len())
            && self.best_cards <= Some(game.all_cards())
            && are_counts(counts.chain(self.best_win_ms).chain(self.best_points))
    }

    fn count(&mut self, game: &Record) {
        let all_cards = usize::from(game.terms.game().all_cards());
        self.histogram.resize(all_cards + 1, 0);
        self.histogram[usize::from(game.cards)] += 1;
        self.assisted += i64::from(game.assisted);
        if !game.can_be_a_best() {
            return;
        }
        self.best_cards = self.best_cards.max(Some(game.cards));
        self.best_points = self.best_points.max(game.points.map(i64::from));
        self.longest_run = self.longest_run.max(game.longest_run);
        if game.status() == Status::Won {
            let ms = game.clock.used_ms;
            self.best_win_ms = self.best_win_ms.into_iter().chain([ms]).min();
            self.best_moves = self.best_moves.into_iter().chain(game.move_count).min();
        }
    }
}

impl Tally {
    /// The totals of the winnable deals of a grade, or else of the random ones.
    pub fn of(&self, winnable: Option<Grade>) -> &Totals {
        winnable.map_or(&self.random, |grade| &self.winnable[grade as usize])
    }

    /// Whether games of this kind could add up to these totals.
    pub fn is_possible(&self, game: Game) -> bool {
        let money = [
            self.staked,
            self.paid,
            self.jackpot_paid,
            self.biggest_payout,
        ]
        .map(|sum| sum.0);
        let streaks = [self.streak, self.best_streak];
        let practice = [self.practice_played, self.practice_won];
        let CoachRecord {
            ahead,
            level,
            behind,
            waiting,
        } = self.against_coach;
        let counts = money.into_iter().chain(streaks).chain(practice);
        are_counts(counts.chain([ahead, level, behind, waiting]))
            && (self.winnable.iter().chain([&self.random])).all(|it| it.is_possible(game))
    }

    /// Counts a game, if it [counts](Record::counts).
    pub fn count(&mut self, game: &Record) {
        if !game.counts() {
            return;
        }
        let won = game.status() == Status::Won;
        if game.terms.day().is_some() && game.edition.dailies_are_not_practice() {
            return;
        }
        if game.terms.is_practice() {
            self.practice_played += 1;
            self.practice_won += i64::from(won);
            return;
        }
        if game.is_set_against_the_coach() {
            *self.against_coach.count_of(game.coach) += 1;
        }
        if let Some(marathon) = game.marathon {
            return self.marathons.count(game, marathon);
        }
        if game.can_be_a_best() {
            self.biggest_payout = self.biggest_payout.max(game.paid() + game.jackpot_paid());
        }
        match game.terms.winnable() {
            Some(grade) => self.winnable[grade as usize].count(game),
            None => self.random.count(game),
        }
        self.staked += game.terms.stake().bet;
        self.paid += game.paid();
        self.jackpot_paid += game.jackpot_paid();
        self.streak = if won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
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
