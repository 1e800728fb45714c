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
use self::{layout::Layout, line::Spelling};
use crate::{
    Goal,
    effort::{Bounds, Effort},
};

pub(crate) fn solve(
    position: &Position,
    seen: &Seen,
    sight: Sight,
    goal: Goal,
    effort: Effort,
) -> (Bounds, Vec<Move>) {
    let (layout, start) = Layout::new(position, seen, sight);
    let (bounds, plays) = search::run(&layout, start, goal, effort);
    let line = Spelling {
        plays,
        start,
        layout: &layout,
        score: bounds.reached,
    };
    (bounds, line.into_moves(position, sight))
}
