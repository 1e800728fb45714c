//! All that a player can ask, and its answers.
//!
//! A request travels one way: load, decide, commit, answer. Whoever runs an [`App`] gives it a
//! [`Storage`] for its rows and a [`Machine`] for the time, randomness and searches. It has no
//! HTTP, SQL, threads or async runtime of its own, so the program and the browser run the same
//! code. This crate is a part of the `jackpeak` program, not a library for others.

#![expect(
    async_fn_in_trait,
    reason = "a server's futures are Send and a browser's are not, so the traits promise neither"
)]

mod asked;
mod cause;
mod cause_code;
mod error;
mod per_game;
mod routes;
mod save;
mod search;
mod storage;
mod worker;

mod coach {
    pub(crate) mod advice;
    pub(crate) mod comparison;
    pub(crate) mod deal_files;
    pub(crate) mod described;
    pub(crate) mod findings;
    pub(crate) mod lines;
    pub(crate) mod mistakes;
    pub(crate) mod odds;
    pub(crate) mod par;
    pub(crate) mod puzzles;
    pub(crate) mod review;
    pub(crate) mod solution;
    pub(crate) mod table_advice;
    pub(crate) mod tables;
}
mod daily {
    pub(crate) mod calendar;
    pub(crate) mod deal;
    pub(crate) mod result;
    pub mod table;
}
mod play {
    pub(crate) mod act;
    pub(crate) mod books;
    pub(crate) mod deal;
    pub(crate) mod mend;
    pub(crate) mod players;
    pub(crate) mod practice;
    pub(crate) mod receipts;
    mod set_aside;
    pub(crate) mod shuffle;
}
mod records {
    pub(crate) mod audit;
    pub(crate) mod boards;
    pub(crate) mod export;
    pub(crate) mod history;
    pub(crate) mod result;
    pub(crate) mod stats;
}

use std::{
    borrow::Cow,
    sync::atomic::{AtomicI64, Ordering::Relaxed},
};

use jackpeak_house::{Now, Offset, Time};
use jackpeak_rules::ServerSeed;

pub use self::{
    cause::{Cause, CauseCode},
    coach::{
        advice::{AtStep, Chores, Hint},
        comparison::{AgainstCoach, CoachGame},
        deal_files::{DealFile, Deals},
        lines::WithLine,
        mistakes::Mistakes,
        odds::Odds,
        par::Par,
        puzzles::{Puzzle, PuzzleAnswer, PuzzleMove, Puzzles, WhichPuzzle},
        review::Review,
        solution::{DealVerdict, Solution, WithMoves},
        table_advice::TableHint,
        tables::{OfTable, TableInPlay, TableMove, TableView},
    },
    daily::{
        calendar::{Calendar, CalendarOf, Dailies, DailiesOf},
        deal::{DailyGoals, WhichDaily},
        table as daily_table,
    },
    error::{Error, RequestError, Result, ServiceError},
    play::{
        act::{NewMove, Pause},
        deal::{GoodDeal, NewGame},
        players::{Jackpot, Me},
        receipts::{MOST_RECEIPT_BYTES, ReceiptCheck},
    },
    records::{
        audit::{Audit, Auditor},
        boards::{DailyBoard, Leaderboard, OfDay, OfWeek, WeeklyBoard, WhichBoard},
        export::{Export, ExportKind},
        history::{History, OfGame, Paging, Statement},
        result::{GameResult, Today},
        stats::Stats,
    },
    routes::{Cost, Route},
    save::{Save, SaveSummary, Saving},
    search::{Cancelled, Length, Search},
    storage::{
        Changes, Loaded, Lookup, Numbered, Part, PlayerChange, Scope, Span, Storage,
        cells::{Cell, Cells},
        game_row::{GameRow, StoredGame},
        rows::{
            DayRow, HouseRow, LARGEST, LineRow, PlayerId, PlayerRow, Ranking, ScoreRow,
            StatementRow, TallyRow, WeekRow, WinnerRow,
        },
    },
    worker::run_described,
};

/// What an [`App`] needs of the machine that it runs on.
pub trait Machine {
    /// The system's clock, which can be set.
    fn now(&self) -> Time;

    /// A clock that nobody can set.
    fn steady(&self) -> Steady;

    /// Bytes that nobody can foresee.
    fn random<const N: usize>(&self) -> [u8; N];

    /// Runs a player's search somewhere that holds up nobody's moves.
    async fn search<J: Search>(&self, player: PlayerId, search: J) -> Result<J::Found>;

    /// A year's file of the [table of dailies](daily_table).
    async fn daily_table(&self, year: i16) -> Result<Cow<'static, str>> {
        let file = daily_table::built_in(year).ok_or(ServiceError::NoWinnableDeal)?;
        Ok(file.into())
    }
}

/// A reading of a clock that only ever runs on.
#[derive(Clone, Copy, Debug)]
pub struct Steady {
    /// Tells this clock from those of other processes: from 0 to below [`LARGEST`].
    pub clock: i64,
    /// Since it began.
    pub ms: i64,
}

/// Whom a house is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Company {
    /// The one player whose device it is.
    Alone,
    /// Players who must be kept from each other's games, and from their own hidden cards.
    Shared,
}

/// A house, open for play.
pub struct App<S, M> {
    storage: S,
    machine: M,
    company: Company,
    staked_hints: bool,
    /// When it started or last failed to keep a game, by the steady clock.
    open_since: AtomicI64,
}

impl<S: Storage, M: Machine> App<S, M> {
    /// A house on this storage. [`App::open`] comes before any play.
    pub fn new(storage: S, machine: M, company: Company) -> Self {
        Self {
            open_since: machine.steady().ms.into(),
            storage,
            machine,
            company,
            staked_hints: true,
        }
    }

    /// The same house, giving hints in games for a stake or not. At first it does.
    pub fn with_staked_hints(self, staked_hints: bool) -> Self {
        Self {
            staked_hints,
            ..self
        }
    }

    /// Where its rows are.
    pub fn storage(&self) -> &S {
        &self.storage
    }

    /// What it runs on.
    pub fn machine(&self) -> &M {
        &self.machine
    }

    fn now(&self) -> Now {
        let (Steady { clock, ms }, time) = (self.machine.steady(), self.machine.now());
        let ms = time.0 - ms;
        Now {
            time,
            open_since: Time(self.open_since.load(Relaxed) + ms),
            offset: Offset { clock, ms },
        }
    }

    /// A page that has not been heard from since before now is not to blame.
    fn note_outage(&self) {
        self.open_since.fetch_max(self.machine.steady().ms, Relaxed);
    }

    fn fresh_seed(&self) -> String {
        ServerSeed::new(self.machine.random()).reveal()
    }
}
