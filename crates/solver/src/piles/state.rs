//! A Vegas or Klondike position, packed for search.
//!
//! Twins can always trade the stacks on them, so it never matters which of the two a card lies on.
//! That leaves each face-up card one of two things: a *root*, still where it was dealt, or *seated*
//! on a parent or (a king) in an empty pile. Flips are made at once, as a face-down top card is of
//! no use, and draws are made only on the way to the card that is played.

use super::{
    cards::{self, Cards, KINGS, index},
    layout::{Draws, Layout},
    threes::Threes,
};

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
    /// In Klondike the whole talon counts as drawn, as every card comes round again. Its real waste
    /// is the part before this place, which the key leaves out.
    pub(super) cut: u8,
    /// Under a pass limit, how often the waste has been turned over since the search's start. The
    /// key leaves this out too.
    pub(super) turnovers: u8,
    /// The piles that have no root: empty, or held by a seated king.
    pub(super) cleared: u8,
}

/// A card's move, with the draws that lead to it. The state says where the card is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Play {
    pub(super) card: Cards,
    pub(super) to: Target,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Target {
    Foundation,
    Tableau,
}

impl Play {
    pub(super) const fn up(card: Cards) -> Self {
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
pub(super) struct Openings {
    pub(super) up: Cards,
    pub(super) seat: Cards,
}

impl Openings {
    pub(super) const NONE: Self = Self { up: 0, seat: 0 };

    /// The openings that these cards leave. A face-up card goes up only if it or its twin is bare.
    #[inline]
    pub(super) fn of(foundations: Cards, face_up: Cards, seated: Cards, cleared: u8) -> Self {
        let free = cards::free_pairs(face_up, seated);
        // Adds up the four lanes' kings in the top one.
        let kings = (((seated & KINGS) >> 12).wrapping_mul(KINGS) >> 60) as u8;
        Self {
            up: cards::next(foundations) & (free | !face_up),
            seat: cards::children(free) | if cleared > kings { KINGS } else { 0 },
        }
    }

    pub(super) fn any(self) -> Cards {
        self.up | self.seat
    }

    pub(super) fn only(self, cards: Cards) -> Self {
        Self {
            up: self.up & cards,
            seat: self.seat & cards,
        }
    }

    /// The play for a card that has an opening: up if it can.
    pub(super) fn play(self, card: Cards) -> Play {
        if card & self.up != 0 {
            Play::up(card)
        } else {
            Play::seat(card)
        }
    }
}

/// What a card adds to the key while it is on its foundation: four bits count each suit.
pub(super) fn foundation_weight(card: Cards) -> u64 {
    1 << (index(card) / 16 * 4)
}

impl State {
    #[inline]
    pub(super) fn openings(&self) -> Openings {
        self.openings_without(0)
    }

    /// The openings if these roots were still face down.
    #[inline]
    pub(super) fn openings_without(&self, roots: Cards) -> Openings {
        let face_up = self.roots & !roots | self.seated;
        Openings::of(self.foundations, face_up, self.seated, self.cleared)
    }

    pub(super) fn score(&self, layout: &Layout) -> u8 {
        layout.score(self.foundations, self.roots)
    }

    pub(super) fn stock(&self, layout: &Layout) -> Cards {
        layout.talon_from[usize::from(self.drawn)]
    }

    /// The cards that can leave their place without burying another in the waste.
    #[inline]
    pub(super) fn at_hand(&self, layout: &Layout) -> Cards {
        self.roots | layout.top_of(self.waste) | layout.talon[usize::from(self.drawn)]
    }

    /// The cards that are still in the waste or the stock.
    #[inline]
    pub(super) fn talon(&self, layout: &Layout) -> Cards {
        layout.talon_from[0] & !(self.foundations | self.seated)
    }

    #[inline]
    pub(super) fn threes(&self) -> Threes {
        Threes::new(self.waste, self.cut)
    }

    /// The places of the talon's cards that can come to the top with no turnover.
    #[inline]
    pub(super) fn in_this_pass(&self, layout: &Layout) -> u32 {
        if layout.draws == Draws::Threes {
            return self.threes().in_this_pass();
        }
        let top = (self.waste & ((1 << self.cut) - 1) | 1).ilog2();
        self.waste >> top << top
    }

    #[inline]
    pub(super) fn is_last_pass(&self, layout: &Layout) -> bool {
        layout.most_turnovers == Some(self.turnovers)
    }

    #[inline(always)]
    pub(super) fn allows(&self, play: Play, layout: &Layout) -> bool {
        let unplayed = match layout.draws {
            Draws::OnePass => self.at_hand(layout) | self.stock(layout),
            Draws::Ones | Draws::Threes if self.is_last_pass(layout) => {
                self.roots | layout.cards_at(self.in_this_pass(layout))
            }
            Draws::Threes if play.card & self.talon(layout) != 0 => {
                layout.cards_at(self.threes().in_reach())
            }
            Draws::Ones | Draws::Threes => self.roots | self.talon(layout),
        };
        let movable = match play.to {
            Target::Foundation => self.openings().up & (unplayed | self.seated),
            Target::Tableau => self.openings().seat & (unplayed | cards::tops(self.foundations)),
        };
        movable & play.card != 0
    }

    /// The state after these plays, if it allows them all.
    pub(super) fn after(mut self, plays: &[Play], layout: &Layout) -> Option<Self> {
        for &play in plays {
            self.allows(play, layout).then(|| self.play(play, layout))?;
        }
        Some(self)
    }

    /// Makes a play that the state allows.
    #[inline]
    pub(super) fn play(&mut self, Play { card, to }: Play, layout: &Layout) {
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
            self.roots = self.roots & !card | under;
            self.cleared += u8::from(under == 0);
        } else {
            let place = layout.talon_place[index(card)];
            if layout.most_turnovers.is_some() {
                self.turnovers += u8::from(self.in_this_pass(layout) >> place & 1 == 0);
            }
            let drawn = self.drawn.max(place + 1);
            self.waste |= (1 << drawn) - (1 << self.drawn);
            self.waste ^= 1 << place;
            self.drawn = drawn;
            self.cut = place;
        }
    }
}
