//! One game, from the deal to the result.

use jackpeak_rules::{Deal, Game};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{Action, Bet, Clock, Log, Pence, Refused, Seconds, Seeds, Source, Terms, Till, Time};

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

/// The result of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// How it ended.
    pub ending: Ending,
    /// When.
    pub at: Time,
    /// The jackpot that it took.
    pub jackpot_paid: Pence,
}

/// What a player can do to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// Nothing, though the clock may have run out.
    Look,
    /// Take a step, from a view with this many steps behind it.
    Step(usize, Action),
    /// Stop the clock.
    Pause,
    /// Start it again.
    Resume,
    /// Give up, or take the Amount Won.
    End,
    /// Ask the coach, which marks a real game as assisted.
    Hint,
}

/// One game, from the deal to the result.
#[derive(Clone, Debug)]
pub struct Round {
    /// What it is played for.
    pub terms: Terms,
    /// Its deal and its steps.
    pub log: Log,
    /// Its clock.
    pub clock: Clock,
    /// When it was dealt.
    pub started_at: Time,
    /// Whether it is a real game in which a hint was asked for.
    pub assisted: bool,
    /// Its result, once it is over.
    pub outcome: Option<Outcome>,
}

impl Round {
    /// Takes the bet, grows the jackpot and deals.
    pub fn vegas(seeds: Seeds, bet: Bet, till: &mut Till, now: Time) -> Result<Self, Refused> {
        let deal = seeds.deal();
        let terms = Terms::Vegas {
            seeds,
            bet,
            jackpot_share: till.stake(bet)?,
        };
        Ok(Self::dealt(terms, &deal, None, now))
    }

    /// Deals and starts the countdown.
    pub fn tripeaks(seeds: Seeds, limit: Seconds, now: Time) -> Self {
        let deal = seeds.deal();
        Self::dealt(Terms::TriPeaks { seeds }, &deal, Some(limit), now)
    }

    /// Deals a practice game.
    pub fn practice(
        game: Game,
        source: Source,
        deal: &Deal,
        limit: Option<Seconds>,
        now: Time,
    ) -> Self {
        Self::dealt(Terms::Practice { game, source }, deal, limit, now)
    }

    /// This finished game as practice, with up to `keep` of its moves already made. A winning
    /// move is never kept, so that there is something left to try.
    pub fn retry(&self, keep: usize, limit: Option<Seconds>, now: Time) -> Result<Self, Refused> {
        self.outcome.ok_or(Refused::NotOver)?;
        let mut retry = Self::practice(self.terms.game(), Source::Retry, self.deal(), limit, now);
        let playable = self.log.line().len() - usize::from(self.log.seen().is_won());
        for &mv in &self.log.line()[..keep.min(playable)] {
            retry.log.push(Action::Move(mv))?;
        }
        Ok(retry)
    }

    fn dealt(terms: Terms, deal: &Deal, limit: Option<Seconds>, now: Time) -> Self {
        Self {
            log: Log::new(&terms, deal),
            terms,
            clock: Clock::started(limit, now),
            started_at: now,
            assisted: false,
            outcome: None,
        }
    }

    /// Loses the game if its countdown has run out, and says whether it just did.
    pub fn run_out(&mut self, now: Time) -> bool {
        let passed = self.clock.deadline().filter(|&deadline| deadline <= now);
        if let Some(deadline) = passed {
            self.finish(Ending::OutOfTime, deadline);
        }
        passed.is_some()
    }

    /// Does what the player asks, and says whether that changed anything: a repeat does not.
    /// [`Round::run_out`] comes first, and [`Round::pay`] follows if the game is now over.
    pub fn act(&mut self, act: Act, now: Time) -> Result<bool, Refused> {
        match (act, self.status()) {
            (Act::Step(step, action), _) => return self.step(step, action, now),
            (Act::Pause, Status::Playing) => self.clock.stop(now),
            (Act::Resume, Status::Paused) => self.clock.run(now),
            (Act::End, Status::Playing | Status::Paused) if self.is_out_of_moves() => {
                self.finish(Ending::OutOfMoves, now);
            }
            (Act::End, Status::Playing | Status::Paused) => self.finish(Ending::Ended, now),
            (Act::Hint, _) => {
                self.check_playing()?;
                let first = !self.assisted && !self.terms.is_practice();
                self.assisted |= first;
                return Ok(first);
            }
            (Act::Look | Act::Pause | Act::Resume | Act::End, _) => return Ok(false),
        }
        Ok(true)
    }

    fn step(&mut self, step: usize, action: Action, now: Time) -> Result<bool, Refused> {
        let taken = self.log.actions();
        match taken.get(step..) {
            Some([]) => self.check_playing()?,
            Some([last]) if *last == action => return Ok(false),
            _ => return Err(Refused::StaleStep(taken.len())),
        }
        self.log.push(action)?;
        self.clock.run(now);
        if self.log.seen().is_won() {
            self.finish(Ending::Cleared, now);
        } else if !self.terms.is_practice() && self.is_out_of_moves() {
            self.finish(Ending::OutOfMoves, now);
        }
        Ok(true)
    }

    /// Pays a game that has just ended: Amount Won, and the jackpot for a staked win.
    pub fn pay(&mut self, till: &mut Till) {
        let amount_won = self.amount_won();
        if let (Some(outcome), Some(_)) = (&mut self.outcome, self.terms.bet()) {
            till.pay(amount_won);
            if outcome.ending == Ending::Cleared {
                outcome.jackpot_paid = till.pay_jackpot();
            }
        }
    }

    /// Refuses unless the game takes moves.
    pub fn check_playing(&self) -> Result<(), Refused> {
        match self.status() {
            Status::Playing => Ok(()),
            Status::Paused => Err(Refused::Paused),
            Status::Won | Status::Lost => Err(Refused::GameOver),
        }
    }

    /// Vegas is never lost this way: it waits for End Game.
    fn is_out_of_moves(&self) -> bool {
        self.terms.game() == Game::TriPeaks && self.log.seen().legal().is_empty()
    }

    fn finish(&mut self, ending: Ending, at: Time) {
        self.clock.stop(at);
        self.outcome = Some(Outcome {
            ending,
            at,
            jackpot_paid: Pence::ZERO,
        });
    }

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

    /// The deal, unseen cards and all.
    pub fn deal(&self) -> &Deal {
        self.log.position().deal()
    }

    /// The cards scored.
    pub fn cards(&self) -> u8 {
        self.log.seen().cards()
    }

    /// Foundation cards times Win Rate.
    pub fn amount_won(&self) -> Pence {
        self.terms.win_rate() * self.cards()
    }

    /// The Amount Won that has been paid: nothing until the game is over.
    pub fn paid(&self) -> Pence {
        self.outcome.map_or(Pence::ZERO, |_| self.amount_won())
    }

    /// The jackpot that the game took.
    pub fn jackpot_paid(&self) -> Pence {
        self.outcome.map_or(Pence::ZERO, |over| over.jackpot_paid)
    }
}
