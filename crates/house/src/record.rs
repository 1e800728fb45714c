//! What is known of a game without replaying it: all that lists and boards need.

use std::fmt::Display;

use jackpeak_rules::{Game, Scoring, StarGoals, peaks};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    Board, Clock, Comparison, Day, Edition, Marathon, Now, Opening, Pence, Stars, Terms, Time, Week,
};

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It takes moves.
    Playing,
    /// Its clock is stopped and its cards are hidden.
    Paused,
    /// Every card was scored.
    Won,
    /// It ended in any other way.
    Lost,
}

/// How a game ended.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, strum::Display, strum::EnumString,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Ending {
    /// Every card was scored.
    Cleared,
    /// The countdown reached zero.
    OutOfTime,
    /// TriPeaks had no move left.
    OutOfMoves,
    /// The player ended it.
    Ended,
}

/// How far a practice game is its player's own first go at its deal. It only ever moves down this
/// list.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    ToSchema,
    strum::Display,
    strum::EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Attempt {
    /// The first, with no help.
    Clean,
    /// The first, but with a hint, an undo, the light, or time given back.
    Helped,
    /// A later one.
    Repeat,
    /// The solver's line for the deal has been shown, in this game or an earlier one.
    Shown,
}

/// The result of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// How it ended.
    pub ending: Ending,
    /// When.
    pub at: Time,
    /// The Amount Won that it was paid.
    pub paid: Pence,
    /// The jackpot that it took.
    pub jackpot_paid: Pence,
    /// Whether its player left it [untouched](crate::Round::is_untouched).
    pub untouched: bool,
}

/// What is wrong with a stored game, in words for the host.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Damage(String);

impl Damage {
    /// Damage of this description.
    pub fn new(fault: impl Display) -> Self {
        Self(fault.to_string())
    }
}

/// A game, less its moves. Only a [`Round`](crate::Round) can be played or paid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// What it is played for.
    pub terms: Terms,
    /// The rulings that it is judged by.
    pub edition: Edition,
    /// Where it started, unseen cards and all.
    pub opening: Opening,
    /// When it was dealt.
    pub started_at: Time,
    /// Its clock.
    pub clock: Clock,
    /// The cards scored.
    pub cards: u8,
    /// TriPeaks' run points, or Klondike's points.
    pub points: Option<u32>,
    /// Klondike's moves, as the table counts them.
    pub move_count: Option<u16>,
    /// TriPeaks' longest run.
    pub longest_run: Option<u8>,
    /// Its place in a marathon.
    pub marathon: Option<Marathon>,
    /// The coach's result, once the game is over and the coach has played its deal.
    pub coach: Option<Comparison>,
    /// Whether a line for its practice deal was shown after it had ended.
    pub line_shown_after: bool,
    /// Whether it is a real game that had a hint, or an undo of a move that showed a card.
    pub assisted: bool,
    /// Whether it is a real game that was given time back on the page's word alone.
    pub interrupted: bool,
    /// `None` in a real game, and in practice from before this was kept.
    pub attempt: Option<Attempt>,
    /// Whether it is a practice game that had help, or that kept moves from one which had.
    pub helped: bool,
    /// The moves that a retry kept.
    pub kept: u16,
    /// In practice with a hint or the light: how many of its moves were made without.
    pub hint_at: Option<u16>,
    /// What a daily's stars ask for. `None` in one from before there were stars, until it is shown.
    pub goals: Option<StarGoals>,
    /// What this attempt at a daily and the earlier ones have earned, since there were stars.
    pub stars: Stars,
    /// In a staked game with a hint: the cards that it had then, which are what its week counts.
    pub cards_at_hint: Option<u8>,
    /// Its result, once it is over.
    pub outcome: Option<Outcome>,
}

impl Record {
    /// Where the game stands.
    pub fn status(&self) -> Status {
        match (self.ending(), self.clock.running_since) {
            (Some(Ending::Cleared), _) => Status::Won,
            (Some(_), _) => Status::Lost,
            (None, Some(_)) => Status::Playing,
            (None, None) => Status::Paused,
        }
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.outcome.map(|outcome| outcome.ending)
    }

    /// Whether its countdown has stopped by itself since this was written.
    pub fn is_overdue(&self, now: Now) -> bool {
        let mut clock = self.clock;
        clock.follow(now.offset);
        clock.lapse(now.time).is_some()
    }

    /// Whether the game had help of any kind.
    pub fn had_help(&self) -> bool {
        let by_attempt = matches!(self.attempt, Some(Attempt::Helped | Attempt::Shown));
        self.assisted || self.helped || by_attempt
    }

    /// Whether its player left it [untouched](crate::Round::is_untouched).
    pub fn was_left_untouched(&self) -> bool {
        self.outcome.is_some_and(|outcome| outcome.untouched)
    }

    /// Whether it is over, and counts in statistics.
    pub fn counts(&self) -> bool {
        self.outcome.is_some() && !self.was_left_untouched()
    }

    /// Whether it counts, with enough cards for a place on a board.
    fn can_be_placed(&self) -> bool {
        self.counts() && (self.cards > 0 || !self.edition.places_need_a_card())
    }

    /// Whether the game's cards, points and time may be a personal best.
    pub fn can_be_a_best(&self) -> bool {
        !(self.assisted && self.edition.bests_need_no_help())
    }

    /// Whether a hint fixes the cards that the game counts in its week.
    pub fn hint_fixes_its_cards(&self) -> bool {
        self.terms.is_staked() && self.edition.week_counts_hinted_games()
    }

    /// Foundation cards times Win Rate.
    pub fn amount_won(&self) -> Pence {
        self.terms.stake().win_rate * self.cards
    }

    /// The Amount Won that has been paid: nothing until the game is over.
    pub fn paid(&self) -> Pence {
        self.outcome.map_or(Pence::ZERO, |over| over.paid)
    }

    /// The jackpot that the game took.
    pub fn jackpot_paid(&self) -> Pence {
        self.outcome.map_or(Pence::ZERO, |over| over.jackpot_paid)
    }

    /// Whether it counts in the record against the coach.
    pub fn is_set_against_the_coach(&self) -> bool {
        self.counts() && !self.terms.is_practice() && !self.assisted
    }

    /// The points of its marathon, up to and with this board.
    pub fn marathon_points(&self) -> Option<u32> {
        Some(self.marathon?.total(self.points?))
    }

    /// The board that follows this one, if it is a marathon's and was cleared.
    pub fn next_board(&self) -> Option<Marathon> {
        let marathon = self.marathon.filter(|_| self.status() == Status::Won)?;
        Some(Marathon {
            board: marathon.board.saturating_add(1),
            points: self.marathon_points()?,
            helped: marathon.helped || self.assisted,
            interrupted: marathon.interrupted || self.interrupted,
            bonus: None,
        })
    }

    /// The leaderboard that this game is on. It must be real, with no help and no time given back.
    pub fn board(&self) -> Option<Board> {
        if self.terms.is_practice() || self.assisted || self.interrupted {
            return None;
        }
        if let Some(marathon) = self.marathon {
            let is_last = self.status() == Status::Lost && self.marathon_points() > Some(0);
            return (is_last && !marathon.helped && !marathon.interrupted)
                .then_some(Board::Marathons);
        }
        let game = self.terms.game();
        let is_ranked = match game.terms().scoring {
            Scoring::Cards => self.counts() && self.cards > 0,
            Scoring::Runs => self.can_be_placed(),
            Scoring::Moves => self.status() == Status::Won,
        };
        is_ranked.then(|| Board::Games {
            game,
            winnable: self.terms.winnable(),
            limit: self.clock.limit,
        })
    }

    /// Whether this game earns its player the day of a daily deal.
    pub fn wins_its_day(&self) -> bool {
        self.terms.day().is_some()
            && self.status() == Status::Won
            && self.attempt != Some(Attempt::Shown)
    }

    /// Whether it is a daily that was stored before there were goals.
    pub fn lacks_goals(&self) -> bool {
        self.terms.day().is_some() && self.goals.is_none()
    }

    /// The stars of its daily, as they stood after this attempt or stand during it.
    pub fn stars_so_far(&self) -> Stars {
        self.stars | Stars::for_a_win(self.wins_its_day())
    }

    /// How many of a practice game's moves came before any hint, if it had one. Where hints were not
    /// noted, any help may have been one.
    pub fn first_hint(&self) -> Option<u16> {
        let was_noted = self.edition.notes_hints() || self.goals.is_some();
        let may_have_had = !was_noted && self.terms.is_practice() && self.had_help();
        may_have_had.then_some(0).or(self.hint_at)
    }

    /// Whether this game is on the board of its daily deal.
    pub fn is_ranked_on_its_day(&self) -> bool {
        let in_time = |day| {
            Day::somewhere_at(self.started_at).contains(&day) || !self.edition.days_board_closes()
        };
        self.terms.day().is_some_and(in_time)
            && self.can_be_placed()
            && self.attempt == Some(Attempt::Clean)
    }

    /// The week, by UTC, of the table that this game counts in. It must be finished and staked.
    pub fn week(&self) -> Option<Week> {
        let counts = self.terms.is_staked() && (!self.assisted || self.hint_fixes_its_cards());
        let outcome = self.outcome.filter(|_| counts)?;
        Some(Week::of(Day::at(outcome.at, 0)))
    }

    /// The score for this many cards, in a game that has one.
    pub fn score(game: Game, cards: u8) -> Option<u32> {
        (game.terms().scoring == Scoring::Runs).then(|| peaks::score(cards))
    }
}
