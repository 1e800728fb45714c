//! Finds the earliest time of every shape and rank, fullest shapes first. It costs about the same
//! for any deal, and settles it.

use std::array::from_fn;

use jackpeak_rules::peaks::PLACES;
use wide::u8x16;

use super::{
    problem::{BestLine, RANKS, Start, Take, neighbours},
    shapes::{self, SHAPES, Way},
};
use crate::effort::{Effort, Stop};

/// A time for each rank, padded to a size that any processor handles in one instruction. The site's
/// build is tuned for size, and would not find those instructions for a plain array.
type Times = u8x16;

const NEVER: u8 = u8::MAX;
const NO_TIMES: Times = Times::from_array([NEVER; 16]);

pub(super) fn search(start: &Start, best: &mut BestLine, effort: &mut Effort) -> Result<(), Stop> {
    let shapes = &*SHAPES;
    let first = shapes.number(start.shape);
    effort.afford((first + 1) * size_of::<Times>())?;
    let mut sweep = Sweep::new(start, first);

    let (mut last, mut cleared) = (first, best.bounds.reached);
    for at in (0..first).rev() {
        if sweep.arrive(at, sweep.arrivals(shapes.ways_to(at))) {
            effort.spend()?;
            if shapes::cleared(shapes.all[at]) > cleared {
                (last, cleared) = (at, shapes::cleared(shapes.all[at]));
            }
        }
    }
    if last != first {
        best.line = sweep.line(first, last);
        best.bounds.raise(cleared)?;
    }
    Ok(())
}

/// Zero for one rank, and never for the others.
fn only(rank: usize) -> Times {
    Times::from_array(from_fn(|other| if other == rank { 0 } else { NEVER }))
}

struct Sweep<'a> {
    start: &'a Start,
    /// For each shape, the earliest time at which each rank could be taken from it.
    takes: Vec<Times>,
    /// From each time on, the next time at which a draw lets each rank be taken.
    draws: Vec<Times>,
    /// [`only`] the rank at each place.
    masks: [Times; PLACES],
}

impl<'a> Sweep<'a> {
    fn new(start: &'a Start, first: usize) -> Self {
        let mut draws = vec![NO_TIMES; start.stock.len() + 1];
        for (time, &drawn) in start.stock.iter().enumerate().rev() {
            draws[time] = draws[time + 1];
            for rank in neighbours(drawn) {
                draws[time].as_mut_array()[rank] = time as u8 + 1;
            }
        }
        let mut sweep = Self {
            start,
            takes: vec![NO_TIMES; first + 1],
            draws,
            masks: start.ranks.map(only),
        };
        sweep.arrive(first, only(start.waste));
        sweep
    }

    /// The earliest time at which one of these ways leaves each rank on the waste.
    #[inline]
    fn arrivals(&self, ways: &[Way]) -> Times {
        ways.iter().fold(NO_TIMES, |times, way| {
            let takes = self.takes.get(usize::from(way.from)).unwrap_or(&NO_TIMES);
            times.min(*takes | self.masks[usize::from(way.place)])
        })
    }

    /// Works out what can be taken from a shape, and says whether the shape is ever reached.
    #[inline]
    fn arrive(&mut self, at: usize, arrivals: Times) -> bool {
        let earliest = arrivals.reduce_min();
        let Some(&by_drawing) = self.draws.get(usize::from(earliest)) else {
            return false;
        };
        let ranks = u128::from_le_bytes(arrivals.to_array()) & ((1 << (8 * RANKS)) - 1);
        let turned = |by: usize| {
            Times::from_array((ranks << (8 * by) | ranks >> (8 * (RANKS - by))).to_le_bytes())
        };
        self.takes[at] = by_drawing.min(turned(1)).min(turned(RANKS - 1));
        true
    }

    /// Walks back from the last shape, each time by the earliest way that allows the take after it.
    fn line(&self, first: usize, mut at: usize) -> Vec<Take> {
        let mut line: Vec<Take> = Vec::new();
        while at != first {
            let takes = SHAPES.ways_to(at).iter().map(|way| {
                let place = usize::from(way.place);
                let time = self.arrivals(&[*way]).to_array()[self.start.ranks[place]];
                (usize::from(way.from), Take { time, place })
            });
            let runs_on = |take: &Take| {
                line.last().is_some_and(|next| {
                    let wastes = neighbours(self.start.ranks[next.place]);
                    take.time == next.time && wastes.contains(&self.start.ranks[take.place])
                })
            };
            let chosen = takes.min_by_key(|(_, take)| (!runs_on(take), take.time));
            let (from, take) = chosen.expect("the shape was reached");
            line.push(take);
            at = from;
        }
        line.reverse();
        line
    }
}
