//! A set of cards.

use std::fmt;

use crate::Card;

/// Any of the 52 cards.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CardSet(u64);

impl CardSet {
    /// Whether the card is one of them.
    pub const fn contains(self, card: Card) -> bool {
        self.0 >> card.index() & 1 == 1
    }

    /// The cards, in the order of a new deck.
    pub fn iter(self) -> impl Iterator<Item = Card> {
        (Card::ALL.into_iter()).filter(move |&card| self.contains(card))
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let bits = cards.into_iter().map(|card| 1 << card.index());
        Self(bits.fold(0, |all, bit| all | bit))
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
