//! The record of states that fall short under a pass limit.
//!
//! The key leaves out how far the draws have gone, which matters only for the next card taken. So a
//! state fails if it has failed at a time when each card now in reach could be had in the same pass
//! or an earlier one. In draw one that is any earlier time, and one note holds the earliest. In
//! draw three neither of two times need be the better, so a key may have several notes.

use crate::{
    effort::{Effort, Stop},
    piles::{
        redeal::failures::{ALWAYS_FAILS, Standing},
        state::State,
    },
};

/// How far the draws have gone.
#[derive(Clone, Copy)]
pub(in crate::piles::redeal) struct Time<const DRAW: u8> {
    turnovers: u8,
    /// The cards in the waste. An empty waste counts as after the first draw, which costs nothing.
    waste: u8,
    /// The cards in the talon, or 1 for none. The key settles this.
    talon: u8,
}

impl<const DRAW: u8> Time<DRAW> {
    #[inline]
    pub(super) fn of(state: &State) -> Self {
        let talon = (state.waste.count_ones() as u8).max(1);
        let waste = match (state.waste & ((1 << state.cut) - 1)).count_ones() {
            0 => DRAW.min(talon),
            waste => waste as u8,
        };
        Self {
            turnovers: state.turnovers,
            waste,
            talon,
        }
    }

    /// From 1 to 156: each turnover is followed by a card's leaving the talon, so `turnovers` and
    /// `talon` add up to no more than 24.
    fn note(self) -> u8 {
        self.turnovers * self.talon + self.waste
    }

    /// The time in another note of the same key.
    fn read(self, note: u8) -> Self {
        Self {
            turnovers: (note - 1) / self.talon,
            waste: (note - 1) % self.talon + 1,
            ..self
        }
    }

    /// Whether draws lead from this time to the `other`, or to its waste in an earlier pass.
    #[inline]
    fn leads_to(self, other: Self) -> bool {
        let in_step = |from: u8| from <= other.waste && (other.waste - from).is_multiple_of(DRAW);
        let in_this_pass = in_step(self.waste) || other.waste == other.talon;
        in_this_pass && self.turnovers <= other.turnovers
            || in_step(0) && self.turnovers < other.turnovers
    }
}

impl<const DRAW: u8> Standing for Time<DRAW> {
    #[inline]
    fn has_failed(self, key: u64, effort: &Effort) -> bool {
        effort.has_note(key, |note| {
            note == ALWAYS_FAILS || self.read(note).leads_to(self)
        })
    }

    #[inline]
    fn fails(self, key: u64, effort: &mut Effort) -> Result<(), Stop> {
        if self.has_failed(key, effort) {
            return Ok(());
        }
        effort.add_note(key, self.note(), |note| self.leads_to(self.read(note)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The turnovers by which the `nth` card of the talon can be on top, if it ever can.
    fn first_chance<const DRAW: u8>(mut time: Time<DRAW>, nth: u8) -> Option<u8> {
        for _ in 0..50 {
            if time.waste == nth {
                return Some(time.turnovers);
            }
            if time.waste == time.talon {
                (time.turnovers, time.waste) = (time.turnovers + 1, 0);
            }
            time.waste = (time.waste + DRAW).min(time.talon);
        }
        None
    }

    fn check_every_pair_of_times<const DRAW: u8>(talon: u8) {
        let times = || {
            (0..=24 - talon).flat_map(move |turnovers| {
                (1..=talon).map(move |waste| Time::<DRAW> {
                    turnovers,
                    waste,
                    talon,
                })
            })
        };
        for (one, other) in times().flat_map(|one| times().map(move |other| (one, other))) {
            let is_as_soon = |nth| match first_chance(other, nth) {
                Some(late) => first_chance(one, nth).is_some_and(|soon| soon <= late),
                None => true,
            };
            assert_ne!(one.note(), ALWAYS_FAILS);
            assert_eq!(
                other.read(one.note()).leads_to(other),
                (1..=talon).all(is_as_soon)
            );
        }
    }

    #[test]
    fn a_note_stands_for_the_times_that_bring_no_card_sooner() {
        for talon in [1, 2, 7, 12, 23] {
            check_every_pair_of_times::<1>(talon);
            check_every_pair_of_times::<3>(talon);
        }
    }
}
