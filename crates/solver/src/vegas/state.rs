//! A Vegas position, packed for search.
//!
//! Twins can always trade the stacks on them, so it never matters which of the two a card lies on.
//! That leaves each face-up card one of two things: a *root*, still where it was dealt, or *seated*
//! on a parent or (a king) in an empty pile. Flips are made at once, as a face-down top card is of
//! no use, and draws are made only on the way to the card that is played.

use jackpeak_rules::{Card, Pile, Position, Suit, vegas::Seen};

use super::cards::{self, Cards, KINGS, index, only, set_of};

/// The most cards in the waste and stock together.
const TALON: usize = 24;

/// What stays the same throughout a search.
pub(super) struct Layout {
    /// For each card of a pile, the face-down card beneath it, if any.
    pub(super) under: [Cards; 64],
    /// The waste from the bottom, then the stock in the order drawn. The rest is empty.
    pub(super) talon: [Cards; 33],
    /// For each card of the talon, its place there.
    pub(super) talon_place: [u8; 64],
    /// The cards of the talon from each place on.
    pub(super) talon_from: [Cards; 33],
    /// For each card of a pile, how many lie beneath it.
    pub(super) depth: [u8; 64],
    /// What a card adds to the key when it leaves its pile or the talon.
    weight: [u64; 64],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct State {
    pub(super) foundations: Cards,
    pub(super) roots: Cards,
    pub(super) seated: Cards,
    /// The whole state in 56 bits: 16 for the foundations, 24 for the cards gone from the talon
    /// and 16 for the number gone from each pile. `drawn` follows from the last talon card gone.
    pub(super) key: u64,
    /// A bit for each place of the talon whose card is in the waste.
    pub(super) waste: u32,
    /// The place in the talon of the next card to be drawn.
    pub(super) drawn: u8,
    /// The piles that have no root: empty, or held by a seated king.
    pub(super) cleared: u8,
}

/// A card's move, with the draws that lead to it. The state says where the card is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Step {
    pub(super) card: Cards,
    pub(super) to: Target,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Target {
    Foundation,
    Tableau,
}

impl Step {
    pub(super) fn up(card: Cards) -> Self {
        let to = Target::Foundation;
        Self { card, to }
    }

    pub(super) fn seat(card: Cards) -> Self {
        let to = Target::Tableau;
        Self { card, to }
    }
}

/// Where cards could go if they were in hand.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub(super) up: Cards,
    pub(super) seat: Cards,
}

impl Room {
    /// The room that these cards leave. A face-up card goes up only if it or its twin is bare.
    #[inline]
    pub(super) fn of(foundations: Cards, face_up: Cards, seated: Cards, cleared: u8) -> Self {
        let free = cards::free_pairs(face_up, seated);
        let kings = (((seated & KINGS) >> 12).wrapping_mul(KINGS) >> 60) as u8;
        Self {
            up: cards::next(foundations) & (free | !face_up),
            seat: cards::children(free) | if cleared > kings { KINGS } else { 0 },
        }
    }
}

pub(super) fn pack(position: &Position, seen: &Seen) -> (Layout, State) {
    let mut layout = Layout {
        under: [0; 64],
        talon: [0; 33],
        talon_place: [0; 64],
        talon_from: [0; 33],
        depth: [0; 64],
        weight: [0; 64],
    };
    let is_up = |card: &&Card| card.rank().number() <= seen.foundation(card.suit());
    let foundations = set_of(Card::ALL.iter().filter(is_up));
    let mut state = State {
        foundations,
        roots: 0,
        seated: 0,
        key: cards::each(foundations).map(foundation_weight).sum(),
        waste: (1 << seen.waste().len()) - 1,
        drawn: seen.waste().len() as u8,
        cleared: 0,
    };

    let talon = seen.waste().iter().chain(position.stock());
    for (place, &card) in talon.enumerate() {
        layout.talon[place] = only(card);
        layout.talon_place[index(only(card))] = place as u8;
        layout.weight[index(only(card))] = 1 << (16 + place);
    }
    for place in (0..TALON).rev() {
        layout.talon_from[place] = layout.talon_from[place + 1] | layout.talon[place];
    }

    let mut weight = 1 << (16 + TALON);
    for (pile, down) in Pile::ALL.into_iter().zip(position.face_down()) {
        let mut root = 0;
        for (depth, &card) in down.iter().chain(seen.up(pile).first()).enumerate() {
            let card = only(card);
            layout.under[index(card)] = root;
            layout.depth[index(card)] = depth as u8;
            layout.weight[index(card)] = weight;
            root = card;
        }
        // Pile n loses at most n cards, so it is a digit in base n + 1.
        weight *= pile.index() as u64 + 2;
        state.roots |= root;
        state.seated |= set_of(seen.up(pile)) & !root;
        state.cleared += u8::from(root == 0);
    }
    (layout, state)
}

fn foundation_weight(card: Cards) -> u64 {
    1 << (index(card) / 16 * Suit::ALL.len())
}

impl Layout {
    /// The top card of a waste, if any.
    #[inline]
    pub(super) fn top_of(&self, waste: u32) -> Cards {
        self.talon[waste.checked_ilog2().unwrap_or(32) as usize]
    }
}

impl State {
    #[inline]
    pub(super) fn room(&self) -> Room {
        let face_up = self.roots | self.seated;
        Room::of(self.foundations, face_up, self.seated, self.cleared)
    }

    pub(super) fn stock(&self, layout: &Layout) -> Cards {
        layout.talon_from[usize::from(self.drawn)]
    }

    /// The cards that can leave their place without burying another in the waste.
    #[inline]
    pub(super) fn at_hand(&self, layout: &Layout) -> Cards {
        self.roots | layout.top_of(self.waste) | layout.talon[usize::from(self.drawn)]
    }

    pub(super) fn allows(&self, step: Step, layout: &Layout) -> bool {
        let unplayed = self.at_hand(layout) | self.stock(layout);
        let movable = match step.to {
            Target::Foundation => self.room().up & (unplayed | self.seated),
            Target::Tableau => self.room().seat & (unplayed | cards::tops(self.foundations)),
        };
        movable & step.card != 0
    }

    /// Makes a step that the state allows.
    #[inline]
    pub(super) fn play(&mut self, Step { card, to }: Step, layout: &Layout) {
        if card & self.seated != 0 {
            self.seated ^= card;
        } else if card & self.foundations != 0 {
            self.foundations ^= card;
            self.key -= foundation_weight(card);
        } else {
            self.key += layout.weight[index(card)];
            self.release(card, layout);
        }
        match to {
            Target::Foundation => {
                self.foundations |= card;
                self.key += foundation_weight(card);
            }
            Target::Tableau => self.seated |= card,
        }
    }

    /// Takes a card from where it was dealt.
    #[inline]
    fn release(&mut self, card: Cards, layout: &Layout) {
        if card & self.roots != 0 {
            let under = layout.under[index(card)];
            self.roots ^= card | under;
            self.cleared += u8::from(under == 0);
        } else {
            let place = layout.talon_place[index(card)];
            let drawn = self.drawn.max(place + 1);
            self.waste |= (1 << drawn) - (1 << self.drawn);
            self.waste ^= 1 << place;
            self.drawn = drawn;
        }
    }
}
