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
mod deal;
mod deal_files;
mod described;
mod error;
mod export;
mod findings;
mod game_row;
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
mod rows;
mod save;
mod search;
mod solution;
mod stats;
mod storage;
mod tables;

use jackpeak_house::{Now, Time};
use jackpeak_rules::ServerSeed;

pub use self::{
    advice::{AtStep, Chores, Hint},
    audit::{Audit, Auditor},
    boards::{DailyBoard, Leaderboard, OfDay, OfWeek, WeeklyBoard, WhichBoard},
    cause::{Cause, CauseCode},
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
    rows::{
        DayRow, HouseRow, LineRow, PlayerId, PlayerRow, Ranking, ScoreRow, StatementRow, TallyRow,
        WeekRow, WinnerRow,
    },
    save::{Save, SaveSummary},
    search::{Cancelled, Length, Search, run_described},
    solution::{DealVerdict, Solution, WithMoves},
    stats::Stats,
    storage::{Changes, Contents, Loaded, Lookup, Numbered, PlayerChange, Scope, Span, Storage},
    tables::{OfTable, TableMove, TableView},
};

/// What an [`App`] needs of the machine that it runs on.
pub trait Machine {
    /// The house's clock.
    fn now(&self) -> Time;

    /// Bytes that nobody can foresee.
    fn random<const N: usize>(&self) -> [u8; N];

    /// Runs a player's search somewhere that holds up nobody's moves.
    async fn search<J: Search>(&self, player: PlayerId, search: J) -> Result<J::Found>;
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
    open_since: Time,
}

impl<S: Storage, M: Machine> App<S, M> {
    /// A house on this storage. [`App::open`] comes before any play.
    pub fn new(storage: S, machine: M, company: Company) -> Self {
        Self {
            open_since: machine.now(),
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
        Now {
            time: self.machine.now(),
            open_since: self.open_since,
        }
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
