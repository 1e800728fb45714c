//! An upper bound on the score, from an easier game.
//!
//! In the easier game a card that moves takes up no room, and a card that has been in the tableau
//! can be built on for ever. Only the cards seated now hold their seats, until they can go up.
//! Every move then does nothing but good, so the best play is to make all of them before each draw,
//! and one run through the stock finds it. Any real line is also a line of the easier game, so
//! none scores more. Unlike a count of blocked cards, this sees what the one pass must bury.

use super::{
    cards::{self, Cards, DECK, KINGS, children, index, pairs, twins},
    layout::Layout,
    state::{Openings, State},
};

/// What the easier game has made possible so far.
pub(super) struct Easy {
    /// The cards that can have left the places where they were dealt.
    pub(super) released: Cards,
    foundations: Cards,
    /// The cards that can have been face up in the tableau.
    face_up: Cards,
    /// The top card of what is left of each pile.
    pub(super) roots: Cards,
    cleared: u8,
    asleep: Openings,
}

/// The most that any Vegas line scores, of those that move no card while it is `asleep`.
pub(super) fn ceiling(state: &State, layout: &Layout, asleep: Openings) -> u8 {
    let mut easy = Easy::new(state, asleep);
    let mut waste = state.waste;
    let mut drawn = state.drawn;
    while easy.released != DECK {
        let openings = easy.openings(state);
        let top = layout.top_of(waste);
        let mut leaving = (easy.roots | top) & openings.any();
        if easy.is_stuck(leaving, openings) {
            let playable = layout.talon_from[usize::from(drawn)] & openings.any();
            let Some(place) = layout.first_place(playable) else {
                return easy.score(layout);
            };
            waste |= (1 << place) - (1 << drawn);
            drawn = place + 1;
            leaving = layout.talon[usize::from(place)];
        }
        waste ^= u32::from(leaving & top != 0) << (waste | 1).ilog2();
        easy.advance(leaving, openings, layout);
    }
    cards::count(DECK)
}

impl Easy {
    #[inline]
    pub(super) fn new(state: &State, asleep: Openings) -> Self {
        Self {
            released: state.foundations | state.seated,
            foundations: state.foundations,
            face_up: state.roots | state.seated,
            roots: state.roots,
            cleared: state.cleared,
            asleep,
        }
    }

    /// Where cards can go by now, in the easier game that began at `state`.
    #[inline(always)]
    pub(super) fn openings(&mut self, state: &State) -> Openings {
        let seated = state.seated & !self.foundations;
        let mut openings = Openings::of(self.foundations, self.face_up, seated, self.cleared);
        if self.asleep.seat != 0 {
            self.hold_seat_sleepers(state, &mut openings);
        }
        if self.asleep.up != 0 {
            self.hold_up_sleepers(state, &mut openings);
        }
        openings
    }

    /// Whether [`Easy::advance`] would change nothing.
    #[inline]
    pub(super) fn is_stuck(&self, leaving: Cards, openings: Openings) -> bool {
        leaving | self.released & (openings.up | openings.seat & !self.face_up) == 0
    }

    /// Releases the `leaving` cards, and lets every released card take its openings.
    #[inline(always)]
    pub(super) fn advance(&mut self, leaving: Cards, openings: Openings, layout: &Layout) {
        self.released |= leaving;
        self.foundations |= self.released & openings.up;
        self.face_up |= self.released & openings.seat;
        for card in cards::each(leaving & self.roots) {
            let under = layout.under[index(card)];
            self.roots = self.roots & !card | under;
            self.face_up |= under;
            self.cleared += u8::from(under == 0);
        }
    }

    /// Wakes the sleepers among these cards, and says whether there were any.
    #[inline]
    pub(super) fn wake(&mut self, cards: Cards) -> bool {
        let woken = self.asleep.any() & cards;
        self.asleep = self.asleep.only(!cards);
        woken != 0
    }

    pub(super) fn score(&self, layout: &Layout) -> u8 {
        layout.score(self.foundations, self.face_up)
    }

    /// The cards that can have taken a seat that they do not hold now.
    fn newly_seated(&self, state: &State) -> Cards {
        self.released & self.face_up & !state.seated
    }

    /// A card that sleeps with a seat free wakes only when its last seat is lost: to its twin, to a
    /// parent's going up, or for a king to another king. To sit after that it needs a fresh seat.
    #[inline]
    fn hold_seat_sleepers(&mut self, state: &State, openings: &mut Openings) {
        let with_two_parents = |face_up: Cards| children(face_up & twins(face_up));
        let gone_up = self.face_up & self.foundations;
        let by_parent = children(pairs(gone_up));
        let by_twin =
            twins(self.newly_seated(state)) & !with_two_parents(state.roots | state.seated);

        let mut woken = by_parent | by_twin;
        let mut reseated = woken & with_two_parents(self.face_up)
            | by_twin & twins(self.foundations)
            | children(pairs(gone_up & openings.seat));
        if self.newly_seated(state) & KINGS != 0 {
            woken |= KINGS;
            if self.cleared > state.cleared || self.foundations & KINGS != 0 {
                reseated |= KINGS;
            }
        }
        self.asleep.seat &= !reseated;
        openings.up &= woken | !self.asleep.seat;
        openings.seat &= !self.asleep.seat;
    }

    /// A card that sleeps while it could go up wakes only when it no longer can: the card before it
    /// comes down, or it is a root and gets a child or loses its twin. Until then it may not sit
    /// either, as it could go up from the seat and come back.
    #[inline]
    fn hold_up_sleepers(&mut self, state: &State, openings: &mut Openings) {
        let come_down = state.foundations & !cards::safe(state.foundations) & self.face_up;
        let built_on = pairs(cards::a_parent(self.newly_seated(state)));
        self.asleep.up &= !(come_down << 1 | state.roots & (built_on | twins(self.foundations)));
        openings.up &= !self.asleep.up;
        openings.seat &= !self.asleep.up;
    }
}
