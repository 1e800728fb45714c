//! The board of classic Klondike, once the whole stock has been seen.
//!
//! The stock and the waste are then one known row of cards, the *talon*. Draws only move the *cut*
//! between them, so they are no steps: a step takes any card that draws can bring to the top.

use jackpeak_rules::{Card, piles::Seen};

use super::pairs;
use crate::{
    engine::{Turn, bits},
    games::{
        piles::tableau::{DECK, KINGS, SUIT, Tableau, bit_of},
        vegas::board::{Act, Vegas, VegasStep},
    },
};

pub(crate) type DrawOne = Klondike<false>;
pub(crate) type DrawThree = Klondike<true>;

/// The first place of the talon, and every third one after it.
const EVERY_THIRD: u64 = 0o1111_1111;

/// What the player has seen of a Klondike game, with no card waiting to be flipped.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Klondike<const THREES: bool> {
    /// Its waste is the whole talon, in the order drawn.
    pub(super) table: Vegas,
    pub(super) talon: u64,
    /// The cards in the real waste; 0 if the rest of this pass shows none that the next would not.
    pub(super) cut: u8,
}

/// Among the boards of one game, these fields fix the rest.
impl<const THREES: bool> PartialEq for Klondike<THREES> {
    fn eq(&self, other: &Self) -> bool {
        (self.table, self.talon, self.cut) == (other.table, other.talon, other.cut)
    }
}

/// What tells apart the boards between two flips.
pub(super) type Key = (Tableau, u8);

/// Some acts: the cards that go to a foundation, and those that go to a pile.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Acts {
    pub(super) up: u64,
    pub(super) across: u64,
}

impl Acts {
    pub(super) const ALL: Self = Self {
        up: DECK,
        across: DECK,
    };

    pub(super) fn cards(self) -> u64 {
        self.up | self.across
    }

    pub(super) fn of(self, cards: u64) -> Self {
        Self {
            up: self.up & cards,
            across: self.across & cards,
        }
    }

    pub(super) fn others(self) -> Self {
        Self {
            up: DECK & !self.up,
            across: DECK & !self.across,
        }
    }
}

impl<const THREES: bool> Klondike<THREES> {
    /// Packs a table on which no card waits to be flipped, with this stock, next card first.
    pub(crate) fn new(seen: &Seen, stock: &[Card]) -> Self {
        Self::with_stock(Vegas::new(seen), stock)
    }

    pub(super) fn with_stock(mut table: Vegas, stock: &[Card]) -> Self {
        let cut = table.waste_len;
        stock.iter().for_each(|&card| table.discard(bit_of(card)));
        table.stock = 0;
        let talon = table.waste().iter().fold(0, |set, bit| set | 1 << bit);
        let mut board = Self { table, talon, cut };
        board.cut_at(cut);
        board
    }

    pub(crate) fn tableau(&self) -> Tableau {
        self.table.tableau
    }

    /// The board with its tableau in another arrangement.
    pub(crate) fn arranged(mut self, tableau: Tableau) -> Self {
        self.table.tableau = tableau;
        self
    }

    pub(super) fn key(&self) -> Key {
        (self.tableau(), self.cut)
    }

    fn cut_at(&mut self, cut: u8) {
        let matters = THREES && !cut.is_multiple_of(3) && cut < self.table.waste_len;
        self.cut = if matters { cut } else { 0 };
    }

    /// The seen cards that no step has moved yet: the talon and the bases.
    pub(crate) fn unmoved(&self) -> u64 {
        self.talon | self.tableau().bases
    }

    /// The cards of the talon that draws can bring to the top.
    pub(crate) fn in_reach(&self) -> u64 {
        let (true, Some(&last)) = (THREES, self.table.waste().last()) else {
            return self.talon;
        };
        let mut places = EVERY_THIRD << 2;
        if self.cut > 0 {
            places |= EVERY_THIRD << (self.cut - 1);
        }
        let places = bits(places & ((1 << self.table.waste_len) - 1));
        places.fold(1 << last, |set, place| set | 1 << self.table.waste[place])
    }

    /// The bases that lie on a face-down card.
    pub(super) fn lids(&self) -> u64 {
        let piles = self.table.base.iter().zip(self.table.down);
        let cards = piles.fold(0, |set, (bit, down)| set | u64::from(down > 0) << bit);
        cards & self.tableau().bases
    }

    /// The cards that a step can move without uncovering a face-down one.
    pub(super) fn spare(&self) -> u64 {
        self.in_reach() | self.tableau().bases & !self.lids()
    }

    /// Those of these cards that can go straight up, and never be missed: see `Seen::safe_move`.
    pub(super) fn safe(&self, cards: u64) -> u64 {
        let tableau = self.tableau();
        let ready = cards & tableau.wanted();
        if ready == 0 {
            return 0;
        }
        let swap = |set: u64, mask: u64, by: u32| (set & mask) << by | set >> by & mask;
        let twins = swap(tableau.home, SUIT * 5, 1);
        let other_colour = swap(tableau.home & twins, SUIT * 3, 2);
        let free = self.talon | pairs::with_twins(tableau.rooms());
        ready & free & (other_colour << 8 | 0xFF) & (twins << 12 | 0xFFF)
    }

    /// The spare cards that are safe. In draw three, taking a card shifts those after it and moves
    /// the cut, so of the talon only the last is safe, and only while the cut has nothing to lose.
    fn safe_spares(&self) -> u64 {
        let talon = match (THREES, self.table.waste().last()) {
            (false, _) => self.talon,
            (true, Some(last)) if self.cut == 0 => 1 << last,
            (true, _) => 0,
        };
        self.safe(talon | self.tableau().bases) & !self.lids()
    }

    /// The bases and the cards of the talon that can go up at no cost.
    pub(crate) fn safe_cards(&self) -> u64 {
        self.safe_spares() | self.safe(self.lids())
    }

    /// The board once all that is no decision has gone up.
    pub(crate) fn tidied(mut self) -> Self {
        loop {
            self.table.tableau.settle();
            let Some(bit) = bits(self.safe_spares()).next() else {
                return self;
            };
            self.make(self.tableau(), Act::Up(bit as u8));
        }
    }

    /// Moves a base or a card of the talon, from this arrangement of the tableau.
    pub(super) fn make(&mut self, from: Tableau, act: Act) {
        let (Act::Up(bit) | Act::Across(bit)) = act else {
            self.table.turn = Turn::Over;
            return;
        };
        let table = &mut self.table;
        table.tableau = from;
        table.tableau.up |= 1 << bit;
        table.tableau.bases &= !(1 << bit);
        if act == Act::Up(bit) {
            table.tableau.shift(bit.into());
        }
        let place_in = |cards: &[u8]| cards.iter().position(|&card| card == bit);
        if self.talon >> bit & 1 != 0 {
            let place = place_in(&table.waste).expect("the card is in the talon");
            table.waste.copy_within(place + 1.., place);
            table.waste_len -= 1;
            self.talon ^= 1 << bit;
            self.cut_at(place as u8);
        } else if let Some(pile) = place_in(&table.base).filter(|&pile| table.down[pile] > 0) {
            table.flip(pile);
        }
    }

    pub(super) fn after(mut self, step: VegasStep) -> Self {
        self.make(step.from, step.act);
        self.tidied()
    }

    /// The steps that make any of these acts, which move bases or cards in reach.
    #[inline]
    pub(super) fn steps_for(&self, acts: Acts, mut visit: impl FnMut(VegasStep)) {
        let tableau = self.tableau();
        let hosts = pairs::with_twins(tableau.rooms() | tableau.home);
        let below = tableau.home | tableau.up & !tableau.bases;
        let likely = acts.up & (below << 4 | 0xF) | acts.cards() & pairs::guests_of(hosts);
        for bit in bits(likely) {
            let [up, first, second] = self.table.moves_of(bit);
            // A card that can go straight up would settle there anyway.
            let settles = (tableau.wanted() & self.talon) >> bit & 1 != 0;
            if settles || acts.up >> bit & 1 != 0 {
                up.into_iter().for_each(&mut visit);
            }
            if !settles && acts.across >> bit & 1 != 0 {
                first.into_iter().chain(second).for_each(&mut visit);
            }
        }
    }

    /// The acts that turn no card. A pile is not emptied onto another unless a king could use it.
    pub(super) fn spare_acts(&self, acts: Acts) -> Acts {
        let mut acts = acts.of(self.spare());
        if self.unmoved() >> KINGS == 0 && self.table.unseen != 0 {
            acts.across &= self.talon;
        }
        acts
    }

    pub(super) fn stop(&self) -> VegasStep {
        let (from, act) = (self.tableau(), Act::Stop);
        VegasStep { from, act }
    }
}
