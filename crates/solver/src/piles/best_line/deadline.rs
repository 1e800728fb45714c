//! The aim of having given cards up by a given move, and then winning.
//!
//! The sweep covers only the moves up to that moment, and its cost is their number. Wherever the cards
//! are up in time, the search for a win takes over. The moves that a step has put off can still be
//! made then, so no win is missed.

use jackpeak_rules::{Move, Position};

use super::{
    aim::{Aim, Cost, Ending, Leg, RANK_UNIT},
    board::Board,
    floor,
    spell::spell,
    steps::Play,
    table::Table,
    ups::Ups,
};
use crate::{
    effort::{Effort, Stop},
    piles::{
        cards::{self, Cards, index},
        script::Script,
        verdict::win_within,
    },
    solution::Verdict,
};

pub(super) struct UpBy<'a> {
    pub(super) position: &'a Position,
    pub(super) board: &'a Board,
    /// The given cards, with the lower ones of their suits.
    pub(super) wanted: Cards,
    /// The memory of each search for a win.
    pub(super) memory_bytes: usize,
    pub(super) win: Option<Vec<Move>>,
}

impl Aim for UpBy<'_> {
    fn step_cost(&self, from: &Table, plays: &[Play], to: &Table) -> Cost {
        let extra: Cost = plays.iter().map(Play::extra_moves).sum();
        extra + Cost::from(cards::count(to.foundations))
            - Cost::from(cards::count(from.foundations))
    }

    /// A move for each card that is wanted or lies over one, another for each of the first that is a
    /// blocker, and the draws to the last.
    fn quick_floor(&self, table: &Table) -> Cost {
        let (board, wanted) = (self.board, self.wanted & !table.foundations);
        let dealt_over = cards::each(wanted).fold(0, |over, card| over | board.above[index(card)]);
        let to_move = wanted | dealt_over & !table.released() | table.seated_on(wanted);
        let to_move_twice = wanted & board.blockers & !table.released();
        let last = cards::each(wanted & table.talon_cards(board))
            .map(|card| table.nth(card, board))
            .max();
        let draws = board.draws_for(last.unwrap_or(0).saturating_sub(table.waste));
        Cost::from(cards::count(to_move) + cards::count(to_move_twice) + draws)
    }

    fn may_end(&self, table: &Table, _: Cost, _: Cost) -> bool {
        !floor::is_lost(table, self.board)
    }

    fn rank(&mut self, table: &Table, spent: Cost) -> i32 {
        (i32::from(spent) + 2 * i32::from(self.quick_floor(table))) * RANK_UNIT
    }

    fn ending(&self, _: &Table, ups: &Ups) -> Option<Ending> {
        (self.wanted & !ups.after.foundations == 0).then(|| {
            let ups = ups.to_raise(self.wanted);
            Ending {
                ups,
                cost: cards::count(ups).into(),
            }
        })
    }

    fn take(&mut self, legs: &[Leg], ending: Ending, effort: &mut Effort) -> Result<bool, Stop> {
        let mut script = Script::new(self.position);
        spell(self.position, legs, ending, false)
            .into_iter()
            .for_each(|mv| script.play(mv));
        let rest = effort.part(self.memory_bytes, |effort| {
            win_within(&script.position, script.seen(), None, effort)
        });
        match rest.verdict {
            Verdict::Winnable => {
                self.win = Some([script.moves, rest.moves].concat());
                Err(Stop::Settled)
            }
            Verdict::Unwinnable => Ok(false),
            Verdict::Unknown => Err(Stop::GaveUp),
        }
    }
}
