//! The Vegas board.

use jackpeak_rules::{Card, Pile, piles::Seen};

use crate::{
    engine::Turn,
    games::piles::tableau::{DECK, KINGS, Tableau, bit_of, hosts},
};

/// What the player has seen of a Vegas game, with no card waiting to be flipped.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Vegas {
    pub(crate) tableau: Tableau,
    pub(crate) unseen: u64,
    /// For each pile, the last card that was flipped there, and the face-down cards under it.
    pub(crate) base: [u8; 7],
    pub(crate) down: [u8; 7],
    pub(crate) waste: [u8; 24],
    pub(crate) waste_len: u8,
    pub(crate) stock: u8,
    pub(crate) turn: Turn,
    /// The flips passed over since the last card was turned: see `steps`.
    pub(crate) passed: u16,
}

/// Among boards with the same cards seen, these fields fix the rest.
impl PartialEq for Vegas {
    fn eq(&self, other: &Self) -> bool {
        (self.tableau, self.turn) == (other.tableau, other.turn)
    }
}

/// A move that cannot be reversed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Act {
    /// The top waste card, or a pile's base, goes to its foundation.
    Up(u8),
    /// The top waste card, or a pile's base with its stack, goes to a pile.
    Across(u8),
    Draw,
    Stop,
}

/// An act, and how the tableau must be arranged for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct VegasStep {
    pub(crate) from: Tableau,
    pub(crate) act: Act,
}

/// A bit that is in no set of cards.
const NO_CARD: u8 = 63;

/// The place in the deal of a pile's bottom card.
pub(crate) const fn first_place(pile: usize) -> usize {
    pile * (pile + 1) / 2
}

impl Vegas {
    pub(crate) const EMPTY: Self = Self {
        tableau: Tableau {
            up: 0,
            bases: 0,
            home: 0,
        },
        unseen: DECK,
        base: [NO_CARD; 7],
        down: [0; 7],
        waste: [0; 24],
        waste_len: 0,
        stock: 24,
        turn: Turn::Player,
        passed: 0,
    };

    /// Packs a table on which no card waits to be flipped.
    pub(crate) fn new(seen: &Seen) -> Self {
        let mut board = Self::EMPTY;
        for card in Card::ALL {
            let is_home = card.rank().number() <= seen.foundation(card.suit());
            board.tableau.home |= u64::from(is_home) << bit_of(card);
        }
        for pile in Pile::ALL {
            if let Some(&base) = seen.up(pile).first() {
                board.lay(pile.index(), seen.down(pile), bit_of(base));
            }
            for &card in seen.up(pile) {
                board.tableau.up |= 1 << bit_of(card);
            }
        }
        for &card in seen.waste() {
            board.discard(bit_of(card));
        }
        board.unseen &= !(board.tableau.up | board.tableau.home);
        board.stock = seen.stock();
        board
    }

    pub(crate) fn lay(&mut self, pile: usize, down: u8, bit: usize) {
        (self.base[pile], self.down[pile]) = (bit as u8, down);
        self.unseen &= !(1 << bit);
        self.tableau.up |= 1 << bit;
        self.tableau.bases |= u64::from(down > 0 || bit < KINGS) << bit;
    }

    pub(crate) fn discard(&mut self, bit: usize) {
        self.waste[usize::from(self.waste_len)] = bit as u8;
        self.waste_len += 1;
        self.unseen &= !(1 << bit);
    }

    pub(crate) fn flip(&mut self, pile: usize) {
        self.turn = Turn::Card(first_place(pile) as u8 + self.down[pile] - 1);
    }

    /// The pile whose card is being turned over.
    pub(crate) fn flipped_pile(&self) -> Option<usize> {
        match self.turn {
            Turn::Card(place @ ..28) => (0..7).rfind(|&pile| first_place(pile) <= place.into()),
            _ => None,
        }
    }

    pub(crate) fn waste(&self) -> &[u8] {
        &self.waste[..self.waste_len.into()]
    }

    /// The piles that still have their base, and that card.
    pub(crate) fn bases(&self) -> impl Iterator<Item = (usize, usize)> {
        let bases = self.base.into_iter().map(usize::from).enumerate();
        bases.filter(|&(_, bit)| self.tableau.bases >> bit & 1 != 0)
    }

    /// The board after moving the base of a pile, or with `None` the top of the waste.
    pub(crate) fn after(&self, VegasStep { from, act }: VegasStep, pile: Option<usize>) -> Self {
        let mut next = *self;
        next.tableau = match act {
            Act::Up(bit) | Act::Across(bit) => from.after(bit.into(), act == Act::Up(bit)),
            Act::Draw | Act::Stop => from,
        };
        next.tableau.settle();
        match pile {
            Some(pile) if self.down[pile] > 0 => next.flip(pile),
            Some(_) => {}
            None => next.waste_len -= 1,
        }
        next
    }

    /// The steps that move a base or the top of the waste: up, then across.
    #[inline]
    pub(crate) fn moves_of(&self, bit: usize) -> [Option<VegasStep>; 3] {
        let mut up = self.tableau.wanting(bit);
        if self.tableau.up >> bit & 1 != 0 {
            up = up.and_then(|from| from.uncovering(bit));
        }
        let [first, second] = self.tableau.with_room(hosts(bit));
        let step = |from: Option<Tableau>, act| from.map(|from| VegasStep { from, act });
        let (to_foundation, across) = (Act::Up(bit as u8), Act::Across(bit as u8));
        [
            step(up, to_foundation),
            step(first, across),
            step(second, across),
        ]
    }

    /// Whether a king that could be moved has no pile to go to.
    pub(crate) fn king_waits(&self) -> bool {
        let on_waste = self.waste().last().map_or(0, |&top| 1 << top);
        (self.tableau.bases | on_waste) >> KINGS != 0 && !self.tableau.has_room(hosts(KINGS))
    }
}
