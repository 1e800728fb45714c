//! What may happen before a card is turned, in an easier game: there a card never uses up the room
//! that it takes, and a card of the talon that has once been in reach stays so. All that can happen
//! in the real game can happen in that one.

use super::{
    packed::{Acts, Klondike},
    pairs::{EMPTY_PILE, guests_of, hosts_of, with_twins},
};
use crate::engine::bits;

/// All that the easier game comes to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Prospects {
    /// The cards that are or may be on the foundations.
    pub(super) home: u64,
    /// The pairs of twins that have or may get room.
    pub(super) room: u64,
    /// The cards of the talon that are or may come in reach.
    pub(super) at_hand: u64,
    /// The cards that may be taken back from the foundations.
    back: u64,
}

impl Prospects {
    /// The acts that these bases may make.
    pub(super) fn acts(&self, bases: u64) -> Acts {
        let up = (self.home << 4 | 0xF) & self.room;
        let across = guests_of(self.room);
        Acts { up, across }.of(bases)
    }
}

/// The talon of draw three, for telling what taking a card brings in reach.
struct Threes {
    place: [u8; 64],
    /// The cards from each place on.
    from: [u64; 25],
    /// The first, second and third cards of the threes.
    nth: [u64; 3],
    /// The two earliest places that a card was taken from.
    earliest: [usize; 2],
    turnovers_left: Option<u8>,
}

impl Threes {
    fn new(talon: &[u8], turnovers_left: Option<u8>) -> Self {
        let (mut place, mut from, mut nth) = ([0; 64], [0; 25], [0; 3]);
        for (at, &bit) in talon.iter().enumerate().rev() {
            place[usize::from(bit) % 64] = at as u8;
            from[at] = from[at + 1] | 1 << bit;
            nth[at % 3] |= 1 << bit;
        }
        let earliest = [24; 2];
        Self {
            place,
            from,
            nth,
            earliest,
            turnovers_left,
        }
    }

    /// Taking a card shows the one under it, and then every third in the rest of the pass. Later
    /// passes show the cards after it one place sooner. After two taken, a card may be anywhere.
    fn take(&mut self, bit: usize) -> u64 {
        let at = usize::from(self.place[bit]);
        let [first, second] = self.earliest;
        self.earliest = [first.min(at), second.min(first.max(at))];
        let under = self.from[at.saturating_sub(1)] ^ self.from[at];
        if self.turnovers_left == Some(0) {
            return under;
        }
        under | self.from[at] & (self.nth[0] | self.nth[at % 3]) | self.from[self.earliest[1]]
    }
}

impl<const THREES: bool> Klondike<THREES> {
    /// The prospects from a board on the player's turn, while every lid stays where it is.
    pub(super) fn prospects(&self) -> Prospects {
        self.prospects_with(self.tableau().rooms(), self.lids())
    }

    /// The prospects with these rooms, if the `fixed` cards do not go up.
    pub(super) fn prospects_with(&self, rooms: u64, fixed: u64) -> Prospects {
        let tableau = self.tableau();
        let (stacked, alone) = (tableau.up & !tableau.bases, tableau.bases & !self.lids());
        let mut threes = THREES.then(|| Threes::new(self.table.waste(), self.turnovers_left));
        let mut taken = 0;
        let mut may = Prospects {
            home: tableau.home,
            room: with_twins(rooms),
            at_hand: self.in_reach(),
            back: 0,
        };
        loop {
            let (before, fitting) = (may, guests_of(may.room));
            may.back |= tableau.home & fitting & !((tableau.home & !may.back) >> 4);
            may.home |= (may.home << 4 | 0xF) & (may.at_hand | tableau.up & may.room) & !fixed;
            may.room |= with_twins(may.at_hand & fitting | may.back) | hosts_of(may.home & stacked);
            let moving = fitting | may.home;
            if alone & moving != 0 {
                may.room |= EMPTY_PILE;
            }
            if may.at_hand != self.talon {
                let leaving = may.at_hand & moving & !taken;
                taken |= leaving;
                for bit in bits(leaving) {
                    may.at_hand |= match &mut threes {
                        Some(threes) => threes.take(bit),
                        None => self.cards_at(1 << self.place_of(bit as u8) >> 1),
                    };
                }
            }
            if may == before {
                return may;
            }
        }
    }

    /// The acts that may help towards the goal, and it too: they make a room that is lacking, or
    /// send up a card that must go first. Bringing a card in reach is not counted.
    pub(super) fn needs(&self, goal: Acts, may: &Prospects) -> Acts {
        let tableau = self.tableau();
        let (stacked, alone) = (tableau.up & !tableau.bases, tableau.bases & !self.lids());
        let full = !with_twins(tableau.rooms());
        let fitting = guests_of(may.room);
        let mut needs = goal;
        loop {
            let before = needs;
            for ranks in [1, 2, 4, 8] {
                needs.up |= needs.up >> (4 * ranks) & !tableau.home;
            }
            let lacking = (with_twins(needs.up & tableau.up) | hosts_of(needs.across)) & full;
            let mut in_the_way = guests_of(lacking) & stacked;
            if lacking & EMPTY_PILE != 0 {
                in_the_way |= alone;
                needs.across |= alone & fitting;
            }
            needs.up |= in_the_way & may.home;
            needs.across |= lacking & (may.at_hand | tableau.home) & fitting;
            needs.across |= (needs.across & tableau.home) << 4 & tableau.home;
            if needs == before {
                return needs;
            }
        }
    }
}
