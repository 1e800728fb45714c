//! The record of states that fall short.
//!
//! A state is recorded only once it is finished, so the record holds whatever becomes of the search
//! that made it. The key leaves out the talon's cut, which matters only for the next card taken: a
//! state fails if it has failed with all of the same cards in reach.

use crate::{
    effort::{Effort, Stop},
    piles::threes::Threes,
};

/// What a state has beside its key, by which it is recorded.
pub(super) trait Standing: Copy {
    /// Whether the state with this key has failed when it stood at least as well.
    fn has_failed(self, key: u64, effort: &Effort) -> bool;

    fn fails(self, key: u64, effort: &mut Effort) -> Result<(), Stop>;
}

/// The note of a state that has failed with [`Reach::ALL`], and so fails under any draw and limit.
pub(super) const ALWAYS_FAILS: u8 = u8::MAX;

/// How much of the talon is in reach, as [`Threes::extra`] counts it.
#[derive(Clone, Copy)]
pub(super) struct Reach([u8; 2]);

impl Reach {
    /// Every card, as in draw one. What fails so fails with any cut in draw three.
    pub(super) const ALL: Self = Self([15; 2]);

    #[inline]
    pub(super) fn of(threes: Threes) -> Self {
        Self(threes.extra())
    }

    /// A note has the most of each kind that has failed, in four bits each.
    fn joined_to(self, note: u8) -> u8 {
        (note >> 4).max(self.0[0]) << 4 | (note & 15).max(self.0[1])
    }
}

impl Standing for Reach {
    #[inline]
    fn has_failed(self, key: u64, effort: &Effort) -> bool {
        let note = effort.note(key);
        self.joined_to(note) == note
    }

    #[inline]
    fn fails(self, key: u64, effort: &mut Effort) -> Result<(), Stop> {
        effort.amend(key, |note| self.joined_to(note))
    }
}
