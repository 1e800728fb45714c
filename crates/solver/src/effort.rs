//! What the searches of both games share: the budget, and the order of their passes.

use crate::{Goal, visited::Visited};

/// Why a pass ends before it has seen every position.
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
    const WORK_BETWEEN_POLLS: u64 = 1024;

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

    /// Pays for a look at a position, and returns the earliest time at which this pass met it.
    #[inline]
    pub(crate) fn visit(&mut self, key: u64, time: u8) -> Result<u8, Stop> {
        let poll = self.spent.is_multiple_of(Self::WORK_BETWEEN_POLLS);
        if self.spent >= self.work || poll && (self.cancelled)() {
            return Err(Stop::GaveUp);
        }
        self.spent += 1;
        self.visited.visit(key, time).map_err(|_| Stop::GaveUp)
    }

    pub(crate) fn forget_visits(&mut self) {
        self.visited.clear();
    }
}

/// What is known of the most cards that can be scored.
#[derive(Clone, Copy)]
pub(crate) struct Score {
    /// The cards of the best line found.
    pub(crate) reached: u8,
    /// No line scores more.
    pub(crate) ceiling: u8,
    /// This pass looks only for lines that score at least this many.
    pub(crate) wanted: u8,
}

impl Score {
    pub(crate) fn between(reached: u8, ceiling: u8) -> Self {
        Self {
            reached,
            ceiling,
            wanted: ceiling,
        }
    }

    /// Notes a better line.
    pub(crate) fn raise(&mut self, cards: u8) -> Result<(), Stop> {
        self.reached = cards;
        self.wanted = self.wanted.max(cards + 1);
        if cards == self.ceiling {
            return Err(Stop::Settled);
        }
        Ok(())
    }
}

/// A depth-first search that skips whatever cannot reach [`Score::wanted`].
pub(crate) trait Search {
    fn score(&mut self) -> &mut Score;

    /// Searches from the start, with an empty table.
    fn pass(&mut self) -> Result<(), Stop>;

    /// Looks for a win first, since wanting every card prunes hardest, and then for the best line.
    fn settle(&mut self, goal: Goal, all_cards: u8) {
        if self.score().ceiling == all_cards && self.look_for(all_cards).is_err() {
            return;
        }
        if goal == Goal::Best {
            let better = self.score().reached + 1;
            // However this pass ends, the score holds all that it found out.
            let _ = self.look_for(better);
        }
    }

    fn look_for(&mut self, cards: u8) -> Result<(), Stop> {
        let score = self.score();
        if score.reached == score.ceiling {
            return Err(Stop::Settled);
        }
        score.wanted = cards;
        self.pass()?;
        let score = self.score();
        score.ceiling = score.wanted - 1;
        Ok(())
    }
}
