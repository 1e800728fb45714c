//! The win that a player is shown.

use jackpeak_rules::{Goal, LineTotals, Move, Position, TableKind};
use jackpeak_solver::{Budget, Solver, Verdict};

/// A player waits for this, and gets the same line on any device.
pub(crate) const fn budget(table: TableKind) -> Budget {
    match table {
        TableKind::Peaks => Budget::DEFAULT
            .with_work(200_000)
            .with_memory_bytes(1_000_000),
        TableKind::Piles => Budget::DEFAULT.with_work(20_000),
    }
}

/// The best line of the game that a short search finds, given a `win` from the same position.
/// It is never a worse one than that.
///
/// # Panics
///
/// If a move of `win` is illegal.
pub fn best_win(position: &Position, win: Vec<Move>, cancelled: &dyn Fn() -> bool) -> Vec<Move> {
    let terms = position.seen().game().terms();
    let worth: fn(LineTotals) -> i64 = match terms.best_line {
        Goal::Shortest => |totals| -i64::from(totals.move_count),
        Goal::Points => |totals| totals.points.unwrap_or(0).into(),
        // One win is as good as another.
        Goal::Win | Goal::Best | Goal::WinAnd(_) => return win,
    };
    let worth = |moves| worth(LineTotals::of(position, moves).expect("the moves are legal"));
    let found = Solver::new(budget(terms.table)).solve(position, terms.best_line, cancelled);
    match found.verdict == Verdict::Winnable && worth(&found.moves) > worth(&win) {
        true => found.moves,
        false => win,
    }
}
