//! What the searches of all games share: the budget and the bounds on the score.

use jackpeak_rules::{Game, Move};

use crate::{
    solution::{Solution, Verdict},
    visited::Visited,
};

/// Why a search ends before it has seen every position.
pub(crate) enum Stop {
    /// The best line has reached the ceiling.
    Settled,
    /// The search was cancelled, or its budget is spent.
    GaveUp,
}

/// The work and memory of one search.
pub(crate) struct Effort<'a> {
    spent: u64,
    work: u64,
    visited: &'a mut Visited,
    cancelled: &'a dyn Fn() -> bool,
}

impl<'a> Effort<'a> {
    const WORK_BETWEEN_POLLS: u64 = 512;

    pub(crate) fn new(
        work: u64,
        visited: &'a mut Visited,
        cancelled: &'a dyn Fn() -> bool,
    ) -> Self {
        Self {
            spent: 0,
            work,
            visited,
            cancelled,
        }
    }

    pub(crate) fn spent(&self) -> u64 {
        self.spent
    }

    /// Pays for a look at a position.
    #[inline]
    pub(crate) fn spend(&mut self) -> Result<(), Stop> {
        let poll = self.spent.is_multiple_of(Self::WORK_BETWEEN_POLLS);
        if self.spent >= self.work || poll && (self.cancelled)() {
            // Once given up, always given up, whatever `cancelled` may say later.
            self.work = 0;
            return Err(Stop::GaveUp);
        }
        self.spent += 1;
        Ok(())
    }

    /// Pays for a look at a position, and returns the earliest time at which it was met before.
    #[inline(always)]
    pub(crate) fn visit(&mut self, key: u64, time: u8) -> Result<u8, Stop> {
        self.spend()?;
        self.visited.visit(key, time).map_err(|_| Stop::GaveUp)
    }

    /// The note kept with a position, or 0.
    #[inline]
    pub(crate) fn note(&self, key: u64) -> u8 {
        self.visited.note(key)
    }

    /// Changes the note kept with a position, to one that is not 0.
    #[inline]
    pub(crate) fn amend(&mut self, key: u64, note: impl FnOnce(u8) -> u8) -> Result<(), Stop> {
        self.visited.amend(key, note).map_err(|_| Stop::GaveUp)
    }

    /// Whether a position has a note that `suits`, in a search that keeps several.
    #[inline]
    pub(crate) fn has_note(&self, key: u64, suits: impl Fn(u8) -> bool) -> bool {
        self.visited.has_note(key, suits)
    }

    /// Keeps one more note with a position, in place of one that it `outdoes` if there is any.
    #[inline]
    pub(crate) fn add_note(
        &mut self,
        key: u64,
        note: u8,
        outdoes: impl Fn(u8) -> bool,
    ) -> Result<(), Stop> {
        let added = self.visited.add_note(key, note, outdoes);
        added.map_err(|_| Stop::GaveUp)
    }

    /// Runs a search that is a part of a larger one, with all of the work that is left.
    pub(crate) fn part(
        &mut self,
        memory_bytes: usize,
        search: impl FnOnce(Effort) -> Solution,
    ) -> Solution {
        let work = self.work.saturating_sub(self.spent);
        let solution = search(Effort::new(
            work,
            &mut Visited::new(memory_bytes),
            self.cancelled,
        ));
        self.spent += solution.work;
        solution
    }

    /// The memory for a search that keeps no visits.
    pub(crate) fn free_bytes(&mut self) -> usize {
        self.forget_visits();
        self.visited.spare_bytes()
    }

    pub(crate) fn forget_visits(&mut self) {
        self.visited.clear();
    }

    /// Gives up unless a table of this size may take the place of the visits.
    pub(crate) fn afford(&mut self, bytes: usize) -> Result<(), Stop> {
        (self.free_bytes() >= bytes)
            .then_some(())
            .ok_or(Stop::GaveUp)
    }
}

/// How a search ended.
pub(crate) struct Found<Step> {
    pub(crate) bounds: Bounds,
    /// The line that reaches the lower bound.
    pub(crate) line: Vec<Step>,
    pub(crate) work: u64,
}

impl Found<Move> {
    /// The answer of a search for the most cards.
    pub(crate) fn into_solution(self, game: Game) -> Solution {
        let Self { bounds, line, work } = self;
        let all_cards = game.all_cards();
        let verdict = if bounds.reached == all_cards {
            Verdict::Winnable
        } else if bounds.ceiling < all_cards {
            Verdict::Unwinnable
        } else {
            Verdict::Unknown
        };
        Solution {
            verdict,
            cards: bounds.reached,
            exact: bounds.is_exact(),
            moves: line,
            work,
        }
    }
}

/// What is known of the most cards that can be scored.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    /// The cards of the best line found.
    pub(crate) reached: u8,
    /// No line scores more.
    pub(crate) ceiling: u8,
}

impl Bounds {
    pub(crate) fn is_exact(self) -> bool {
        self.reached == self.ceiling
    }

    /// Notes a better line.
    pub(crate) fn raise(&mut self, cards: u8) -> Result<(), Stop> {
        self.reached = cards;
        if self.is_exact() {
            return Err(Stop::Settled);
        }
        Ok(())
    }
}
