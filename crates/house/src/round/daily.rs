//! A game as one of several attempts at a deal: what it takes over from the earlier ones, and the
//! stars that it earns.

use jackpeak_rules::{Headway, StarGoals};

use super::Round;
use crate::{Attempt, Record, Stars, Status};

impl Round {
    /// A practice game just dealt, given its player's earlier games of the same deal.
    pub fn following(mut self, earlier: &[Record]) -> Self {
        for game in earlier {
            self.mark(Attempt::Repeat);
            self.record.attempt = self.record.attempt.max(game.attempt);
            if game.line_shown_after {
                self.record.attempt = Some(Attempt::Shown);
            }
        }
        self.with_stars_of(earlier)
    }

    /// An attempt at a daily, with the stars that its player's earlier attempts have earned. The
    /// goals of any stand too, even if a new coach would pick others.
    pub fn with_stars_of(mut self, others: &[Record]) -> Self {
        let day = self.record.terms.day();
        let of_its_day = |it: &&Record| day.is_some() && it.terms.day() == day;
        for other in others.iter().filter(of_its_day) {
            if self.record.outcome.is_none() || other.started_at < self.record.started_at {
                self.record.stars = self.record.stars | other.stars_so_far();
            }
            if let Some(goals) = other.goals {
                self = self.with_goals(goals);
            }
        }
        self
    }

    /// An attempt at a daily with these goals.
    pub fn with_goals(mut self, goals: StarGoals) -> Self {
        self.record.hint_at = self.record.first_hint();
        self.record.goals = Some(goals);
        self
    }

    /// How far the moves that stand have come with each star.
    pub(crate) fn headway(&self) -> [Headway; 3] {
        let game = &self.record;
        let may_earn_any = game.attempt != Some(Attempt::Shown) && game.status() != Status::Lost;
        let may_earn_all = may_earn_any && game.goals.is_some() && game.first_hint().is_none();
        let goals = game.goals.unwrap_or(StarGoals::JUST_WIN).all();
        std::array::from_fn(|star| match may_earn_all || may_earn_any && star == 0 {
            true => (goals[star].headway(game.opening.position(), self.log.line()))
                .expect("the moves are legal"),
            false => Headway::Missed,
        })
    }

    /// Adds the stars of a game that has just ended.
    pub(super) fn award_stars(&mut self) {
        if self.record.wins_its_day() {
            let earned = Stars(self.headway().map(|it| it == Headway::Reached));
            self.record.stars = self.record.stars | earned;
        }
    }

    /// Notes that the moves from here on are made with a hint.
    pub(super) fn note_hint(&mut self) {
        if self.record.terms.is_practice() {
            let here = self.log.line().len() as u16;
            self.record.hint_at = Some(self.record.first_hint().unwrap_or(here).min(here));
        }
    }
}
