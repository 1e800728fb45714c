//! What is still possible from every shape, worked out from the emptiest shapes up.

use std::array::from_fn;

use jackpeak_rules::peaks::PLACES;
use wide::u8x16;

use super::{
    problem::{RANKS, Start, neighbours},
    shapes::{EXITS, SHAPES},
};
use crate::effort::{Effort, Stop};

/// The lane that follows those of the ranks.
const DRAW: usize = RANKS;

/// What is possible from one shape. Each field has a lane for each rank on the waste, and one for
/// drawing first.
#[derive(Clone, Copy, Default)]
pub(super) struct Prospect {
    /// The first time that is too late to win.
    deadlines: u8x16,
    /// The most cards by which a run could go on. In the lane for drawing, the longest run that
    /// could be made from this shape or any after it, with any card to start on.
    runs: u8x16,
}

impl Prospect {
    pub(super) fn can_win(&self, waste: usize, time: u8) -> bool {
        time < self.deadlines.as_array()[waste]
    }

    /// The first time at which it is too late to draw and then win.
    pub(super) fn draw_deadline(&self) -> u8 {
        self.deadlines.as_array()[DRAW]
    }

    /// The most cards that can be taken with no draw.
    pub(super) fn run_on(&self, waste: usize) -> u8 {
        self.runs.as_array()[waste]
    }

    /// No later run is longer.
    pub(super) fn longest_run(&self) -> u8 {
        self.runs.as_array()[DRAW]
    }

    /// Leaves only the end of the stock to stop a line.
    pub(super) fn lift_deadlines(&mut self, stock: u8) {
        self.deadlines = lanes(|lane| if lane == DRAW { stock } else { u8::MAX });
    }
}

/// The prospects of the shapes numbered up to `first`, which is that of the start.
pub(super) fn sweep(
    start: &Start,
    first: usize,
    effort: &mut Effort,
) -> Result<Vec<Prospect>, Stop> {
    let (shapes, exits) = (&SHAPES.all[..=first], &*EXITS);
    let before_taking: Vec<_> = (0..RANKS).map(|rank| before_taking(start, rank)).collect();
    let draw_lane = lanes(|lane| if lane == DRAW { u8::MAX } else { 0 });
    let mut all = vec![Prospect::default(); shapes.len()];
    all[0].deadlines = u8x16::splat(start.stock.len() as u8 + 1);
    for at in (1..shapes.len()).filter(|&at| shapes[at] & !start.shape == 0) {
        effort.spend()?;
        let mut best = Prospect::default();
        for exit in exits.from(at) {
            let (rank, after) = (
                start.ranks[usize::from(exit.place)],
                &all[usize::from(exit.to)],
            );
            let before = |lanes: &u8x16| &before_taking[rank][usize::from(lanes.as_array()[rank])];
            best.deadlines = best.deadlines.max(before(&after.deadlines).deadlines);
            best.runs = (best.runs.max(before(&after.runs).runs)).max(after.runs & draw_lane);
        }
        all[at] = best;
    }
    Ok(all)
}

fn lanes(of: impl Fn(usize) -> u8) -> u8x16 {
    u8x16::from_array(from_fn(of))
}

/// What taking a card of this rank makes possible, for each deadline or run that may follow it.
fn before_taking(start: &Start, rank: usize) -> [Prospect; PLACES] {
    let wastes = neighbours(rank);
    let on_wastes = lanes(|lane| if wastes.contains(&lane) { u8::MAX } else { 0 });
    let with_draw = on_wastes | lanes(|lane| if lane == DRAW { u8::MAX } else { 0 });
    let mut by_drawing = 0;
    from_fn(|after| {
        // The last card that can be drawn in time for this deadline.
        let drawn = after.checked_sub(2).and_then(|time| start.stock.get(time));
        if drawn.is_some_and(|drawn| wastes.contains(drawn)) {
            by_drawing = after as u8 - 1;
        }
        Prospect {
            deadlines: (u8x16::splat(after as u8) & on_wastes).max(u8x16::splat(by_drawing)),
            runs: u8x16::splat(after as u8 + 1) & with_draw,
        }
    })
}
