//! Which cards of the talon come to the top when they are drawn in threes.
//!
//! Draws change nothing but where the talon is *cut* into waste and stock. A whole pass shows every
//! third card and the last. The rest of this pass shows the top of the waste and every third card
//! after it. Sets here are of places in the talon, as bits.

/// For each byte, its set bits dealt in turn into three sets, and then their number modulo 3.
const DEALT: [[u8; 4]; 256] = {
    let mut table = [[0; 4]; 256];
    let mut at = 0;
    while at < 256 * 8 {
        let (byte, bit) = (at / 8, 1 << (at % 8));
        if byte as u8 & bit != 0 {
            let turn = table[byte][3];
            table[byte][turn as usize] |= bit;
            table[byte][3] = (turn + 1) % 3;
        }
        at += 1;
    }
    table
};

/// A talon, counted off in threes.
#[derive(Clone, Copy)]
pub(super) struct Threes {
    all: u32,
    waste: u32,
    /// The first, second and third cards of each three.
    nth: [u32; 3],
}

/// The highest bit, if any.
#[inline]
fn last(places: u32) -> u32 {
    places & 1 << (places | 1).ilog2()
}

/// The bits from this one up, or none for none.
#[inline]
fn from(place: u32) -> u32 {
    place.wrapping_neg()
}

impl Threes {
    #[inline]
    pub(super) fn new(talon: u32, cut: u8) -> Self {
        let mut nth = [0; 3];
        for shift in [16, 8, 0] {
            let dealt = DEALT[(talon >> shift & 0xff) as usize];
            // These cards come before those counted so far.
            let [first, second, third] = nth;
            nth = match dealt[3] {
                0 => [first, second, third],
                1 => [third, first, second],
                _ => [second, third, first],
            };
            for (nth, places) in nth.iter_mut().zip(dealt) {
                *nth |= u32::from(places) << shift;
            }
        }
        Self {
            all: talon,
            waste: talon & ((1 << cut) - 1),
            nth,
        }
    }

    /// The cards that any whole pass shows.
    #[inline]
    fn in_any_pass(&self) -> u32 {
        self.nth[2] | last(self.all)
    }

    /// This card and every third one after it.
    #[inline]
    fn in_step_with(&self, place: u32) -> u32 {
        let in_step = |nth: u32| if nth & place != 0 { nth } else { 0 };
        (in_step(self.nth[0]) | in_step(self.nth[1]) | in_step(self.nth[2])) & from(place)
    }

    /// The cards that draws can bring to the top.
    #[inline]
    pub(super) fn in_reach(&self) -> u32 {
        self.in_any_pass() | self.in_step_with(last(self.waste))
    }

    /// The cards that draws can bring to the top before the waste is turned over.
    #[inline]
    pub(super) fn in_this_pass(&self) -> u32 {
        match self.waste {
            0 => self.in_any_pass(),
            waste => self.in_step_with(last(waste)) | last(self.all),
        }
    }

    /// The cards that the draws of a later pass can bring to the top, if the cards that have left
    /// the talon before that pass are some of those `taken`. It leaves those out.
    ///
    /// A draw can end on a third card; on a first card if one before it has left; and on any card
    /// if two have. The top card is then the nearest at or before that place that has not left.
    #[inline]
    pub(super) fn in_a_later_pass(&self, taken: u32) -> u32 {
        let after_first = |places: u32| places.wrapping_neg() ^ places;
        let ends = self.nth[0] & after_first(taken) | after_first(taken & taken.wrapping_sub(1));
        let left = self.all & !taken;
        let (mut tops, mut gaps) = (self.in_any_pass() | self.all & ends, !left);
        for span in [1, 2, 4, 8, 16] {
            tops |= (tops & gaps) >> span;
            gaps &= gaps << span;
        }
        tops & left
    }

    /// The cards in reach that a later pass will not show.
    #[inline]
    pub(super) fn only_in_this_pass(&self) -> u32 {
        self.in_reach() & !self.in_any_pass()
    }

    /// All that can ever be in reach, if no cards but some of those `taken` leave the talon.
    ///
    /// A card keeps its place in the threes until one before it leaves. After the first such card
    /// it is shown one place sooner, or in step with that card if the pass just goes on; after the
    /// second it may be anywhere. Otherwise it can only come to the top when the next card leaves.
    #[inline]
    pub(super) fn ever_in_reach(&self, taken: u32) -> u32 {
        let first = taken & taken.wrapping_neg();
        let others = taken ^ first;
        let second = others & others.wrapping_neg();
        let before_first = last(self.all & first.wrapping_sub(1));
        let before_second = last(self.all & second.wrapping_sub(1));
        self.in_reach()
            | before_first
            | before_second
            | self.nth[0] & from(first)
            | self.in_step_with(first)
            | from(second)
    }

    /// How much the cut adds to a whole pass, among the first and the second cards of the threes:
    /// from 1 for nothing, to 9 for all of them. What it adds runs to the end of the talon, so a
    /// cut that adds as much of both kinds as another has all of the other's cards in reach.
    #[inline]
    pub(super) fn extra(&self) -> [u8; 2] {
        let extra = self.only_in_this_pass();
        let count = extra.count_ones() as u8;
        let among = |nth: u32| 1 + if nth & extra != 0 { count } else { 0 };
        [among(self.nth[0]), among(self.nth[1])]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The cards that a whole pass brings to the top, when those `taken` leave as soon as they can.
    fn tops_of_a_pass(talon: u32, taken: u32) -> u32 {
        let places: Vec<u32> = (0..24).filter(|place| talon >> place & 1 != 0).collect();
        let ends = places.chunks(3).map(|draw| draw[draw.len() - 1]);
        ends.fold(0, |tops, end| {
            tops | last(talon & !taken & ((2 << end) - 1))
        })
    }

    #[test]
    fn a_later_pass_shows_what_any_of_the_cards_taken_could_make_it_show() {
        for talon in [0b111_1111_1111, 0b1011_0000_0110_1000_0001_1101] {
            let parts_of = |set: u32| {
                std::iter::successors(Some(set), move |&part| {
                    (part != 0).then(|| (part - 1) & set)
                })
            };
            for taken in parts_of(talon) {
                let tops = parts_of(taken).map(|gone| tops_of_a_pass(talon & !gone, taken));
                let all = tops.fold(0, |all, tops| all | tops);
                assert_eq!(
                    Threes::new(talon, 0).in_a_later_pass(taken),
                    all,
                    "{taken:b}"
                );
            }
        }
    }
}
