//! The moves that finish a certain win. Where moves earn points, it ends with no fewer than the greedy
//! player would: it makes that player's moves while some card is unseen and they are proved to win,
//! and then the better of those and the solver's.

use jackpeak_rules::{LineTotals, Move, Seen, piles};
use jackpeak_solver::{Goal, Solver, Verdict};

use crate::{
    certainty::{certain_line, holds_after, up_to_a_turn},
    games::piles::greedy,
    sequel::until_a_card_turns,
};

/// The moves up to the win or to the next card turned, or none if the win is not proved certain.
pub(super) fn finish(
    table: &piles::Seen,
    solver: &mut Solver,
    cancelled: &dyn Fn() -> bool,
) -> Vec<Move> {
    let proved = certain_line(table, solver, cancelled);
    if proved.is_empty() || table.points().is_none() {
        return proved;
    }
    let seen = Seen::Piles(table.clone());
    let (plain, turned) = until_a_card_turns(&seen, greedy::player(), usize::MAX);
    if turned > 0 && holds_after(table, &plain, solver, cancelled) {
        return plain;
    }
    let position = seen.guess();
    let richest = solver.solve(&position, Goal::Points, cancelled);
    let richest = (richest.verdict == Verdict::Winnable).then_some(richest.moves);
    if !seen.unseen().is_empty() {
        let richest = richest.map(|line| up_to_a_turn(&seen, line));
        let is_sound = |line: &Vec<Move>| holds_after(table, line, solver, cancelled);
        return richest.filter(is_sound).unwrap_or(proved);
    }
    let merit = |line: &Vec<Move>| {
        let totals = LineTotals::of(&position, line).expect("the moves are legal");
        (totals.cards, totals.points, -i64::from(totals.move_count))
    };
    let lines = [proved, plain].into_iter().chain(richest);
    lines.max_by_key(merit).expect("there are some")
}
