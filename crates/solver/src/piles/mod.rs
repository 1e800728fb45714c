//! The solver of Vegas and Klondike: a search over packed states, whose best line is then spelled out.

mod cards;
mod layout;
mod line;
mod one_pass;
mod outlook;
mod pack;
mod redeal;
mod state;
#[cfg(test)]
mod tests;
mod threes;
mod tree;

use jackpeak_rules::{Goal, Move, Position, piles::Seen};

pub(crate) use self::layout::Sight;
use self::{layout::Draws, line::Spelling, pack::pack};
use crate::{
    Solution,
    effort::{Bounds, Effort, Found},
};

pub(crate) fn solve(
    position: &Position,
    seen: &Seen,
    sight: Sight,
    goal: Goal,
    effort: Effort,
) -> Solution {
    let found = most_cards(position, seen, sight, goal, effort);
    Solution::new(seen.game(), found).as_answer_to(goal)
}

/// Looks for a win, and with [`Goal::Best`] then for the most cards.
fn most_cards(
    position: &Position,
    seen: &Seen,
    sight: Sight,
    goal: Goal,
    effort: Effort,
) -> Found<Move> {
    let Some((layout, start)) = pack(position, seen, sight) else {
        let bounds = Bounds {
            reached: position.seen().cards(),
            ceiling: seen.game().all_cards(),
        };
        return Found {
            bounds,
            line: Vec::new(),
            work: 0,
        };
    };
    let Found { bounds, line, work } = match layout.draws {
        Draws::OnePass => one_pass::run(&layout, start, goal, effort),
        Draws::Ones | Draws::Threes => redeal::run(&layout, start, goal, effort),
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
