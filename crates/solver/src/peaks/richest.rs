//! A depth-first search for the line that earns most of a [`Prize`].
//!
//! Each of its rules loses nothing:
//!
//! - No card is taken past the [deadline](Prospect::can_win) for a win.
//! - A line is dropped if the prize's [ceiling](Prize::ceiling) leaves it no better than the best.
//! - Of the draws that let a card start a run, only the first is tried: the same run earns the same
//!   then, and can be followed by the same draws.
//! - What a search finds to be the most that a position can still earn holds for any later time too,
//!   since the earlier position can make the same moves.

use super::{
    prize::{Moment, Prize, Score},
    problem::{RANKS, Start, Take},
    prospects::{self, Prospect},
    shapes::{self, EXITS, Exits, SHAPES, Shape},
};
use crate::effort::{Effort, Stop};

/// Stands for the rank of a waste card that a draw is about to cover.
const ANY_RANK: usize = RANKS;
const CEILING_BITS: u32 = 14;

/// The most that a position can still earn, from some time on.
#[derive(Clone, Copy)]
struct Ceiling {
    key: u32,
    time: u8,
    score: Score,
}

pub(super) struct Richest<'a> {
    start: &'a Start,
    first: usize,
    prospects: Vec<Prospect>,
}

impl<'a> Richest<'a> {
    /// Works out the prospects of every shape.
    pub(super) fn new(start: &'a Start, effort: &mut Effort) -> Result<Self, Stop> {
        let first = SHAPES.number(start.shape);
        let ceilings = size_of::<Ceiling>() << CEILING_BITS;
        effort.afford((first + 1) * size_of::<Prospect>() + ceilings)?;
        Ok(Self {
            start,
            first,
            prospects: prospects::sweep(start, first, effort)?,
        })
    }

    pub(super) fn can_win(&self) -> bool {
        self.prospects[self.first].can_win(self.start.waste, 0)
    }

    /// The win that earns most or, if there is no win, the line that does; and whether that is
    /// proved. It is empty if none was found that earns anything.
    pub(super) fn search(mut self, prize: &Prize, effort: &mut Effort) -> (Vec<Take>, bool) {
        let (start, must_win) = (self.start, self.can_win());
        if !must_win {
            for prospect in &mut self.prospects {
                prospect.lift_deadlines(start.stock.len() as u8);
            }
        }
        let unknown = Ceiling {
            key: 0,
            time: u8::MAX,
            score: 0,
        };
        let mut search = Search {
            start,
            follows: start.follows(),
            exits: &EXITS,
            prospects: &self.prospects,
            prize,
            must_win,
            ceilings: vec![unknown; 1 << CEILING_BITS],
            line: Vec::new(),
            best: 0,
            best_line: Vec::new(),
            effort,
        };
        let now = Moment {
            shape: start.shape,
            left: shapes::left(start.shape),
            time: 0,
            run: start.runs.current,
        };
        let ended = search.explore(self.first, now, start.waste, 0);
        (search.best_line, !matches!(ended, Err(Stop::GaveUp)))
    }
}

/// Its steps are given the number of a shape, the moment, and the score so far. Each returns the
/// most that its lines could add to that score.
struct Search<'a, 'e> {
    start: &'a Start,
    follows: [Shape; RANKS],
    exits: &'a Exits,
    prospects: &'a [Prospect],
    prize: &'a Prize,
    must_win: bool,
    /// A cache, in which the latest entry takes the slot.
    ceilings: Vec<Ceiling>,
    line: Vec<Take>,
    best: Score,
    best_line: Vec<Take>,
    effort: &'a mut Effort<'e>,
}

impl Search<'_, '_> {
    fn explore(
        &mut self,
        at: usize,
        now: Moment,
        waste: usize,
        score: Score,
    ) -> Result<Score, Stop> {
        self.effort.spend()?;
        if score > self.best && (now.left == 0 || !self.must_win) {
            self.best = score;
            self.best_line.clone_from(&self.line);
            if score >= self.prize.enough() {
                return Err(Stop::Settled);
            }
        }
        if now.left == 0 {
            return Ok(0);
        }
        let by_running = self.run_on(at, now, waste, score)?;
        let by_drawing = self.draw(at, Moment { run: 0, ..now }, score)?;
        Ok(by_running.max(by_drawing))
    }

    #[inline]
    fn run_on(
        &mut self,
        at: usize,
        now: Moment,
        waste: usize,
        score: Score,
    ) -> Result<Score, Stop> {
        let prospect = &self.prospects[at];
        let run_on = prospect.run_on(waste);
        if run_on == 0 {
            return Ok(0);
        }
        let ceiling = self.prize.ceiling(now, run_on, prospect.longest_run());
        let key = key(at, waste, now.run);
        if let Some(most) = self.too_little(key, now.time, ceiling, score) {
            return Ok(most);
        }
        let takes = shapes::open(now.shape) & self.follows[waste];
        let most = self.take_each(takes, at, now, score)?;
        Ok(self.remember(key, now.time, most.min(ceiling)))
    }

    #[inline]
    fn draw(&mut self, at: usize, now: Moment, score: Score) -> Result<Score, Stop> {
        let prospect = &self.prospects[at];
        if now.time >= prospect.draw_deadline() {
            return Ok(0);
        }
        let ceiling = self.prize.ceiling(now, 0, prospect.longest_run());
        let key = key(at, ANY_RANK, 0);
        if let Some(most) = self.too_little(key, now.time, ceiling, score) {
            return Ok(most);
        }
        let (mut most, mut untried) = (0, shapes::open(now.shape));
        for time in now.time..prospect.draw_deadline() {
            let takes = untried & self.follows[self.start.stock[usize::from(time)]];
            if takes == 0 {
                continue;
            }
            if let Some(later) = self.too_little(key, time, ceiling, score) {
                most = most.max(later);
                break;
            }
            untried ^= takes;
            let time = time + 1;
            most = most.max(self.take_each(takes, at, Moment { time, ..now }, score)?);
        }
        Ok(self.remember(key, now.time, most.min(ceiling)))
    }

    #[inline]
    fn take_each(
        &mut self,
        takes: Shape,
        at: usize,
        now: Moment,
        score: Score,
    ) -> Result<Score, Stop> {
        let (mut most, time) = (0, now.time);
        for place in shapes::each(takes) {
            let (to, rank) = (self.exits.to(at, now.shape, place), self.start.ranks[place]);
            if !self.prospects[to].can_win(rank, time) {
                continue;
            }
            let after = Moment {
                shape: now.shape ^ 1 << place,
                left: now.left - 1,
                time,
                run: now.run + 1,
            };
            let gain = self.prize.gain(now, after);
            self.line.push(Take { time, place });
            most = most.max(gain + self.explore(to, after, rank, score + gain)?);
            self.line.pop();
        }
        Ok(most)
    }

    /// The most that a position can still earn, if that cannot beat the best line.
    #[inline]
    fn too_little(&self, key: u32, time: u8, ceiling: Score, score: Score) -> Option<Score> {
        let is_too_little = |most: Score| score + most <= self.best;
        if is_too_little(ceiling) {
            return Some(ceiling);
        }
        let known = self.ceilings[slot(key)];
        (known.key == key && known.time <= time && is_too_little(known.score))
            .then_some(known.score)
    }

    #[inline]
    fn remember(&mut self, key: u32, time: u8, score: Score) -> Score {
        self.ceilings[slot(key)] = Ceiling { key, time, score };
        score
    }
}

fn key(at: usize, waste: usize, run: u8) -> u32 {
    (at as u32) << 9 | (waste as u32) << 5 | u32::from(run)
}

fn slot(key: u32) -> usize {
    (key.wrapping_mul(0x9e37_79b1) >> (u32::BITS - CEILING_BITS)) as usize
}
