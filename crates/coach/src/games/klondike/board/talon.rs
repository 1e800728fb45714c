//! The stock and the waste as one row of the cards seen, the *talon*. A draw of seen cards only moves
//! the *cut* between waste and stock, so it is no step: a step takes any card that such draws bring
//! to the top, and pays for them.

use super::packed::Klondike;
use crate::engine::{Turn, bits};

/// The first place of the talon, and every third one after it.
const EVERY_THIRD: u64 = 0o1111_1111;

impl<const THREES: bool> Klondike<THREES> {
    /// The cards that a draw turns.
    pub(super) const DRAW: u8 = if THREES { 3 } else { 1 };
    /// The cost of turning the waste over, in moves: the move itself, and the points that it takes.
    pub(super) const TURNOVER: u16 = if THREES { 3 } else { 12 };

    /// Whether the stock still holds unseen cards. The cut is then at the talon's end.
    pub(super) fn is_exploring(&self) -> bool {
        self.table.stock > 0
    }

    pub(super) fn can_turn_over(&self) -> bool {
        self.turnovers_left != Some(0)
    }

    /// The waste's top card, as a set.
    pub(crate) fn top(&self) -> u64 {
        let place = usize::from(self.cut).checked_sub(1);
        place.map_or(0, |place| 1 << self.table.waste[place])
    }

    /// The places that a pass brings to the top from this cut on, the cut's own included.
    pub(super) fn stops_from(&self, cut: u8) -> u64 {
        let end = 1 << self.table.waste_len;
        let cuts = if THREES { EVERY_THIRD | 1 << 24 } else { !0 } << cut;
        let last = if self.is_exploring() { 0 } else { end };
        (cuts & (2 * end - 1) | last) >> 1
    }

    pub(super) fn cards_at(&self, places: u64) -> u64 {
        bits(places).fold(0, |set, place| set | 1 << self.table.waste[place])
    }

    /// The cards of the talon that draws can bring to the top, in this pass or the next.
    pub(crate) fn in_reach(&self) -> u64 {
        match (THREES, self.can_turn_over()) {
            (false, true) => self.talon,
            (true, true) => self.cards_at(self.stops_from(self.cut) | self.stops_from(0)),
            (_, false) => self.cards_at(self.stops_from(self.cut)),
        }
    }

    /// Those of them that can be had with no unseen card drawn.
    pub(super) fn at_hand(&self) -> u64 {
        match self.is_exploring() {
            true => self.top(),
            false => self.in_reach(),
        }
    }

    /// Draws seen cards, or turns the waste over, and gives the cost.
    pub(crate) fn draw(&mut self) -> u16 {
        if self.cut < self.table.waste_len {
            self.cut = self.table.waste_len.min(self.cut + Self::DRAW);
            return 1;
        }
        self.cut = 0;
        self.turnovers_left = self.turnovers_left.map(|left| left - 1);
        Self::TURNOVER
    }

    /// Draws until a place that is in reach is on top. Gives the cost, and the places passed.
    pub(super) fn draw_to(&mut self, place: usize) -> (u16, u64) {
        let (mut cost, mut passed) = (0, 0);
        if self.stops_from(self.cut) >> place & 1 == 0 {
            (cost, passed) = self.draw_on_to(self.table.waste_len);
            cost += self.draw();
        }
        let (draws, also_passed) = self.draw_on_to(place as u8 + 1);
        (cost + draws, (passed | also_passed) & !(1 << place))
    }

    fn draw_on_to(&mut self, cut: u8) -> (u16, u64) {
        let from = std::mem::replace(&mut self.cut, cut);
        let draws = (cut - from).div_ceil(Self::DRAW);
        (draws.into(), (1 << cut) - (1 << from))
    }

    /// Takes a card out of the talon.
    pub(super) fn lift(&mut self, place: usize) {
        let table = &mut self.table;
        self.talon ^= 1 << table.waste[place];
        table.waste.copy_within(place + 1.., place);
        table.waste_len -= 1;
        self.cut -= u8::from(place < usize::from(self.cut));
    }

    pub(super) fn place_of(&self, bit: u8) -> usize {
        let place = self.table.waste.iter().position(|&card| card == bit);
        place.expect("the card is in the talon")
    }

    /// Puts an unseen card of the stock on the waste, and waits for the next if the draw goes on.
    pub(super) fn discover(&mut self, bit: usize) {
        self.table.discard(bit);
        self.table.stock -= 1;
        self.talon |= 1 << bit;
        self.cut += 1;
        self.to_draw -= 1;
        self.table.turn = match self.to_draw {
            0 => Turn::Player,
            _ => Turn::Card(52 - self.table.stock),
        };
    }
}
