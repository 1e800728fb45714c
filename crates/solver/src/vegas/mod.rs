//! The solver of Vegas and Klondike: a search over packed states, whose best line is then spelled out.

mod cards;
mod klondike;
mod layout;
mod line;
mod outlook;
mod search;
mod state;
#[cfg(test)]
mod tests;
mod tree;

use jackpeak_rules::{Move, Position, vegas::Seen};

pub(crate) use self::layout::Sight;
use self::{
    layout::{Draws, Layout},
    line::Spelling,
};
use crate::{
    Goal,
    effort::{Effort, Found},
};

pub(crate) fn solve(
    position: &Position,
    seen: &Seen,
    sight: Sight,
    goal: Goal,
    effort: Effort,
) -> Found<Move> {
    let (layout, start) = Layout::new(position, seen, sight);
    let Found { bounds, line, work } = match layout.draws {
        Draws::OnePass => search::run(&layout, start, goal, effort),
        Draws::Ones | Draws::Threes => klondike::run(&layout, start, goal, effort),
    };
    let spelling = Spelling {
        plays: line,
        start,
        layout: &layout,
        score: bounds.reached,
    };
    let line = spelling.into_moves(position, sight);
    Found { bounds, line, work }
}
