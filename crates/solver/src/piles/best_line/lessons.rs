//! What `examples/train.rs` fits the [guess](super::guess) to.

use jackpeak_rules::{Position, Seen};

pub use super::guess::{FEATURES, Features, STAGES};
use super::{
    aim::{Aim, Cost, Ending, Leg},
    guess,
    memory::Memory,
    shortest::FewestMoves,
    steps::Play,
    sweep::Sweeps,
    table::Table,
    ups::Ups,
};
use crate::{
    effort::{Effort, Stop},
    piles::cards,
    visited::Visited,
};

/// A cost that few wins need.
const LONG_LINE: Cost = 110;

/// A table's cost so far, and its features.
pub type Sample = (u16, Features);

/// A table of the shortest line found, and others of its layer that it should be ranked ahead of.
pub struct Lesson {
    /// Which weights rank the layer.
    pub stage: usize,
    /// The table of the line.
    pub best: Sample,
    /// The others.
    pub rivals: Vec<Sample>,
}

/// Searches as for the fewest moves, and keeps the line and the tables that were ranked.
struct Watched<'a> {
    aim: FewestMoves<'a>,
    line: Vec<(Table, Cost)>,
    ranked: Vec<(Table, Cost)>,
}

/// The lessons of a Klondike position, from sweeps of these widths. The last gives the rivals.
pub fn of(position: &Position, widths: &[usize]) -> Vec<Lesson> {
    let Seen::Piles(seen) = position.seen() else {
        return Vec::new();
    };
    let start @ (board, _) = &Table::of(position, seen);
    let aim = FewestMoves {
        position,
        board,
        line: Vec::new(),
    };
    let mut watched = Watched {
        aim,
        line: Vec::new(),
        ranked: Vec::new(),
    };
    let (memory, mut visited) = (Memory::new(usize::MAX), Visited::new(0));
    let mut effort = Effort::new(u64::MAX, &mut visited, &|| false);
    for width in widths {
        watched.ranked.clear();
        let _ = Sweeps::new(start, &mut watched, LONG_LINE, &mut effort, &memory).run(&[*width]);
    }

    let sample = |&(table, cost): &(Table, Cost)| (cost, guess::features(&table, board));
    let lesson = |best: &(Table, Cost)| {
        let layer = |table: &Table| cards::count(table.released());
        let rivals = watched
            .ranked
            .iter()
            .filter(|(table, _)| layer(table) == layer(&best.0));
        Lesson {
            stage: guess::stage(&best.0, board),
            best: sample(best),
            rivals: rivals.map(sample).collect(),
        }
    };
    watched.line.iter().map(lesson).collect()
}

impl Aim for Watched<'_> {
    fn ups_are_free(&self) -> bool {
        self.aim.ups_are_free()
    }

    fn step_cost(&self, from: &Table, plays: &[Play], to: &Table) -> Cost {
        self.aim.step_cost(from, plays, to)
    }

    fn quick_floor(&self, table: &Table) -> Cost {
        self.aim.quick_floor(table)
    }

    fn may_end(&self, table: &Table, spent: Cost, room: Cost) -> bool {
        self.aim.may_end(table, spent, room)
    }

    fn rank(&mut self, table: &Table, spent: Cost) -> i32 {
        self.ranked.push((*table, spent));
        self.aim.rank(table, spent)
    }

    fn ending(&self, table: &Table, ups: &Ups) -> Option<Ending> {
        self.aim.ending(table, ups)
    }

    fn take(&mut self, legs: &[Leg], _: Ending, _: &mut Effort) -> Result<bool, Stop> {
        let cost = |line: &[(Table, Cost)]| line.last().map_or(Cost::MAX, |&(_, cost)| cost);
        let line: Vec<_> = legs.iter().map(|leg| (leg.table, leg.cost)).collect();
        if cost(&line) <= cost(&self.line) {
            self.line = line;
        }
        Ok(true)
    }
}
