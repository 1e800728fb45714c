//! The aim of the fewest moves. Its cost leaves out the move that takes each card up for good.

use jackpeak_rules::{Move, Position};

use super::{
    aim::{Aim, Cost, Ending, Leg, RANK_UNIT},
    board::Board,
    floor, guess,
    spell::spell,
    steps::Play,
    table::Table,
    ups::Ups,
};
use crate::{
    effort::{Effort, Stop},
    piles::cards::DECK,
};

pub(super) struct FewestMoves<'a> {
    pub(super) position: &'a Position,
    pub(super) board: &'a Board,
    /// The best win so far.
    pub(super) line: Vec<Move>,
}

impl FewestMoves<'_> {
    /// The cost of the best win so far.
    pub(super) fn cost(&self) -> Cost {
        let ups = self.position.seen().game().all_cards() - self.position.seen().cards();
        self.line.iter().filter(|mv| mv.counts()).count() as Cost - Cost::from(ups)
    }
}

impl Aim for FewestMoves<'_> {
    fn ups_are_free(&self) -> bool {
        true
    }

    fn step_cost(&self, _: &Table, plays: &[Play], _: &Table) -> Cost {
        plays.iter().map(Play::extra_moves).sum()
    }

    fn quick_floor(&self, table: &Table) -> Cost {
        floor::quick(table, self.board).into()
    }

    fn may_end(&self, table: &Table, _: Cost, room: Cost) -> bool {
        floor::fits(table, self.board, room)
    }

    fn rank(&mut self, table: &Table, spent: Cost) -> i32 {
        i32::from(spent) * RANK_UNIT + guess::moves_left(table, self.board)
    }

    fn ending(&self, table: &Table, ups: &Ups) -> Option<Ending> {
        let ending = Ending {
            ups: DECK & !table.foundations,
            cost: 0,
        };
        (ups.after.foundations == DECK).then_some(ending)
    }

    fn take(&mut self, legs: &[Leg], ending: Ending, _: &mut Effort) -> Result<bool, Stop> {
        self.line = spell(self.position, legs, ending, true);
        Ok(true)
    }
}
