//! Sets of cards as the bits of a word.
//!
//! Each suit has a lane of 16 bits, ace lowest. The lanes go black, red, black, red, so turning the
//! word by one lane swaps the colours, and by two swaps each card with its *twin*: the other card of
//! its rank and colour.

use jackpeak_rules::{Card, Suit};

/// A set of cards, or one card.
pub(super) type Cards = u64;

const LANES: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Spades, Suit::Hearts];
pub(super) const ACES: Cards = 0x0001_0001_0001_0001;
pub(super) const KINGS: Cards = ACES << 12;
pub(super) const DECK: Cards = ACES * 0x1fff;

pub(super) fn only(card: Card) -> Cards {
    let lane = [0, 1, 3, 2][card.suit() as usize];
    1 << (16 * lane + card.rank().number() - 1)
}

pub(super) fn set_of<'a>(cards: impl IntoIterator<Item = &'a Card>) -> Cards {
    cards.into_iter().fold(0, |set, &card| set | only(card))
}

/// The place of the lowest card in the word, for looking it up in a table.
pub(super) fn index(cards: Cards) -> usize {
    cards.trailing_zeros() as usize % 64
}

pub(super) fn named(card: Cards) -> Card {
    Card::ALL[13 * LANES[index(card) / 16] as usize + index(card) % 16]
}

pub(super) fn lowest(cards: Cards) -> Cards {
    cards & cards.wrapping_neg()
}

pub(super) fn each(mut cards: Cards) -> impl Iterator<Item = Cards> {
    std::iter::from_fn(move || {
        let card = lowest(cards);
        cards ^= card;
        (card != 0).then_some(card)
    })
}

pub(super) fn count(cards: Cards) -> u8 {
    cards.count_ones() as u8
}

/// Every card of this one's suit.
pub(super) fn suit_of(card: Cards) -> Cards {
    0x1fff << (index(card) & 48)
}

/// The cards of this one's suit and of a lower rank.
pub(super) fn lower(card: Cards) -> Cards {
    suit_of(card) & (card - 1)
}

/// The cards of a lower rank than this one, of any suit.
pub(super) fn lower_ranks(card: Cards) -> Cards {
    ACES * ((1 << (index(card) % 16)) - 1)
}

pub(super) fn twins(cards: Cards) -> Cards {
    cards.rotate_left(32)
}

/// The cards with their twins.
pub(super) fn pairs(cards: Cards) -> Cards {
    cards | twins(cards)
}

/// The cards that build on any of these pairs of twins.
pub(super) fn children(pairs: Cards) -> Cards {
    pairs.rotate_left(16) >> 1 & DECK
}

/// For each card, one of the two that it builds on.
pub(super) fn a_parent(cards: Cards) -> Cards {
    cards.rotate_left(16) << 1
}

/// The card that each foundation needs next.
pub(super) fn next(foundations: Cards) -> Cards {
    (foundations + ACES) & DECK
}

/// The top card of each foundation.
pub(super) fn tops(foundations: Cards) -> Cards {
    foundations & !(foundations >> 1)
}

/// The pairs of twins that have more cards in `face_up` than there are `seated` cards on them.
pub(super) fn free_pairs(face_up: Cards, seated: Cards) -> Cards {
    let taken = a_parent(seated);
    pairs(face_up) & !pairs(taken) | face_up & twins(face_up) & !(taken & twins(taken))
}

/// The cards that are never needed in the tableau again: those within two ranks of both
/// foundations of the other colour, and three of their twin's.
///
/// Take such a card that is next on its foundation or already there, with the lower cards of its
/// suit, the other colour up to one rank below it and its twin's suit up to two below. Each card of
/// that set is up or next, and all that builds on one is in the set too. So any line can be copied
/// with the set sent up as soon as it is met and left there, and the copy never has fewer cards up.
pub(super) fn safe(foundations: Cards) -> Cards {
    let within_two = foundations << 2 | (ACES * 0b11);
    let within_three = foundations << 3 | (ACES * 0b111);
    within_two.rotate_left(16) & within_two.rotate_right(16) & twins(within_three)
}
