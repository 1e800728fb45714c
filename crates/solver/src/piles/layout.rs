//! Where the cards were dealt: all that stays the same throughout a search.

use jackpeak_rules::{Card, Pile};

use super::cards::{self, Cards, DECK, index, only};

/// The most cards in the *talon*: the waste and stock together.
const TALON: usize = 24;
/// Stands for a face-down card that will not be turned. Nothing builds on it, and it never moves.
pub(super) const UNSEEN: Cards = 1 << 15;

/// Which cards a search may turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sight {
    /// Any.
    All,
    /// None.
    Seen,
    /// None, and to uncover a face-down card counts as a win.
    SeenUntilUncovered,
}

/// How the talon's cards come to hand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Draws {
    /// One at a time, in one pass. A search that makes no draw is of this kind under any rules.
    OnePass,
    /// One at a time, and the waste may be turned over.
    Ones,
    /// Three at a time.
    Threes,
}

pub(super) struct Layout {
    pub(super) draws: Draws,
    /// How often [`Draws::Ones`] or [`Draws::Threes`] may still turn the waste over, if a line could
    /// want more.
    pub(super) most_turnovers: Option<u8>,
    /// For each card of a pile, the face-down card beneath it, if any.
    pub(super) under: [Cards; 64],
    /// The cards with nothing beneath them.
    pub(super) floor: Cards,
    /// The waste from the bottom, then the stock in the order drawn. The rest is empty.
    pub(super) talon: [Cards; 33],
    /// For each card of the talon, its place there.
    pub(super) talon_place: [u8; 64],
    /// The cards of the talon from each place on.
    pub(super) talon_from: [Cards; 33],
    /// When to try each card: those with most cards beneath them first, then the talon in order.
    /// Sleep relies on the talon's coming last and in order, since a draw cannot be put off.
    pub(super) order: [u8; 64],
    /// What a card adds to the key when it is released.
    pub(super) weight: [u64; 64],
    /// What wins at once by coming to the top of a pile.
    prize: Cards,
}

impl Layout {
    /// With no card laid yet.
    pub(super) fn empty(draws: Draws, most_turnovers: Option<u8>, sight: Sight) -> Self {
        Self {
            draws,
            most_turnovers,
            under: [0; 64],
            floor: 0,
            talon: [0; 33],
            talon_place: [0; 64],
            talon_from: [0; 33],
            order: [0; 64],
            weight: [0; 64],
            prize: match sight {
                Sight::All | Sight::Seen => 0,
                Sight::SeenUntilUncovered => UNSEEN,
            },
        }
    }

    pub(super) fn add_talon<'a>(&mut self, cards: impl Iterator<Item = &'a Card>) {
        for (place, &card) in cards.enumerate() {
            let card = only(card);
            self.talon[place] = card;
            self.talon_place[index(card)] = place as u8;
            self.order[index(card)] = 64 + place as u8;
            self.weight[index(card)] = 1 << (16 + place);
        }
        for place in (0..TALON).rev() {
            self.talon_from[place] = self.talon_from[place + 1] | self.talon[place];
        }
    }

    /// Lays cards on `top`, and returns the last.
    pub(super) fn add_pile<'a>(
        &mut self,
        pile: Pile,
        mut top: Cards,
        cards: impl IntoIterator<Item = &'a Card>,
    ) -> Cards {
        // Pile n releases at most n cards, so its count is a digit in base n + 1.
        let digit: u64 = (1..=pile.index() as u64 + 1).product();
        for (depth, &card) in cards.into_iter().enumerate() {
            let card = only(card);
            self.under[index(card)] = top;
            self.floor |= if top == 0 { card } else { 0 };
            self.order[index(card)] = (8 * (7 - depth) + pile.index()) as u8;
            self.weight[index(card)] = digit << (16 + TALON);
            top = card;
        }
        top
    }

    /// The top card of a waste, if any.
    #[inline]
    pub(super) fn top_of(&self, waste: u32) -> Cards {
        self.talon[waste.checked_ilog2().unwrap_or(32) as usize]
    }

    /// The bits of the places of these cards of the talon.
    #[inline]
    pub(super) fn places(&self, cards: Cards) -> u32 {
        cards::each(cards).fold(0, |places, card| {
            places | 1 << self.talon_place[index(card)]
        })
    }

    /// The cards of the talon at these places.
    #[inline]
    pub(super) fn cards_at(&self, places: u32) -> Cards {
        cards::each(places.into()).fold(0, |cards, place| cards | self.talon[index(place) % 32])
    }

    /// The place of whichever of these cards of the talon comes first.
    #[inline]
    pub(super) fn first_place(&self, cards: Cards) -> Option<u8> {
        let places = cards::each(cards).map(|card| self.talon_place[index(card)]);
        places.min()
    }

    pub(super) fn score(&self, foundations: Cards, face_up: Cards) -> u8 {
        let wins = face_up & self.prize != 0;
        cards::count(if wins { DECK } else { foundations })
    }
}
