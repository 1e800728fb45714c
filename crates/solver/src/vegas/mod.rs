//! The Vegas solver: a search over packed states, whose best line is then spelled out.

mod cards;
mod layout;
mod line;
mod outlook;
mod search;
mod state;
#[cfg(test)]
mod tests;

use jackpeak_rules::{Move, Position, vegas::Seen};

pub(crate) use self::layout::Sight;
use self::{layout::Layout, line::Line};
use crate::{
    Goal,
    effort::{Effort, Score},
};

pub(crate) fn solve(
    position: &Position,
    seen: &Seen,
    sight: Sight,
    goal: Goal,
    effort: Effort,
) -> (Score, Vec<Move>) {
    let (layout, start) = Layout::new(position, seen, sight);
    let (score, steps) = search::run(&layout, start, goal, effort);
    let line = Line {
        steps,
        start,
        layout: &layout,
        score: score.reached,
    };
    (score, line.into_moves(position, sight))
}
