//! The features of a Klondike board, in the views of Vegas' board.
//!
//! Most of them tell how soon a card can move: now, in the [prospects](super::prospects) of the
//! cards already seen, or only once others have turned up.

use super::{
    packed::Klondike,
    pairs::{EMPTY_PILE, guests_of, with_twins},
    prospects::Prospects,
};
use crate::{
    engine::{
        bits,
        features::{Family, Features, Kind},
    },
    games::piles::tableau::{KINGS, SUIT, hosts, ladder},
};

// Where a card lies, roughly. A near card of the talon is soon played, or in draw three soon reached.
const UNSEEN: u8 = 0;
const HOME: u8 = 1;
const STACKED: u8 = 2;
const NEAR: u8 = 3;
const FAR: u8 = 4;
const LID: u8 = 5;
const ALONE: u8 = 6;
const ROUGH: usize = 7;
/// The number of ways for two twins to lie, roughly.
const PAIRS: usize = ROUGH * (ROUGH + 1) / 2;

// Where a card lies, in detail: unseen, by how soon it would fit; stacked, by how soon it is free;
// a base, by that and the cards under it; or in the talon, by the effort of reaching it.
const AS_STACKED: usize = 3;
const AS_BASE: usize = AS_STACKED + 3;
const IN_TALON: usize = AS_BASE + 21;
const DIGS: usize = 9;
const SPOTS: usize = IN_TALON + DIGS;

/// The turnovers left: 0 to 3, or more.
const LIMITS: usize = 5;
/// Where a card of the talon lies: in the stock, out of this pass's reach or in it; on top; under
/// that; or further down, out of the next pass's reach or in it.
const WHENS: usize = 6;

/// The effort of moving a card, for each value of [`Survey::footing`] and of [`Survey::climb`].
const FOOTING_EFFORT: [u8; 13] = [1, 1, 2, 2, 9, 6, 5, 4, 4, 4, 1, 2, 5];
const CLIMB_EFFORT: [u8; 6] = [1, 2, 4, 5, 7, 9];
const FOOTINGS: usize = FOOTING_EFFORT.len();
const CLIMBS: usize = CLIMB_EFFORT.len();
/// Coarser scales of effort: of moving a card, and of reaching one that is out of reach.
const EASE: [u8; 10] = [0, 0, 1, 2, 2, 2, 3, 3, 3, 3];
const DIG_LEVEL: [u8; 12] = [2, 2, 3, 4, 4, 5, 6, 6, 7, 7, 7, 8];

// Common to the views, for each kind.
const STAGE: Family<3> = Family::first([2, 22, 4]);
const TALON: Family<2> = STAGE.then([2, 25]);
const SPACE: Family<3> = TALON.then([2, 4, 5]);
const FLIP: Family<2> = SPACE.then([2, 7]);
const LUCK: Family<3> = FLIP.then([2, 6, 4]);
const TAKES: Family<2> = LUCK.then([2, 6]);
// Common to the ladders.
const THREE: Family<4> = TAKES.then([3, 4, 4, 4]);
// Of a suit.
const HEIGHT: Family<2> = THREE.then([14, 4]);
const OTHER_HEIGHTS: Family<2> = HEIGHT.then([3, 15]);
const NEXT_THREE: Family<3> = OTHER_HEIGHTS.then([ROUGH - 1; 3]);
const BY_GAP: Family<2> = NEXT_THREE.then([13, SPOTS]);
const BY_CLIMB: Family<3> = BY_GAP.then([CLIMBS, SPOTS, 2]);
const PLACE: Family<3> = BY_CLIMB.then([4, 5, 4]);
// Of a ladder.
const RUNG: Family<3> = PLACE.then([13, PAIRS, 3]);
const LINK: Family<3> = RUNG.then([PAIRS, PAIRS, 2]);
const BASE_MOVES: Family<3> = LINK.then([7, FOOTINGS, CLIMBS]);
const TALON_MOVES: Family<3> = BASE_MOVES.then([DIGS, FOOTINGS, 3]);
// When cards can be had: common to the views, and of a suit.
const CLOCK: Family<3> = TALON_MOVES.then([2, LIMITS, 18]);
const BACKLOG: Family<3> = CLOCK.then([2, LIMITS, 13]);
const HURRY: Family<3> = BACKLOG.then([2, LIMITS, 8]);
const WHEN: Family<4> = HURRY.then([LIMITS, WHENS, 4, 3]);

pub(super) const FEATURES: usize = WHEN.end();

fn has(set: u64, bit: usize) -> usize {
    (set >> bit & 1) as usize
}

/// Sets of cards that several features need.
struct Survey {
    unseen: u64,
    talon: u64,
    wanted: u64,
    /// The pairs of twins that have room.
    room: u64,
    /// The cards whose twin may want the same room.
    rivalled: u64,
    may: Prospects,
}

impl Survey {
    /// How soon this card or its twin has room: now, with the cards seen, or not.
    fn wait(&self, bit: usize) -> usize {
        2 - has(self.room, bit) - has(self.may.room, bit)
    }

    /// How soon the foundation wants this card: now, with the cards seen, or else by how many
    /// before it are unseen.
    fn climb(&self, bit: usize) -> usize {
        let unseen = (self.unseen & ((1 << bit) - 1)) >> (bit % 4) & SUIT;
        match has(self.may.home << 4 | 0xF, bit) {
            0 => 2 + (unseen.wrapping_mul(SUIT) >> 48 & 15).min(3) as usize,
            _ => 1 - has(self.wanted, bit),
        }
    }

    /// A card's prospects of a place in the tableau.
    fn footing(&self, bit: usize) -> usize {
        let host = hosts(bit);
        let count = |set| has(set, host) + has(set, host + 1);
        match self.wait(host) {
            wait if bit >= KINGS => 10 + wait,
            2 => 4 + 2 * count(self.unseen) + count(self.talon).min(1),
            wait => 2 * wait + has(self.rivalled, bit),
        }
    }
}

/// The features as they are gathered.
struct Sketch<'a> {
    suits: &'a mut Kind,
    ladders: &'a mut Kind,
    survey: Survey,
    heights: [usize; 4],
    is_late: bool,
    limit: usize,
    rough: [u8; 64],
}

pub(super) fn describe<const THREES: bool>(
    board: &Klondike<THREES>,
    [suits, ladders]: &mut Features,
) {
    suits.reset(4);
    ladders.reset(2);
    let (table, tableau, lids) = (&board.table, board.tableau(), board.lids());
    let flipped = table.flipped_pile();
    // The pile that is being flipped has no base, but is not empty.
    let piles = (tableau.bases | tableau.up >> KINGS << KINGS).count_ones() as usize;
    let empty = 7 - piles - usize::from(flipped.is_some());
    let rooms = tableau.rooms() & !EMPTY_PILE | if empty > 0 { EMPTY_PILE } else { 0 };
    let loose = table.unseen | board.talon | tableau.bases;
    let may = board.prospects_with(rooms, 0);
    let unseen = table.unseen.count_ones() as usize;
    let hidden = unseen - usize::from(table.stock);
    let limit = board.turnovers_left.map_or(LIMITS - 1, usize::from);
    let height = |suit: usize| ((tableau.home >> suit & SUIT) * 2 + 1).ilog2().div_ceil(4) as usize;
    let mut sketch = Sketch {
        suits,
        ladders,
        survey: Survey {
            unseen: table.unseen,
            talon: board.talon,
            wanted: tableau.wanted(),
            room: with_twins(rooms),
            rivalled: with_twins(loose & loose >> 1 & (SUIT * 5)),
            may,
        },
        heights: [0, 1, 2, 3].map(height),
        is_late: hidden < 10,
        limit,
        rough: [UNSEEN; 64],
    };
    sketch.tableau(board);
    let takes = sketch.talon(board);
    sketch.suits(hidden);
    sketch.ladders();

    let flips = may.acts(lids).cards().count_ones() as usize;
    // The unseen cards that could move on at once, or take a lid.
    let lucky = bits(table.unseen).filter(|&bit| {
        let moves = may.home << 4 | 0xF | guests_of(may.room);
        has(moves, bit) != 0 || guests_of(3 << (bit & !1)) & lids != 0
    });
    let luck = lucky.count() * 5 / unseen.max(1);
    let flipped_down = flipped.map_or(0, |pile| table.down[pile].into());
    // The rest of the pass in threes: of seen cards up to 8, and then of unseen ones.
    let to_come = match table.stock {
        0 => usize::from(table.waste_len - board.cut).div_ceil(3),
        stock => 9 + usize::from(stock) / 3,
    };
    for (index, kind) in [sketch.suits, sketch.ladders].into_iter().enumerate() {
        kind.common.extend([
            STAGE.at([index, hidden, flips]),
            TALON.at([index, (table.waste_len + table.stock).into()]),
            SPACE.at([index, empty, (loose >> KINGS).count_ones() as usize]),
            FLIP.at([index, flipped_down]),
            LUCK.at([index, luck, flips]),
            TAKES.at([index, takes]),
            CLOCK.at([index, limit, to_come]),
            BACKLOG.at([index, limit, usize::from(board.cut).div_ceil(2)]),
            HURRY.at([index, limit, hidden / 3]),
        ]);
    }
}

impl Sketch<'_> {
    #[inline(always)]
    fn place(&mut self, bit: usize, spot: usize, climb: Option<usize>) {
        let view = &mut self.suits.views[bit % 4];
        view.push(BY_GAP.at([bit / 4 - self.heights[bit % 4], spot]));
        if let Some(climb) = climb {
            view.push(BY_CLIMB.at([climb, spot, self.is_late.into()]));
        }
    }

    fn tableau<const THREES: bool>(&mut self, board: &Klondike<THREES>) {
        let (table, tableau) = (&board.table, board.tableau());
        for bit in bits(table.unseen) {
            self.place(bit, self.survey.wait(hosts(bit)), None);
        }
        for (pile, bit) in table.bases() {
            let (down, climb) = (usize::from(table.down[pile]), self.survey.climb(bit));
            self.place(bit, AS_BASE + 3 * down + self.survey.wait(bit), Some(climb));
            let moves = BASE_MOVES.at([down, self.survey.footing(bit), climb]);
            self.ladders.views[ladder(bit)].push(moves);
            self.rough[bit] = if down > 0 { LID } else { ALONE };
        }
        for bit in bits(tableau.up & !tableau.bases) {
            let (wait, climb) = (self.survey.wait(bit), self.survey.climb(bit));
            self.place(bit, AS_STACKED + wait, Some(climb));
            self.rough[bit] = STACKED;
        }
        for bit in bits(tableau.home) {
            self.rough[bit] = HOME;
        }
    }

    /// Describes the talon, and gives the number of its cards that can be played now.
    fn talon<const THREES: bool>(&mut self, board: &Klondike<THREES>) -> usize {
        let (talon, in_reach) = (board.table.waste(), board.in_reach());
        let (this_pass, cut) = (board.stops_from(board.cut), usize::from(board.cut));
        let mut takes = 0;
        // The two least efforts of reaching and moving a card of the threes before this one.
        let mut least = [40; 2];
        for (index, three) in talon.chunks(3).enumerate() {
            let shifts = [least[0], least[0] + least[1], 0];
            let (mut from_above, mut eases) = (0, [0; 3]);
            for (nth, bit) in three.iter().map(|&bit| usize::from(bit)).enumerate().rev() {
                let (footing, climb) = (self.survey.footing(bit), self.survey.climb(bit));
                let effort = usize::from(FOOTING_EFFORT[footing].min(CLIMB_EFFORT[climb]));
                let (reaching, dig) = match has(in_reach, bit) {
                    0 => {
                        let reaching = shifts[nth].min(from_above);
                        (
                            reaching,
                            DIG_LEVEL[reaching.min(DIG_LEVEL.len() - 1)].into(),
                        )
                    }
                    _ => (0, usize::from(THREES && nth + 1 < three.len())),
                };
                self.place(bit, IN_TALON + dig, Some(climb));
                let place = 3 * index + nth;
                let when = match cut.saturating_sub(place) {
                    0 => has(this_pass, place),
                    depth @ (1 | 2) => 1 + depth,
                    _ => 4 + has(in_reach, bit),
                };
                let when = WHEN.at([self.limit, when, EASE[effort].into(), bit / 18]);
                self.suits.views[bit % 4].push(when);
                let view = &mut self.ladders.views[ladder(bit)];
                view.push(TALON_MOVES.at([dig, footing, climb / 2]));
                from_above = reaching + effort;
                takes += usize::from(from_above == 1);
                let mut is_near = effort <= 2;
                if THREES {
                    eases[nth] = EASE[effort].into();
                    let is_last = place + 1 == talon.len() && !board.is_exploring();
                    let place = PLACE.at([if is_last { 3 } else { nth }, index, eases[nth]]);
                    self.suits.views[bit % 4].push(place);
                    least = [
                        least[0].min(from_above),
                        least[1].min(least[0].max(from_above)),
                    ];
                    is_near = has(self.survey.may.at_hand, bit) != 0;
                }
                self.rough[bit] = if is_near { NEAR } else { FAR };
            }
            if THREES {
                let [first, second, third] = eases;
                self.ladders
                    .common
                    .push(THREE.at([index, first, second, third]));
            }
        }
        takes
    }

    fn suits(&mut self, hidden: usize) {
        let heights = self.heights;
        for (suit, view) in self.suits.views.iter_mut().enumerate() {
            let height = heights[suit];
            view.push(HEIGHT.at([height, hidden / 6]));
            let (a, b) = (heights[suit ^ 2], heights[suit ^ 3]);
            for (which, other) in [heights[suit ^ 1], a.min(b), a.max(b)].iter().enumerate() {
                view.push(OTHER_HEIGHTS.at([which, (other + 7).saturating_sub(height)]));
            }
            let next = [0, 4, 8].map(|ahead| self.rough[height * 4 + suit + ahead].into());
            view.push(NEXT_THREE.at(next));
        }
    }

    /// Ranks that are all on the foundations are left out.
    fn ladders(&mut self) {
        let lowest = self.heights.into_iter().min().unwrap_or(0);
        for (ladder, view) in self.ladders.views.iter_mut().enumerate() {
            let mut below = None;
            for rank in lowest..13 {
                let bit = rank * 4 + (rank + ladder) % 2 * 2;
                let (a, b) = (
                    usize::from(self.rough[bit]),
                    usize::from(self.rough[bit + 1]),
                );
                let (pair, wait) = (
                    a.max(b) * (a.max(b) + 1) / 2 + a.min(b),
                    self.survey.wait(bit),
                );
                view.push(RUNG.at([rank, pair, wait]));
                if let Some(below) = below.replace(pair) {
                    view.push(LINK.at([pair, below, wait / 2]));
                }
            }
        }
    }
}
