//! One game, from the deal to the result.

mod daily;

use jackpeak_rules::{Game, LineTotals, Move};

use crate::{
    Action, Attempt, Bet, Bonus, Clock, Damage, Edition, Ending, Log, Marathon, Now, Offset,
    Opening, Outcome, Pence, PlayError, Record, Seconds, Seeds, Source, Stars, Status, Tally,
    Terms, Till, Time, clock::Lapse,
};

/// What can be done to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// Nothing, though the clock may have stopped by itself.
    Look,
    /// Say that a page is showing the countdown.
    Attend,
    /// Take a step, from a view with this many steps behind it.
    Step(usize, Action),
    /// Stop the clock.
    Pause,
    /// Stop the clock at the time played that the page had when it lost touch, in milliseconds.
    PauseAt(i64),
    /// Stop a countdown at its last move, because the program on the player's machine stopped.
    Suspend,
    /// Start the clock again.
    Resume,
    /// Give up, or take the Amount Won.
    End,
    /// Take a hint, which marks a real game as assisted. It may name the step that it is for.
    Hint(Option<usize>),
    /// Learn whether a practice game can still be won.
    Light,
    /// Play the same cards in another game, so that this one is no longer a first go.
    Rehearse,
    /// See a line for a practice game's deal, even once it is over.
    ShowLine,
}

/// One game, from the deal to the result. A finished one has been paid.
#[derive(Clone, Debug)]
pub struct Round {
    record: Record,
    log: Log,
}

/// What an [`Act`] made of a game.
#[must_use]
#[derive(Debug)]
pub enum Progress {
    /// Nothing: it was a look, a repeat or refused.
    Same(Round),
    /// It changed, and goes on.
    Changed(Round),
    /// It has just ended.
    Ended(Unsettled),
}

/// A game that has just ended. It cannot be shown or stored until it is settled, and settling uses
/// it up, so it is paid exactly once:
///
/// ```compile_fail,E0382
/// # use jackpeak_house::{Tally, Till, Unsettled};
/// fn pay_twice(game: Unsettled, till: &mut Till, tally: &mut Tally) {
///     game.settle(till, tally);
///     game.settle(till, tally);
/// }
/// ```
#[must_use]
#[derive(Debug)]
pub struct Unsettled(Round);

impl Unsettled {
    /// What the game was played for.
    pub fn terms(&self) -> &Terms {
        &self.0.record.terms
    }

    /// Pays Amount Won, and the jackpot for a staked win. Then counts the game in `tally`.
    pub fn settle(self, till: &mut Till, tally: &mut Tally) -> Round {
        let Self(mut round) = self;
        let (record, balance) = (&mut round.record, till.balance());
        let amount_won = record.amount_won();
        let outcome = record.outcome.as_mut().expect("the game has ended");
        if record.terms.is_staked() {
            till.pay(amount_won);
            outcome.paid = amount_won;
            if outcome.ending == Ending::Cleared {
                outcome.jackpot_paid = till.pay_jackpot();
            }
        }
        assert_eq!(
            till.balance(),
            balance + outcome.paid + outcome.jackpot_paid,
            "the player gets what the result says"
        );
        tally.count(record);
        round
    }
}

impl Round {
    /// Deals a real game. One that is staked takes the bet, and grows the jackpot. A limit starts
    /// the countdown.
    pub fn real(
        game: Game,
        seeds: Seeds,
        bet: Bet,
        limit: Option<Seconds>,
        till: &mut Till,
        now: Time,
    ) -> Result<Self, PlayError> {
        assert!(
            !game.terms().staked || seeds.picked.is_none(),
            "a staked game is dealt at random"
        );
        let opening = Opening::dealt(game, &seeds.deal());
        let stake = game.terms().staked.then(|| till.stake(bet)).transpose()?;
        Ok(Self::dealt(
            Terms::Real { game, seeds, stake },
            opening,
            limit,
            now,
        ))
    }

    /// Deals a practice game.
    pub fn practice(
        game: Game,
        source: Source,
        opening: Opening,
        limit: Option<Seconds>,
        now: Time,
    ) -> Self {
        Self::dealt(Terms::Practice { game, source }, opening, limit, now)
    }

    /// This finished game as practice, with up to `keep` of its moves already made. A winning
    /// move is never kept, so that there is something left to try.
    pub fn retry(&self, keep: usize, limit: Option<Seconds>, now: Time) -> Result<Self, PlayError> {
        self.record.outcome.ok_or(PlayError::NotOver)?;
        let terms = Terms::Practice {
            game: self.record.terms.game(),
            source: Source::Retry(self.record.terms.day()),
        };
        let mut retry = Self::dealt(terms, self.record.opening.clone(), limit, now);
        let playable = self.log.line().len() - usize::from(self.log.seen().is_won());
        for &mv in &self.log.line()[..keep.min(playable)] {
            retry.push(Action::Move(mv))?;
            retry.record.kept += 1;
            retry.record.helped = self.record.had_help();
        }
        retry.record.hint_at = (self.record.first_hint()).filter(|&at| at < retry.record.kept);
        Ok(retry)
    }

    /// This finished game's table after `keep` of its moves, and then after a move to try. It is for
    /// showing: no move ends it.
    pub fn posed(&self, keep: usize, tried: Option<Move>, now: Time) -> Result<Self, PlayError> {
        let mut posed = self.retry(keep, None, now)?;
        // It is no attempt at a daily.
        posed.record.terms = Terms::Practice {
            game: self.record.terms.game(),
            source: Source::Retry(None),
        };
        tried.map_or(Ok(()), |mv| posed.push(Action::Move(mv)))?;
        Ok(posed)
    }

    fn mark(&mut self, attempt: Attempt) {
        if self.record.terms.is_practice() {
            self.record.attempt = self.record.attempt.max(Some(attempt));
            self.record.helped |= attempt != Attempt::Repeat;
        }
    }

    fn dealt(terms: Terms, opening: Opening, limit: Option<Seconds>, now: Time) -> Self {
        let log = Log::dealt(terms.game(), &opening, terms.is_practice());
        let record = Record {
            attempt: terms.is_practice().then_some(Attempt::Clean),
            terms,
            edition: Edition::CURRENT,
            opening,
            started_at: now,
            clock: Clock::started(limit, now),
            cards: log.seen().cards(),
            points: log.points(),
            move_count: log.move_count(),
            longest_run: log.longest_run(),
            marathon: None,
            coach: None,
            line_shown_after: false,
            assisted: false,
            interrupted: false,
            helped: false,
            kept: 0,
            hint_at: None,
            goals: None,
            stars: Stars::default(),
            cards_at_hint: None,
            outcome: None,
        };
        Self { record, log }
    }

    /// A game just dealt, as a board of a marathon.
    pub fn in_marathon(mut self, marathon: Marathon) -> Self {
        self.record.marathon = Some(marathon);
        self
    }

    /// A game just dealt, by a system clock that was set like this.
    pub fn timed_by(mut self, offset: Offset) -> Self {
        self.record.clock.follow(offset);
        self
    }

    /// A game just dealt, whose page attends its countdown from the start.
    pub fn attended(mut self) -> Self {
        self.record.clock.attend(self.record.started_at);
        self
    }

    /// A stored game, from its record and its [`Log::text`].
    pub fn replay(record: Record, moves: String) -> Result<Self, Damage> {
        let terms = &record.terms;
        let log = Log::replay(terms.game(), &record.opening, terms.is_practice(), moves)?;
        if log.seen().cards() != record.cards {
            return Err(Damage::new("its cards do not follow from its moves"));
        }
        if log.points() != record.points {
            return Err(Damage::new("its points do not follow from its moves"));
        }
        if (log.move_count(), log.longest_run()) != (record.move_count, record.longest_run) {
            return Err(Damage::new(
                "its move count or longest run does not follow from its moves",
            ));
        }
        Ok(Self { record, log })
    }

    /// The game, less its moves.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Its steps, and the position that they lead to.
    pub fn log(&self) -> &Log {
        &self.log
    }

    /// What the moves that stand come to.
    pub fn totals(&self) -> LineTotals {
        LineTotals::of(self.record.opening.position(), self.log.line())
            .expect("the moves are legal")
    }

    /// What this game earns as a board of a marathon, if it has been cleared.
    pub fn bonus(&self) -> Option<Bonus> {
        let clock = self.record.clock;
        let limit = clock.limit.filter(|_| self.log.seen().is_won())?;
        let stock_left = self.log.position().stock().len() as u8;
        Some(Bonus::new(stock_left, limit.ms() - clock.used_ms))
    }

    /// Brings the clock up to `now`, then does what is asked. Time may have changed or ended the
    /// game even though the act is refused.
    pub fn act(mut self, act: Act, now: Now) -> (Progress, Result<(), PlayError>) {
        let timed_by = self.record.clock.offset.map(|then| then.clock);
        // Neither of these changes the time played, so neither needs storing by itself.
        if self.record.outcome.is_none() {
            self.record.clock.follow(now.offset);
            if self.is_out_of_moves() {
                self.record.clock.skip_to(now.time);
            }
        }
        let (before, steps) = (self.record.clone(), self.log.actions().len());
        if timed_by != Some(now.offset.clock) {
            self.record.clock.come_back_to(now.time);
        }
        let done = self.apply(act, now);
        let progress = if before.outcome.is_none() && self.record.outcome.is_some() {
            Progress::Ended(Unsettled(self))
        } else if self.record != before || self.log.actions().len() != steps {
            Progress::Changed(self)
        } else {
            Progress::Same(self)
        };
        (progress, done)
    }

    fn apply(&mut self, act: Act, now: Now) -> Result<(), PlayError> {
        self.catch_up(act, now);
        let (time, status) = (now.time, self.record.status());
        match (act, status) {
            (Act::Step(step, action), _) => self.step(step, action, time)?,
            (Act::Hint(step), _) => {
                self.check_playing()?;
                step.map_or(Ok(()), |step| self.check_step(step))?;
                if self.record.hint_fixes_its_cards() {
                    self.record.cards_at_hint.get_or_insert(self.record.cards);
                }
                self.record.assisted |= !self.record.terms.is_practice();
                self.note_hint();
                self.mark(Attempt::Helped);
            }
            (Act::Light, Status::Playing | Status::Paused) => {
                self.note_hint();
                self.mark(Attempt::Helped);
            }
            (Act::Rehearse, Status::Playing | Status::Paused) => self.mark(Attempt::Repeat),
            (Act::ShowLine, Status::Playing | Status::Paused) => self.mark(Attempt::Shown),
            (Act::ShowLine, Status::Won | Status::Lost) => {
                self.record.line_shown_after |= self.record.terms.is_practice();
            }
            (Act::Attend, Status::Playing) => self.record.clock.attend(time),
            (Act::Pause | Act::PauseAt(_), Status::Playing) => self.record.clock.stop(time),
            (Act::Resume, Status::Paused) => self.record.clock.run(time),
            (Act::End, Status::Playing | Status::Paused) => match self.is_out_of_moves() {
                true => self.finish(Ending::OutOfMoves, time),
                false => self.finish(Ending::Ended, time),
            },
            _ => {}
        }
        Ok(())
    }

    /// Stops a running countdown where it should have stopped: at the last move if the program
    /// stopped, where its page lost touch, or at zero.
    fn catch_up(&mut self, act: Act, now: Now) {
        let clock = self.record.clock;
        let (Some(_), Some(last_move)) = (clock.limit, clock.running_since) else {
            return;
        };
        let mut claimed = None;
        if let Act::PauseAt(elapsed_ms) = act {
            let since_move = elapsed_ms.saturating_sub(clock.used_ms).max(0);
            let at = Time(last_move.0.saturating_add(since_move));
            claimed = (at < now.time && clock.lapse(at).is_none()).then_some(at);
        }
        match (act, claimed, clock.lapse(now.time)) {
            (Act::Suspend, ..) => self.record.clock.stop(last_move),
            (_, Some(at), _) | (_, None, Some(Lapse::Silent(at))) => {
                let house_was_away = now.open_since > clock.heard_at.unwrap_or(last_move);
                if !house_was_away {
                    self.record.interrupted |= !self.record.terms.is_practice();
                    self.mark(Attempt::Helped);
                }
                self.record.clock.stop(at);
            }
            (_, None, Some(Lapse::RanOut(at))) => self.finish(Ending::OutOfTime, at),
            (_, None, None) => {}
        }
    }

    fn step(&mut self, step: usize, action: Action, now: Time) -> Result<(), PlayError> {
        if self.log.actions().get(step..) == Some(&[action]) {
            return Ok(());
        }
        self.check_step(step)?;
        self.check_playing()?;
        self.push(action)?;
        self.record.clock.run(now);
        if self.log.seen().is_won() {
            self.finish(Ending::Cleared, now);
        } else if !self.record.terms.is_practice() && self.is_out_of_moves() {
            self.finish(Ending::OutOfMoves, now);
        }
        Ok(())
    }

    fn push(&mut self, action: Action) -> Result<(), PlayError> {
        self.log.push(action)?;
        self.record.cards = self.log.seen().cards();
        self.record.points = self.log.points();
        self.record.move_count = self.log.move_count();
        self.record.longest_run = self.log.longest_run();
        self.record.assisted |= self.log.has_peeked();
        if action == Action::Undo {
            // Moves that are made again after a hint are made with it.
            if self.record.hint_at.is_some() {
                self.note_hint();
            }
            self.mark(Attempt::Helped);
        }
        Ok(())
    }

    /// Refuses unless the game has exactly this many steps behind it.
    pub fn check_step(&self, expected: usize) -> Result<(), PlayError> {
        match self.log.actions().len() {
            step if step == expected => Ok(()),
            step => Err(PlayError::StaleStep { step }),
        }
    }

    /// Refuses unless the game takes moves.
    pub fn check_playing(&self) -> Result<(), PlayError> {
        match self.record.status() {
            Status::Playing => Ok(()),
            Status::Paused => Err(PlayError::Paused),
            Status::Won | Status::Lost => Err(PlayError::GameOver),
        }
    }

    /// The time played. The clock waits while a practice game has no move left but `undo`.
    pub(crate) fn elapsed_ms(&self, now: Time) -> i64 {
        match self.is_out_of_moves() {
            true => self.record.clock.used_ms,
            false => self.record.clock.used_ms_at(now),
        }
    }

    pub(crate) fn is_out_of_moves(&self) -> bool {
        self.log.game().terms().ends_out_of_moves && self.log.seen().legal().is_empty()
    }

    /// Whether it is a real game with no stake, no move and no hint, which its player may leave
    /// uncounted, or has. One that ran out of time was not left, and a marathon's board always counts.
    pub fn is_untouched(&self) -> bool {
        let game = &self.record;
        self.log.actions().is_empty()
            && !(game.terms.is_practice() || game.terms.is_staked() || game.assisted)
            && game.marathon.is_none()
            && game.ending().is_none_or(|ending| ending == Ending::Ended)
            && game.edition.forgives_untouched_deals()
    }

    fn finish(&mut self, ending: Ending, at: Time) {
        self.record.clock.stop(at);
        let bonus = self.bonus();
        self.record.marathon = self.record.marathon.map(|it| Marathon { bonus, ..it });
        self.record.outcome = Some(Outcome {
            ending,
            at,
            paid: Pence::ZERO,
            jackpot_paid: Pence::ZERO,
            untouched: ending == Ending::Ended && self.is_untouched(),
        });
        self.award_stars();
    }
}
