//! The board of classic Klondike, with any pass limit.

use jackpeak_rules::{Passes, piles::Seen};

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

/// The cost of taking a card back, in moves. It must go up again too, but the real game may never
/// have sent it up.
const TAKING_BACK: u16 = 1;

/// What the player has seen of a Klondike game, with no card waiting to be flipped.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Klondike<const THREES: bool> {
    /// Its waste is the [talon](super::talon), in the order drawn. Its stock is the unseen one.
    pub(super) table: Vegas,
    pub(super) talon: u64,
    /// The cards in the real waste.
    pub(super) cut: u8,
    /// How often the waste may still be turned over, if there is a limit.
    pub(super) turnovers_left: Option<u8>,
    /// The unseen cards that the draw under way has yet to turn.
    pub(super) to_draw: u8,
}

/// Among the boards of one game, these fields fix the rest.
impl<const THREES: bool> PartialEq for Klondike<THREES> {
    fn eq(&self, other: &Self) -> bool {
        let fields = |it: &Self| (it.table, it.talon, it.cut, it.turnovers_left);
        fields(self) == fields(other)
    }
}

/// What tells apart the boards between two turned cards. Of two with the same key, draws lead from
/// one to the other.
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

    pub(super) fn insert(&mut self, act: Act) {
        match act {
            Act::Up(bit) => self.up |= 1 << bit,
            Act::Across(bit) => self.across |= 1 << bit,
            Act::Draw | Act::Stop => {}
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
    /// Packs a table on which no card waits to be flipped.
    pub(crate) fn new(seen: &Seen) -> Self {
        let mut table = Vegas::new(seen);
        let cut = table.waste_len;
        for &card in seen.known_stock() {
            table.discard(bit_of(card));
            table.stock -= 1;
        }
        Self::on(table, cut).limited(seen.game().terms().passes, seen.pass())
    }

    /// With no pass limit.
    pub(super) fn on(table: Vegas, cut: u8) -> Self {
        Self {
            talon: table.waste().iter().fold(0, |set, bit| set | 1 << bit),
            table,
            cut,
            turnovers_left: None,
            to_draw: 0,
        }
    }

    /// The board in this pass of a game with these passes.
    pub(crate) fn limited(mut self, passes: Passes, pass: u32) -> Self {
        self.turnovers_left = match passes {
            Passes::AtMost(most) => Some(u32::from(most.get()).saturating_sub(pass) as u8),
            Passes::Unlimited => None,
        };
        self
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
        let is_askew = THREES && !self.cut.is_multiple_of(3) && self.cut < self.table.waste_len;
        (self.tableau(), if is_askew { self.cut } else { 0 })
    }

    /// A key that two boards share only if draws lead from each to the other.
    pub(super) fn exact_key(&self) -> (Key, Option<(u8, u8)>) {
        (self.key(), self.turnovers_left.map(|left| (left, self.cut)))
    }

    /// The seen cards that no step has moved yet: the talon and the bases.
    pub(crate) fn unmoved(&self) -> u64 {
        self.talon | self.tableau().bases
    }

    /// The bases that lie on a face-down card.
    pub(super) fn lids(&self) -> u64 {
        let piles = self.table.base.iter().zip(self.table.down);
        let cards = piles.fold(0, |set, (bit, down)| set | u64::from(down > 0) << bit);
        cards & self.tableau().bases
    }

    /// The cards that a step can move without uncovering a face-down one.
    pub(super) fn spare(&self) -> u64 {
        self.at_hand() | self.tableau().bases & !self.lids()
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

    /// The spare cards that are safe, and need no draw. In draw three, taking a card shifts those
    /// after it, so only the very last of the talon is safe.
    fn safe_spares(&self) -> u64 {
        let shifts = THREES && (self.is_exploring() || self.cut < self.table.waste_len);
        let top = if shifts { 0 } else { self.top() };
        self.safe(top | self.tableau().bases) & !self.lids()
    }

    /// The bases and the waste's top, if they can go up at no cost.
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
            let (from, act) = (self.tableau(), Act::Up(bit as u8));
            self.make(VegasStep { from, act });
        }
    }

    /// Makes a step. Gives the cost of its draws, and in draw one the cards that they pass.
    pub(super) fn make(&mut self, VegasStep { from, act }: VegasStep) -> (u16, u64) {
        let bit = match act {
            Act::Up(bit) | Act::Across(bit) => bit,
            Act::Draw => {
                self.to_draw = self.table.stock.min(Self::DRAW);
                self.table.turn = Turn::Card(52 - self.table.stock);
                return (1, 0);
            }
            Act::Stop => {
                self.table.turn = Turn::Over;
                return (0, 0);
            }
        };
        self.table.tableau = from.after(bit.into(), act == Act::Up(bit));
        if self.talon >> bit & 1 != 0 {
            let place = self.place_of(bit);
            let (cost, passed) = self.draw_to(place);
            let passed = if THREES { 0 } else { self.cards_at(passed) };
            self.lift(place);
            return (cost, passed);
        }
        let pile = self.table.base.iter().position(|&base| base == bit);
        if let Some(pile) = pile.filter(|&pile| self.table.down[pile] > 0) {
            self.table.flip(pile);
        }
        (0, 0)
    }

    /// The board after a step, and the moves that it adds to a win. Every win sends each card up
    /// once, so those are not counted.
    pub(crate) fn after(self, step: VegasStep) -> (Self, u16) {
        let mut next = self;
        let (draws, passed) = next.make(step);
        // Nobody draws past a safe card.
        for bit in bits(self.safe(passed) & next.tableau().wanted()) {
            next.lift(next.place_of(bit as u8));
            next.table.tableau.home |= 1 << bit;
        }
        let taken_back = (self.tableau().home & !step.from.home).count_ones() as u16;
        let across = u16::from(matches!(step.act, Act::Across(_)));
        (next.tidied(), draws + TAKING_BACK * taken_back + across)
    }

    /// Whether a step begins by drawing cards that have been seen.
    pub(crate) fn must_reach(&self, step: VegasStep) -> bool {
        let buried = self.talon & !self.top();
        matches!(step.act, Act::Up(bit) | Act::Across(bit) if buried >> bit & 1 != 0)
    }

    /// Whether a step plays the waste's top card.
    pub(crate) fn plays_top(&self, step: VegasStep) -> bool {
        matches!(step.act, Act::Up(bit) | Act::Across(bit) if self.top() == 1 << bit)
    }

    /// Whether any step needs no draw.
    pub(crate) fn has_choice(&self) -> bool {
        self.can_move(self.top() | self.tableau().bases)
    }

    /// Every step that moves a card, cheapest first.
    pub(crate) fn every_step(&self) -> Vec<VegasStep> {
        let mut steps = Vec::new();
        self.steps_for(Acts::ALL.of(self.spare() | self.lids()), |step| {
            steps.push(step)
        });
        steps.sort_by_key(|&step| self.after(step).1);
        steps
    }

    /// Whether any of these bases and cards of the talon can be moved.
    pub(crate) fn can_move(&self, cards: u64) -> bool {
        let mut can_move = false;
        self.steps_for(Acts::ALL.of(cards), |_| can_move = true);
        can_move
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
        let movable = match self.is_exploring() {
            true => self.top() | self.tableau().bases,
            false => self.unmoved(),
        };
        if movable >> KINGS == 0 && self.table.unseen != 0 {
            acts.across &= self.talon;
        }
        acts
    }

    /// The step of drawing unseen cards, or of stopping.
    pub(crate) fn plain_step(&self, act: Act) -> VegasStep {
        let from = self.tableau();
        VegasStep { from, act }
    }
}
