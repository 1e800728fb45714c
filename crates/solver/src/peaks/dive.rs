//! A short depth-first search, which is the quickest way to win an easy deal. It skips lines that
//! look poor, so it proves nothing by failing.

use super::{
    problem::{BestLine, RANKS, Start, Take},
    shapes::{self, Shape},
};
use crate::effort::{Effort, Stop};

/// Past this much work a sweep is likely to be quicker.
const PATIENCE: u64 = 2000;
/// Stands in the table for the rank of a waste card that a draw is about to cover.
const ANY_RANK: usize = RANKS;

pub(super) fn search(start: &Start, best: &mut BestLine, effort: &mut Effort) -> Result<(), Stop> {
    effort.forget_visits();
    let mut dive = Dive {
        start,
        follows: start.follows(),
        line: Vec::new(),
        best,
        effort,
    };
    dive.explore(start.shape, start.waste, 0)
}

struct Dive<'a, 'e> {
    start: &'a Start,
    follows: [Shape; RANKS],
    line: Vec<Take>,
    best: &'a mut BestLine,
    effort: &'a mut Effort<'e>,
}

impl Dive<'_, '_> {
    fn explore(&mut self, shape: Shape, waste: usize, time: u8) -> Result<(), Stop> {
        if shapes::cleared(shape) > self.best.bounds.reached {
            self.best.line.clone_from(&self.line);
            self.best.bounds.raise(shapes::cleared(shape))?;
        }
        if self.effort.spent() > PATIENCE {
            return Err(Stop::GaveUp);
        }
        // Few lines that fall behind 1.4 cards a draw go on to win.
        let draws_left = self.start.stock.len() as u32 - u32::from(time);
        if shape.count_ones() * 5 > draws_left * 7 + 10 {
            return Ok(());
        }
        let key = |rank: usize| u64::from(shape) << 4 | rank as u64;
        let open = shapes::open(shape);
        let mut tried = open & self.follows[waste];
        if tried != 0 && self.effort.visit(key(waste), time)? <= time {
            return Ok(());
        }
        self.take_each(tried, shape, time)?;

        // An earlier visit has tried every draw from its own time on.
        let until = self.effort.visit(key(ANY_RANK), time)?;
        for time in time..until.min(self.start.stock.len() as u8) {
            // Taking the same card at a later time is no better.
            let takes = open & self.follows[self.start.stock[usize::from(time)]] & !tried;
            tried |= takes;
            self.take_each(takes, shape, time + 1)?;
        }
        Ok(())
    }

    fn take_each(&mut self, takes: Shape, shape: Shape, time: u8) -> Result<(), Stop> {
        for place in shapes::each(takes) {
            self.line.push(Take { time, place });
            self.explore(shape ^ 1 << place, self.start.ranks[place], time)?;
            self.line.pop();
        }
        Ok(())
    }
}
