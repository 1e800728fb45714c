//! With every card known, the solver's line.
//!
//! Two searches of one game may find lines that undo each other, or the second may find none. So the
//! line in hand is given up only for a better one.

use jackpeak_rules::{Aim, BestWin, Challenge, Goal, LineTotals, Move, Position};
use jackpeak_solver::{Budget, Solver};

use super::{Pursuit, Sureness};
use crate::{best_win, win_with};

/// For any win, when the search for a good one has found none.
pub(crate) const BUDGET: Budget = Budget::DEFAULT.with_work(100_000);

/// A line that wins a game that is not won yet, if one is found.
pub(super) fn line(
    pursuit: &Pursuit,
    cancelled: &dyn Fn() -> bool,
) -> Option<(Vec<Move>, Sureness)> {
    let trial = pursuit.trial(0);
    let (position, held) = (&trial.position, &pursuit.progress.line);
    let budget = best_win::budget(position.seen().game().terms().table);
    let meeting = |challenge: Challenge, budget| {
        let held = challenge.is_met(position, held).then(|| held.clone());
        held.or_else(|| win_with(position, challenge, budget, cancelled))
    };
    let any_win = || meeting(Challenge::JustWin {}, BUDGET);
    let Aim::Best(best) = pursuit.aim else {
        return match meeting(trial.challenge, budget) {
            Some(line) => Some((line, Sureness::GoalProved)),
            None => Some((any_win()?, Sureness::NoLineFound)),
        };
    };
    let goal = match best {
        BestWin::FewestMoves {} => Goal::Shortest,
        BestWin::MostPoints {} => Goal::Points,
    };
    let found = Solver::new(budget).solve(position, goal, cancelled);
    let line = match (any_win(), merit(position, &found.moves, best)) {
        (Some(win), other) if merit(position, &win, best) >= other => win,
        (_, other) => other.map(|_| found.moves)?,
    };
    Some(match found.exact {
        true => (line, Sureness::GoalProved),
        false => (line, Sureness::WinProved),
    })
}

/// Greater for the better win, and `None` for a line that is no win.
fn merit(position: &Position, line: &[Move], best: BestWin) -> Option<i64> {
    let totals = LineTotals::of(position, line).ok()?;
    (totals.cards == position.seen().game().all_cards()).then(|| match best {
        BestWin::FewestMoves {} => -i64::from(totals.move_count),
        BestWin::MostPoints {} => totals.points.unwrap_or(0).into(),
    })
}
