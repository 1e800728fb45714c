//! Exact search of TriPeaks, Jackpot Vegas and classic Klondike, with every card known.
//!
//! ```
//! use jackpeak_rules::{Deal, Game, Position};
//! use jackpeak_solver::{Budget, Goal, Solver};
//!
//! let mut position = Position::new(Game::Vegas, &Deal::numbered("1".parse()?));
//! let solution = Solver::new(Budget::default()).solve(&position, Goal::Best, &|| false);
//! assert!(solution.exact);
//!
//! for mv in solution.moves {
//!     position.play(mv)?;
//! }
//! assert_eq!(position.seen().cards(), solution.cards);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The crate has no clock, threads or I/O. For a time limit, read a clock in `cancelled`.

mod effort;
mod peaks;
mod piles;
mod solution;
mod visited;

pub use jackpeak_rules::{Condition, Goal};
use jackpeak_rules::{Pile, Position, Seen, piles::Seen as PilesSeen};

#[doc(hidden)]
pub use crate::piles::best_line::lessons;
pub use crate::solution::{Solution, Verdict};
use crate::{effort::Effort, piles::Sight, visited::Visited};

/// What one search may spend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    work: u64,
    memory_bytes: usize,
}

impl Budget {
    /// The memory that a search gets unless it is given another limit: 256 MB, or 64 MB in
    /// WebAssembly, which may be running on a phone.
    pub const DEFAULT_MEMORY_BYTES: usize = match cfg!(target_family = "wasm") {
        true => 64_000_000,
        false => 256_000_000,
    };

    /// The same as [`Budget::default`], for constants.
    pub const DEFAULT: Self = Self {
        work: u64::MAX,
        memory_bytes: Self::DEFAULT_MEMORY_BYTES,
    };

    /// Sets the most positions to look at: some millions a second. No limit by default.
    pub const fn with_work(self, work: u64) -> Self {
        Self { work, ..self }
    }

    /// Sets the most memory for the table of positions, which starts small. The smaller tables
    /// that it outgrows count too. A full one has a position for every 12 to 19 bytes.
    pub const fn with_memory_bytes(self, memory_bytes: usize) -> Self {
        Self {
            memory_bytes,
            ..self
        }
    }

    /// The most memory that a search takes: its tables, and a megabyte for the line that it is on.
    pub fn most_bytes(self) -> usize {
        self.useful_bytes().saturating_add(1_000_000)
    }

    /// The memory, but no more than the work could fill, with a megabyte for TriPeaks' sweep.
    fn useful_bytes(self) -> usize {
        let filled = self.work.saturating_mul(Visited::BYTES_A_POSITION);
        let filled = usize::try_from(filled.saturating_add(1_000_000));
        self.memory_bytes.min(filled.unwrap_or(usize::MAX))
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// A solver for every game, with any pass limit.
///
/// It reuses its memory, but no answer depends on an earlier search.
#[derive(Debug)]
pub struct Solver {
    work: u64,
    visited: Visited,
}

impl Solver {
    /// A solver that gives each search this budget.
    pub fn new(budget: Budget) -> Self {
        Self {
            work: budget.work,
            visited: Visited::new(budget.useful_bytes()),
        }
    }

    /// Searches until the goal is settled, the budget is spent or `cancelled` says so. That is
    /// asked at the first position and then a few times a millisecond.
    pub fn solve(
        &mut self,
        position: &Position,
        goal: Goal,
        cancelled: &dyn Fn() -> bool,
    ) -> Solution {
        let effort = self.effort(cancelled);
        match position.seen() {
            Seen::Piles(seen) => piles::solve(position, seen, Sight::All, goal, effort),
            Seen::Peaks(seen) => peaks::solve(position, seen, goal, effort),
        }
    }

    /// The best that can be done on the piles with no draw or flip, and so with seen cards alone.
    /// Its verdict is about such lines only.
    pub fn solve_without_turning(
        &mut self,
        seen: &PilesSeen,
        cancelled: &dyn Fn() -> bool,
    ) -> Solution {
        self.solve_seen(seen, Sight::Seen, Goal::Best, cancelled)
    }

    /// Whether moves with no draw can leave a face-down card on top of its pile. `None` if
    /// the search gave up.
    pub fn can_uncover(&mut self, seen: &PilesSeen, cancelled: &dyn Fn() -> bool) -> Option<bool> {
        if Pile::ALL.into_iter().all(|pile| seen.down(pile) == 0) {
            return Some(false);
        }
        match self
            .solve_seen(seen, Sight::SeenUntilUncovered, Goal::Win, cancelled)
            .verdict
        {
            Verdict::Winnable => Some(true),
            Verdict::Unwinnable => Some(false),
            Verdict::Unknown => None,
        }
    }

    fn solve_seen(
        &mut self,
        seen: &PilesSeen,
        sight: Sight,
        goal: Goal,
        cancelled: &dyn Fn() -> bool,
    ) -> Solution {
        let table = Seen::Piles(seen.clone());
        let position = table
            .imagine(&table.unseen())
            .expect("they are its unseen cards");
        piles::solve(&position, seen, sight, goal, self.effort(cancelled))
    }

    fn effort<'a>(&'a mut self, cancelled: &'a dyn Fn() -> bool) -> Effort<'a> {
        Effort::new(self.work, &mut self.visited, cancelled)
    }
}
