//! The aim of the most points in Klondike.
//!
//! Every win earns the same for its flips and its cards up. Wins differ in the points that they
//! forgo: 5 for each card that goes straight up from the waste, 5 for each that comes down and goes
//! up again, and what turnovers take. That is the cost, with the moves to break ties.
//!
//! Points never fall below 0, so a player who has none can bring cards down for nothing and earn
//! them again. The search does not look for that, so it proves nothing.

use jackpeak_rules::{
    Draw, Move, Position,
    piles::points::{FLIP, OFF_FOUNDATION, TO_FOUNDATION, WASTE_TO_TABLEAU, turnover},
};

use super::{
    aim::{Aim, Cost, Ending, Leg, RANK_UNIT},
    board::Board,
    floor, guess,
    spell::spell,
    steps::{Play, Source, To},
    table::{Table, Trip},
    ups::Ups,
};
use crate::{
    effort::{Effort, Stop},
    piles::{
        cards::{self, DECK},
        script::Script,
    },
};

/// The cost of a point. That of a move is 1, and no line has enough of them to outweigh 5 points.
const POINT: Cost = 60;
/// In a rank, 5 points weigh as much as this many moves. More would fill a layer with tables that
/// have forgone little, and cannot be won.
const MOVES_FOR_FIVE_POINTS: i32 = 3;

pub(super) struct MostPoints<'a> {
    position: &'a Position,
    board: &'a Board,
    draw: Draw,
    turnovers_before: u32,
    must_win: bool,
    /// The points of a win that forgoes none.
    all_points: u16,
    /// No line ends with more points. One that falls to 0 can at most earn every card anew.
    pub(super) ceiling: u16,
    /// The best line so far.
    pub(super) line: Vec<Move>,
}

/// The most that the rest of a line earns, if it brings no card down.
fn to_earn(table: &Table, board: &Board) -> u16 {
    let face_down = DECK & !(table.released() | table.roots | board.layout.talon_from[0]);
    u16::from(cards::count(DECK & !table.foundations)) * TO_FOUNDATION.unsigned_abs()
        + u16::from(cards::count(face_down)) * FLIP.unsigned_abs()
        + u16::from(table.waste + table.stock) * WASTE_TO_TABLEAU.unsigned_abs()
}

impl<'a> MostPoints<'a> {
    pub(super) fn new(
        position: &'a Position,
        (board, start): &'a (Board, Table),
        must_win: bool,
        line: Vec<Move>,
    ) -> Self {
        let mut flipped = Script::new(position);
        flipped.flip_all();
        let seen = flipped.seen();
        let all_points = seen.points().unwrap_or(0) + to_earn(start, board);
        let (earned, up) = (
            position.seen().points().unwrap_or(0) as u16,
            u16::from(position.seen().cards()),
        );
        Self {
            position,
            board,
            draw: seen.game().terms().draw,
            turnovers_before: seen.turnovers(),
            must_win,
            all_points,
            ceiling: all_points.max(all_points - earned + up * TO_FOUNDATION.unsigned_abs()),
            line,
        }
    }

    /// The cost that a line must be below to have at least these points.
    pub(super) fn limit_for(&self, points: u16) -> Cost {
        (self.all_points.saturating_sub(points) + 5).saturating_mul(POINT)
    }

    /// The points that a turnover takes from a table that was reached for `spent`.
    fn turnover_loss(&self, table: &Table, spent: Cost) -> u16 {
        let forgone = spent / (5 * POINT) * 5;
        let points = self
            .all_points
            .saturating_sub(to_earn(table, self.board) + forgone);
        let turnovers = (self.turnovers_before).saturating_add(u32::from(table.turnovers) + 1);
        points.min(turnover(self.draw, turnovers).unsigned_abs())
    }

    /// The cost of a turnover that a win cannot do without. To make it later costs no less.
    fn loss_to_come(&self, table: &Table, spent: Cost) -> Cost {
        match self.turnover_loss(table, spent) {
            loss if loss > 0 && self.must_win && floor::buried(table, self.board) != 0 => {
                loss * POINT
            }
            _ => 0,
        }
    }
}

impl Aim for MostPoints<'_> {
    fn counts_flips(&self) -> bool {
        !self.must_win
    }

    fn counts_turnovers(&self) -> bool {
        self.draw == Draw::Three
    }

    fn trip_cost(&self, table: &Table, spent: Cost, trip: Trip) -> Cost {
        let loss = if trip.turns_over {
            self.turnover_loss(table, spent)
        } else {
            0
        };
        loss * POINT + Cost::from(trip.draws)
    }

    fn step_cost(&self, _: &Table, plays: &[Play], _: &Table) -> Cost {
        let cost = |play: &Play| match (play.from, play.to) {
            (_, To::Foundation) => WASTE_TO_TABLEAU.unsigned_abs() * POINT,
            (Source::Foundation, _) => (OFF_FOUNDATION + TO_FOUNDATION).unsigned_abs() * POINT + 2,
            _ => 1,
        };
        plays.iter().map(cost).sum()
    }

    fn quick_floor(&self, _: &Table) -> Cost {
        0
    }

    fn may_end(&self, table: &Table, spent: Cost, room: Cost) -> bool {
        !self.must_win
            || !floor::is_lost(table, self.board) && self.loss_to_come(table, spent) <= room
    }

    fn rank(&mut self, table: &Table, spent: Cost) -> i32 {
        let forgone = i32::from((spent + self.loss_to_come(table, spent)) / (5 * POINT));
        let moves = i32::from(spent % (5 * POINT));
        forgone * MOVES_FOR_FIVE_POINTS * RANK_UNIT
            + moves * RANK_UNIT / 4
            + guess::moves_left(table, self.board)
    }

    fn ending(&self, table: &Table, ups: &Ups) -> Option<Ending> {
        let ending = Ending {
            ups: ups.after.foundations & !table.foundations,
            cost: to_earn(&ups.after, self.board) * POINT,
        };
        (!self.must_win || ups.after.foundations == DECK).then_some(ending)
    }

    fn take(&mut self, legs: &[Leg], ending: Ending, _: &mut Effort) -> Result<bool, Stop> {
        self.line = spell(self.position, legs, ending, false);
        Ok(true)
    }
}
