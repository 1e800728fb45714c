//! The features of a Vegas board.
//!
//! There is a view of each suit, which tells how far its foundation can climb, and one of each
//! *ladder*, which tells how freely cards move. The tableau builds on two ladders that never
//! meet: black odd cards with red even ones, and red odd cards with black even ones.

use super::packed::Vegas;
use crate::{
    engine::{
        bits,
        features::{Family, Features, View},
    },
    games::piles::tableau::{KINGS, SUIT, hosts, ladder, pair_counts},
};

// Where a card lies, roughly.
const UNSEEN: u8 = 0;
const HOME: u8 = 1;
const STACKED: u8 = 2;
const BASE: u8 = 3;
const SHALLOW: u8 = 4;
const DEEP: u8 = 5;
const ROUGH: usize = 6;
/// The number of ways for two twins to lie, roughly.
const PAIRS: usize = ROUGH * (ROUGH + 1) / 2;

// Where a seen card lies, in detail: stacked; a base, by the cards under it; or in the waste, by
// the effort of digging down to it.
const AS_BASE: usize = 5;
const IN_WASTE: usize = AS_BASE + 14;
const DIGS: usize = 10;
const SPOTS: usize = IN_WASTE + DIGS;

/// The number of values of [`Survey::footing`].
const FOOTINGS: usize = 21;
/// The number of values of [`Survey::climb`].
const CLIMBS: usize = 6;

// Common to the views, for each kind.
const STAGE: Family<3> = Family::first([2, 25, 2]);
const HIDDEN: Family<3> = STAGE.then([2, 22, 6]);
const SPACE: Family<3> = HIDDEN.then([2, 4, 5]);
const FLIP: Family<2> = SPACE.then([2, 7]);
const BURIED: Family<3> = FLIP.then([2, 25, 4]);
// Of a suit.
const HEIGHT: Family<2> = BURIED.then([14, 6]);
const OTHER_HEIGHTS: Family<2> = HEIGHT.then([3, 15]);
const NEXT_THREE: Family<3> = OTHER_HEIGHTS.then([ROUGH; 3]);
const BY_GAP: Family<2> = NEXT_THREE.then([13, SPOTS]);
const BY_CLIMB: Family<3> = BY_GAP.then([CLIMBS, SPOTS, 4]);
const BLOCKER: Family<3> = BY_CLIMB.then([6, FOOTINGS, 2]);
// Of a ladder.
const RUNG: Family<3> = BLOCKER.then([13, PAIRS, 3]);
const LINK: Family<3> = RUNG.then([PAIRS, PAIRS, 2]);
const BASE_MOVES: Family<3> = LINK.then([7, FOOTINGS, 4]);
const WASTE_MOVES: Family<3> = BASE_MOVES.then([DIGS - 2, FOOTINGS, 4]);

pub(super) const FEATURES: usize = WASTE_MOVES.end();

/// Sets of cards that several features need.
struct Survey {
    unseen: u64,
    home: u64,
    up: u64,
    rooms: u64,
}

impl Survey {
    /// How many cards must still turn up before this one can go to its foundation, up to four;
    /// five if one of them is among the `trapped`, which lie under it.
    fn climb(&self, bit: usize, trapped: u64) -> usize {
        let missing = SUIT << (bit % 4) & ((1 << bit) - 1) & !self.home & !self.up;
        if missing & trapped != 0 {
            return CLIMBS - 1;
        }
        ((missing >> (bit % 4)).wrapping_mul(SUIT) >> 48 & 15).min(4) as usize
    }

    /// A card's prospects of a place in the tableau, given the waste cards that come free before
    /// it; and the effort of finding it one.
    fn footing(&self, bit: usize, sooner: u64) -> (usize, usize) {
        let pair = |set: u64| (set >> hosts(bit) & 3) as usize;
        let room = pair(self.rooms);
        if bit >= KINGS {
            return (18 + room.min(2), if room > 0 { 1 } else { 4 });
        }
        let unseen = pair(pair_counts(self.unseen));
        let spare = match () {
            () if pair(sooner) != 0 => 2,
            () if pair(self.home) != 0 => 1,
            () => 0,
        };
        let effort = [9, 6, 4, 3, 2][(2 * unseen + spare).min(4)];
        let effort = if room > 0 { 1 } else { effort };
        (room.min(1) * 9 + unseen * 3 + spare, effort)
    }
}

pub(super) fn describe(board: &Vegas, [suits, ladders]: &mut Features) {
    suits.reset(4);
    ladders.reset(2);
    let tableau = &board.tableau;
    let flipped = board.flipped_pile();
    // The pile that is being flipped has no base, but is not empty.
    let piles = (tableau.bases | tableau.up >> KINGS << KINGS).count_ones() as usize;
    let empty = (7 - piles - usize::from(flipped.is_some())).min(3);
    let survey = Survey {
        unseen: board.unseen,
        home: tableau.home,
        up: tableau.up,
        rooms: tableau.rooms() & !(0xF << 52) | (empty as u64 * 5) << 52,
    };
    let stock = usize::from(board.stock);
    let heights = [0, 1, 2, 3].map(|suit| ((tableau.home >> suit & SUIT) * 2 + 1).ilog2());
    let heights = heights.map(|top| top.div_ceil(4) as usize);
    let gap = |bit: usize| bit / 4 - heights[bit % 4];

    let mut rough = [UNSEEN; 64];
    let place = |view: &mut View, bit: usize, spot: usize, climb: usize| {
        view.push(BY_GAP.at([gap(bit), spot]));
        view.push(BY_CLIMB.at([climb, spot, stock.div_ceil(7)]));
    };

    let (mut sooner, mut shallow, mut effort) = (0, 0, 0);
    let mut under = !(board.unseen | tableau.up | tableau.home);
    for bit in board.waste().iter().rev().map(|&bit| usize::from(bit)) {
        under ^= 1 << bit;
        let dig = DIG_LEVEL[effort.min(DIG_LEVEL.len() - 1)].into();
        let climb = survey.climb(bit, under);
        let (footing, to_pile) = survey.footing(bit, sooner);
        place(&mut suits.views[bit % 4], bit, IN_WASTE + dig, climb);
        if climb == CLIMBS - 1 {
            suits.views[bit % 4].push(BLOCKER.at([gap(bit) - 1, footing, dig / 5]));
        }
        ladders.views[ladder(bit)].push(WASTE_MOVES.at([dig, footing, climb]));
        rough[bit] = if dig < 4 { SHALLOW } else { DEEP };
        shallow |= u64::from(dig < 4) << bit;
        sooner |= 1 << bit;
        effort += to_pile.min([1, 3, 5, 7, 8, 9][climb]);
    }
    let is_covered = |bit: usize| survey.rooms >> (bit & !1) & 3 == 0;
    for (pile, bit) in board.bases() {
        let (down, climb) = (usize::from(board.down[pile]), survey.climb(bit, 0));
        let spot = AS_BASE + 2 * down + usize::from(is_covered(bit));
        place(&mut suits.views[bit % 4], bit, spot, climb);
        let (footing, _) = survey.footing(bit, shallow);
        ladders.views[ladder(bit)].push(BASE_MOVES.at([down, footing, climb]));
        rough[bit] = BASE;
    }
    for bit in bits(tableau.up & !tableau.bases) {
        // A covered card comes free when its twin arrives, or when the card on it goes up.
        let mut spot = 0;
        if is_covered(bit) {
            let twin_may_come = (board.unseen | shallow) >> (bit ^ 1) & 1 != 0;
            let mut guests = bits(tableau.up & !tableau.bases & 3 << (((bit & !1) - 4) ^ 2));
            let guest_may_go = guests.any(|guest| survey.climb(guest, 0) <= 1);
            spot = 1 + 2 * usize::from(twin_may_come) + usize::from(guest_may_go);
        }
        place(&mut suits.views[bit % 4], bit, spot, survey.climb(bit, 0));
        rough[bit] = STACKED;
    }
    for bit in bits(tableau.home) {
        rough[bit] = HOME;
    }

    for (suit, view) in suits.views.iter_mut().enumerate() {
        let height = heights[suit];
        view.push(HEIGHT.at([height, stock.div_ceil(5)]));
        let (a, b) = (heights[suit ^ 2], heights[suit ^ 3]);
        for (which, other) in [heights[suit ^ 1], a.min(b), a.max(b)].iter().enumerate() {
            view.push(OTHER_HEIGHTS.at([which, (other + 7).saturating_sub(height)]));
        }
        view.push(NEXT_THREE.at([0, 4, 8].map(|ahead| rough[height * 4 + suit + ahead].into())));
    }
    for (ladder, view) in ladders.views.iter_mut().enumerate() {
        let mut below = 0;
        for rank in 0..13 {
            let bit = rank * 4 + (rank + ladder) % 2 * 2;
            let (a, b) = (usize::from(rough[bit]), usize::from(rough[bit + 1]));
            let pair = a.max(b) * (a.max(b) + 1) / 2 + a.min(b);
            let room = (survey.rooms >> bit & 3) as usize;
            view.push(RUNG.at([rank, pair, room]));
            if rank > 0 {
                view.push(LINK.at([pair, below, room]));
            }
            below = pair;
        }
    }

    let hidden = board.unseen.count_ones() as usize - stock;
    let kings_to_come = ((board.unseen | shallow | tableau.bases) >> KINGS).count_ones() as usize;
    let flipped_down = flipped.map_or(0, |pile| board.down[pile].into());
    for (index, kind) in [suits, ladders].into_iter().enumerate() {
        kind.common.extend([
            STAGE.at([index, stock, flipped.is_some().into()]),
            HIDDEN.at([index, hidden, stock.div_ceil(5)]),
            SPACE.at([index, empty, kings_to_come]),
            FLIP.at([index, flipped_down]),
            BURIED.at([index, effort / 4, stock.div_ceil(7)]),
        ]);
    }
}

/// The effort of moving the waste cards above one, on a scale that is finer near the top.
const DIG_LEVEL: [u8; 41] = {
    let limits = [0, 2, 4, 7, 10, 14, 20, 28, 39];
    let (mut levels, mut effort, mut level) = ([0; 41], 0, 0);
    while effort < levels.len() {
        if effort > limits[level] {
            level += 1;
        }
        levels[effort] = level as u8;
        effort += 1;
    }
    levels
};
