//! The face-up tableau and the foundations, as sets of cards.
//!
//! *Twins*, the two cards of one rank and colour, can always trade the stacks on them. So it does
//! not matter which of them a card lies on, only whether the pair has *room* for one more.
//!
//! Sending up a card that lies on another, and taking a card back, undo each other. Neither is a
//! decision: the tableau is kept *settled*, with all such cards up, and cards come back only to
//! make room for a step.

use jackpeak_rules::{Card, Suit};

use crate::engine::bits;

/// One card of each rank: shifted left by 0 to 3, a suit.
pub(crate) const SUIT: u64 = 0x1_1111_1111_1111;
/// All the cards.
pub(crate) const DECK: u64 = SUIT * 0xF;
/// The bit of the first king.
pub(crate) const KINGS: usize = 48;

const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Spades, Suit::Diamonds, Suit::Hearts];

/// A card's bit: four to a rank, twins side by side.
pub(crate) fn bit_of(card: Card) -> usize {
    usize::from(card.rank().number() - 1) * 4 + [0, 2, 3, 1][card.suit() as usize]
}

/// The card with this bit.
pub(crate) fn card_at(bit: usize) -> Card {
    Card::ALL[SUITS[bit % 4] as usize * 13 + bit / 4]
}

/// The first of the twins that this card can lie on. A king's are past the deck.
pub(crate) fn hosts(bit: usize) -> usize {
    ((bit & !1) + 4) ^ 2
}

/// The ladder that a card is on.
pub(crate) fn ladder(bit: usize) -> usize {
    (bit >> 1 ^ bit >> 2) & 1
}

/// For each pair of twins, in its two bits, how many of them are in the set.
pub(crate) fn pair_counts(set: u64) -> u64 {
    set - (set >> 1 & 0x5555_5555_5555_5555)
}

/// The cards that are face up on the piles or on the foundations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Tableau {
    /// The face-up cards of the piles.
    pub(crate) up: u64,
    /// Those of them that lie on no face-up card, but for kings at the very bottom of a pile.
    pub(crate) bases: u64,
    /// The cards on the foundations.
    pub(crate) home: u64,
}

impl Tableau {
    /// The cards that the foundations need next.
    pub(crate) fn wanted(&self) -> u64 {
        (self.home << 4 | 0xF) & !self.home & DECK
    }

    /// For each pair of twins, in its two bits, how many more cards can lie on it. The empty
    /// piles, up to three, count as the room of the kings' hosts.
    pub(crate) fn rooms(&self) -> u64 {
        let guests = pair_counts(self.up & !self.bases);
        let taken = (guests & (SUIT * 3)) << 6 | (guests & (SUIT * 12)) << 2;
        let piles = (self.bases | self.up >> KINGS << KINGS).count_ones();
        let empty = u64::from(7 - piles).min(3);
        (pair_counts(self.up) - (taken & DECK)) | (empty * 5) << 52
    }

    /// Whether one more card can lie on this card or its twin.
    pub(crate) fn has_room(&self, bit: usize) -> bool {
        self.rooms() >> (bit & !1) & 3 != 0
    }

    /// Moves a face-up card to its foundation, or back.
    pub(crate) fn shift(&mut self, bit: usize) {
        self.up ^= 1 << bit;
        self.home ^= 1 << bit;
        self.bases &= !(1 << bit);
    }

    /// The tableau once a base or a card of the waste has gone up, or else onto a pile.
    pub(crate) fn after(mut self, bit: usize, goes_up: bool) -> Self {
        self.up |= 1 << bit;
        self.bases &= !(1 << bit);
        if goes_up { self.shifted(bit) } else { self }
    }

    /// The tableau with a card shifted.
    pub(crate) fn shifted(mut self, bit: usize) -> Self {
        self.shift(bit);
        self
    }

    /// The cards that can be shifted and then shifted again: first up, then back.
    pub(crate) fn shiftable(&self) -> impl Iterator<Item = usize> {
        let back = bits(self.home & !(self.home >> 4)).filter(|&bit| self.has_room(hosts(bit)));
        self.rising().chain(back)
    }

    /// The cards that can go up and be taken back again.
    fn rising(&self) -> impl Iterator<Item = usize> + use<> {
        let now = *self;
        bits(self.wanted() & self.up & !self.bases).filter(move |&bit| now.has_room(bit))
    }

    /// Sends up every card that could be taken back again.
    pub(crate) fn settle(&mut self) {
        while let Some(bit) = self.rising().next() {
            self.shift(bit);
        }
    }

    /// The ways to have room on this card or its twin: as things are, or else by taking either of
    /// them back.
    #[inline]
    pub(crate) fn with_room(&self, bit: usize) -> [Option<Self>; 2] {
        if self.has_room(bit) {
            return [Some(*self), None];
        }
        [bit, bit ^ 1].map(|host| (self.home >> host & 1 != 0).then(|| self.with_back(host))?)
    }

    /// The tableau with a foundation card taken back, after those above it.
    fn with_back(mut self, bit: usize) -> Option<Self> {
        loop {
            let top = (self.home & SUIT << (bit % 4)).ilog2() as usize;
            let [first, second] = self.with_room(hosts(top));
            self = first.or(second)?;
            self.shift(top);
            if top == bit {
                return Some(self);
            }
        }
    }

    /// The tableau in which the foundation needs this card next, if the cards before it can go up.
    #[inline]
    pub(crate) fn wanting(mut self, bit: usize) -> Option<Self> {
        let before = SUIT << (bit % 4) & ((1 << bit) - 1) & !self.home;
        if before & !(self.up & !self.bases) != 0 {
            return None;
        }
        for card in bits(before) {
            self = self.uncovering(card)?;
            self.shift(card);
        }
        Some(self)
    }

    /// The tableau in which this face-up card can be uncovered, its twin taken back if need be.
    pub(crate) fn uncovering(&self, bit: usize) -> Option<Self> {
        let [first, second] = self.with_room(bit);
        first.or(second)
    }
}
