//! The best line that a player is shown.

use std::cmp::Reverse;

use jackpeak_rules::{LineTotals, Move, Position, TableKind};
use jackpeak_solver::{Budget, Solution, Solver, Verdict};

use crate::Player;

/// A player waits for this, and gets the same line on any device.
pub(crate) const fn work(table: TableKind) -> u64 {
    match table {
        TableKind::Peaks => 200_000,
        TableKind::Piles => 20_000,
    }
}

pub(crate) const fn budget(table: TableKind) -> Budget {
    let budget = Budget::DEFAULT.with_work(work(table));
    match table {
        TableKind::Peaks => budget.with_memory_bytes(1_000_000),
        TableKind::Piles => budget,
    }
}

/// The work to learn how many cards a deal can score. A result waits for its par.
pub(crate) const PAR_BUDGET: Budget = Budget::DEFAULT.with_work(200_000);

/// The best of these lines. Of equal ones, the first.
fn best_of(position: &Position, lines: impl IntoIterator<Item = Vec<Move>>) -> Vec<Move> {
    let merit = |moves: &Vec<Move>| {
        let totals = LineTotals::of(position, moves).expect("the moves are legal");
        Reverse(totals.merit(position.seen().game()))
    };
    lines.into_iter().min_by_key(merit).unwrap_or_default()
}

/// A short search for the best of the wins. `None` if one win is as good as another.
fn improve(position: &Position, cancelled: &dyn Fn() -> bool) -> Option<Solution> {
    let terms = position.seen().game().terms();
    (terms.best_line != terms.goal)
        .then(|| Solver::new(budget(terms.table)).solve(position, terms.best_line, cancelled))
}

/// The best line of the game that a short search finds, given a `win` from the same position.
/// It is never a worse one than that.
///
/// # Panics
///
/// If a move of `win` is illegal.
pub fn best_win(position: &Position, win: Vec<Move>, cancelled: &dyn Fn() -> bool) -> Vec<Move> {
    let found = improve(position, cancelled).map(|found| found.moves);
    best_of(position, [win].into_iter().chain(found))
}

/// The best that a fixed amount of work finds with every card known. It is never worse than the
/// line `played`, nor than the coach's game. `exact` says that no line does better.
///
/// # Panics
///
/// If a move of `played` is illegal.
pub fn par(position: &Position, played: Vec<Move>, cancelled: &dyn Fn() -> bool) -> Solution {
    let game = position.seen().game();
    let mut par = Solver::new(PAR_BUDGET).solve(position, game.terms().goal, cancelled);
    let mut lines = vec![std::mem::take(&mut par.moves), played];
    if par.verdict != Verdict::Unwinnable
        && let Some(found) = improve(position, cancelled)
    {
        par.exact = found.exact && found.verdict == Verdict::Winnable;
        lines.insert(0, found.moves);
    }
    if !par.exact {
        lines.push(Player::Coach.play(&mut position.clone()));
    }
    par.moves = best_of(position, lines);
    par.cards = (LineTotals::of(position, &par.moves).expect("the moves are legal")).cards;
    if par.cards == game.all_cards() {
        par.verdict = Verdict::Winnable;
    }
    par
}
