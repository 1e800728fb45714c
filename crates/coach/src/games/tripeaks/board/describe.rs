//! The features of a TriPeaks board.
//!
//! There is a view from each rank, of the ranks around it, since the ranks form a ring and none
//! is special; and one view of the whole table from the rank on the waste.

use jackpeak_rules::peaks::PLACES;

use super::packed::{SIDES, TriPeaks};
use crate::engine::{
    bits,
    features::{Family, Features},
};

/// The number of ways that a peak's six upper places can be filled, as a bit mask.
const TOPS: usize = 64;
/// The number of values of a rank's open cards (0 to 3 or more) with its unseen ones (0 to 4).
const COUNTS: usize = 4 * 5;
/// The number of values of [`duty`].
const DUTIES: usize = 4 * 10;

// Common to the views, for each kind.
const RACE: Family<3> = Family::first([2, 24, 15]);
const PROGRESS: Family<3> = RACE.then([2, 19, 11]);
const TURNING: Family<3> = PROGRESS.then([2, 3, 8]);
// From a rank.
const NEAR: Family<2> = TURNING.then([5, COUNTS]);
const PATTERN: Family<2> = NEAR.then([128, 4]);
const FROM_WASTE: Family<2> = PATTERN.then([14, 3]);
const OPEN_CARD: Family<2> = FROM_WASTE.then([DUTIES, 5]);
const SUPPLY: Family<4> = OPEN_CARD.then([3, 8, 4, 6]);
const BESIDE: Family<2> = SUPPLY.then([2, DUTIES]);
const PARTNER: Family<2> = BESIDE.then([13, 3]);
// From the waste.
const PEAK: Family<3> = PARTNER.then([2, TOPS, 16]);
const AROUND: Family<3> = PEAK.then([3, 7, COUNTS]);
const REACH: Family<3> = AROUND.then([13, 5, 2]);
// Common to the views again.
const RUN: Family<3> = REACH.then([2, 16, 2]);

pub(super) const FEATURES: usize = RUN.end();

/// A place's row, from 0 at the top.
fn row(place: usize) -> usize {
    usize::from(place >= 3) + usize::from(place >= 9) + usize::from(place >= 18)
}

/// What taking an open card does: its row, and for each card under it whether the other card on
/// that one is gone, open or face down.
fn duty(left: u32, open: u32, place: usize) -> usize {
    let [a, b] = SIDES[place].map(|(_, other)| {
        let is = |places: u32| usize::from(other & places != 0);
        is(!0) + is(left) + is(left & !open)
    });
    row(place) * 10 + a.max(b) * (a.max(b) + 1) / 2 + a.min(b)
}

pub(super) fn describe(board: &TriPeaks, [ranks, table]: &mut Features) {
    ranks.reset(13);
    table.reset(1);
    let stock = usize::from(board.stock);
    let turning = board.turning() as usize;
    let waste = board.waste.map(usize::from);

    // The ring of ranks is unrolled, so that neighbours need no division.
    let (mut counts, mut rank_at) = ([0; 39], [0; PLACES]);
    let (mut open, mut ring, mut open_cards) = (0, 0_u64, 0);
    for (rank, &places) in board.open.iter().enumerate() {
        let mut here = 0;
        for place in bits(places.into()) {
            rank_at[place] = rank;
            here += 1;
        }
        let count = here.min(3) * 5 + usize::from(board.unseen[rank]);
        (counts[rank], counts[rank + 13], counts[rank + 26]) = (count, count, count);
        open |= places;
        open_cards += here;
        ring |= (u64::from(here > 0) * (1 | 1 << 13 | 1 << 26)) << rank;
    }
    let apart = |from: usize, to: usize| if to < from { to + 13 - from } else { to - from };
    // The unseen cards on which a card of this rank can be played.
    let outs = |rank: usize| counts[rank + 12] % 5 + counts[rank + 14] % 5;

    for (rank, view) in ranks.views.iter_mut().enumerate() {
        for offset in 0..5 {
            view.push(NEAR.at([offset, counts[rank + 11 + offset]]));
        }
        if counts[rank] >= 5 {
            let on_waste = waste.is_some_and(|waste| matches!(apart(waste, rank), 1 | 12));
            let ways = counts[rank + 12] / 5 + counts[rank + 14] / 5 + usize::from(on_waste);
            view.push(SUPPLY.at([counts[rank] / 5 - 1, outs(rank), ways, stock / 3]));
        }
        let pattern = (ring >> (rank + 10) & 127) as usize;
        view.push(PATTERN.at([pattern, board.unseen[rank].into()]));
        view.push(FROM_WASTE.at([waste.map_or(13, |waste| apart(waste, rank)), turning]));
    }
    let whole = &mut table.views[0];
    for place in bits(open.into()) {
        let rank = rank_at[place];
        let view = &mut ranks.views[rank];
        let duty = duty(board.left, open, place);
        view.push(OPEN_CARD.at([duty, outs(rank).div_ceil(2)]));
        for (_, other) in SIDES[place].into_iter().filter(|side| side.1 & open != 0) {
            let other_rank = rank_at[other.trailing_zeros() as usize];
            view.push(PARTNER.at([apart(rank, other_rank), row(place) - 1]));
        }
        for (side, beside) in [apart(1, rank), apart(12, rank)].into_iter().enumerate() {
            ranks.views[beside].push(BESIDE.at([side, duty]));
        }
        let ways = counts[rank + 12] / 5 + counts[rank + 14] / 5;
        whole.push(REACH.at([outs(rank) + 4 * ways.min(1), row(place), ways / 2]));
    }

    for peak in 0..3 {
        let part = |first: usize, places: usize| board.left as usize >> first & ((1 << places) - 1);
        let top = part(peak, 1) | part(3 + 2 * peak, 2) << 1 | part(9 + 3 * peak, 3) << 3;
        whole.push(PEAK.at([peak % 2, top, part(18 + 3 * peak, 4)]));
    }
    if let Some(waste) = waste {
        for offset in 0..7 {
            whole.push(AROUND.at([turning, offset, counts[waste + 10 + offset]]));
        }
    }

    let left = board.left.count_ones() as usize;
    for (index, kind) in [ranks, table].into_iter().enumerate() {
        kind.common.extend([
            RACE.at([index, stock, if left < 6 { left - 1 } else { left / 2 + 2 }]),
            PROGRESS.at([index, left - open_cards, open_cards]),
            TURNING.at([index, turning, stock / 3]),
            RUN.at([index, board.run.into(), turning / 2]),
        ]);
    }
}
