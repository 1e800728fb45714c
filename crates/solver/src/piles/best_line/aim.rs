//! What a [sweep](super::sweep) needs to know of its goal.

use super::{
    steps::Play,
    table::{Table, Trip},
    ups::Ups,
};
use crate::{
    effort::{Effort, Stop},
    piles::cards::Cards,
};

/// What a line has spent, in the aim's own unit. Less is better.
pub(super) type Cost = u16;

/// The parts of a [`Cost`] in which tables are ranked.
pub(super) const RANK_UNIT: i32 = 64;

/// A step of a line, and where it leads.
pub(super) struct Leg {
    pub(super) plays: Vec<Play>,
    pub(super) table: Table,
    pub(super) cost: Cost,
}

/// How a line can end, with no more steps.
#[derive(Clone, Copy)]
pub(super) struct Ending {
    /// The cards of the tableau that go up.
    pub(super) ups: Cards,
    pub(super) cost: Cost,
}

pub(super) trait Aim {
    /// Whether to send a card up early costs nothing. If so, safe cards go up at once.
    fn ups_are_free(&self) -> bool {
        false
    }

    /// Whether a line gains by turning a card that it never uses.
    fn counts_flips(&self) -> bool {
        false
    }

    /// Whether the cost of a turnover depends on how many there have been.
    fn counts_turnovers(&self) -> bool {
        false
    }

    /// The cost of a trip from a table that was reached for `spent`.
    fn trip_cost(&self, _table: &Table, _spent: Cost, trip: Trip) -> Cost {
        trip.draws.into()
    }

    /// The cost of a step between two tables, less its trip.
    fn step_cost(&self, from: &Table, plays: &[Play], to: &Table) -> Cost;

    /// A floor on the cost of the rest of a line, quick enough for every table that is met.
    fn quick_floor(&self, table: &Table) -> Cost;

    /// False if no line from a table can end for at most `room`. It may take far longer.
    fn may_end(&self, table: &Table, spent: Cost, room: Cost) -> bool;

    /// A guess at the cost of a whole line through a table, in [`RANK_UNIT`]s.
    fn rank(&mut self, table: &Table, spent: Cost) -> i32;

    fn ending(&self, table: &Table, ups: &Ups) -> Option<Ending>;

    /// Takes a line that is cheaper than any before. False if the game is lost where it ends.
    fn take(&mut self, legs: &[Leg], ending: Ending, effort: &mut Effort) -> Result<bool, Stop>;
}
