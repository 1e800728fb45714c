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

mod advice;
mod audit;
mod boards;
mod books;
mod cause;
mod cells;
mod deal;
mod deal_files;
mod described;
mod error;
mod export;
mod findings;
mod game_row;
mod mend;
mod mistakes;
mod odds;
mod play;
mod players;
mod practice;
mod puzzles;
mod receipts;
mod records;
mod result;
mod review;
mod routes;
mod rows;
mod save;
mod search;
mod set_aside;
mod solution;
mod stats;
mod storage;
mod tables;

use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use jackpeak_house::{Now, Offset, Time};
use jackpeak_rules::ServerSeed;

pub use self::{
    advice::{AtStep, Chores, Hint},
    audit::{Audit, Auditor},
    boards::{DailyBoard, Leaderboard, OfDay, OfWeek, WeeklyBoard, WhichBoard},
    cause::{Cause, CauseCode},
    cells::{Cell, Cells, LARGEST},
    deal::NewGame,
    deal_files::{DealFile, Deals},
    error::{Denial, Error, Failure, Result},
    export::{Export, ExportKind},
    game_row::{GameRow, StoredGame},
    mistakes::Mistakes,
    odds::Odds,
    play::{NewMove, Pause},
    players::{Jackpot, Me},
    practice::{Calendar, CalendarOf},
    puzzles::{Puzzle, PuzzleAnswer, PuzzleMove, Puzzles, WhichPuzzle},
    receipts::{MOST_RECEIPT_BYTES, ReceiptCheck},
    records::{History, OfGame, Paging, Statement},
    result::{GameResult, Today},
    review::Review,
    routes::{Cost, Route},
    rows::{
        DayRow, HouseRow, LineRow, PlayerId, PlayerRow, Ranking, ScoreRow, StatementRow, TallyRow,
        WeekRow, WinnerRow,
    },
    save::{Save, SaveSummary, Saving},
    search::{Cancelled, Length, Search, run_described},
    solution::{DealVerdict, Solution, WithMoves},
    stats::Stats,
    storage::{Changes, Loaded, Lookup, Numbered, Part, PlayerChange, Scope, Span, Storage},
    tables::{OfTable, TableMove, TableView},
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

fn sha256_hex(bytes: impl AsRef<[u8]>) -> String {
    hex::encode(<sha2::Sha256 as sha2::Digest>::digest(bytes))
}

fn texts<T: ToString>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
