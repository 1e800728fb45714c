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

use std::num::NonZeroU8;

use jackpeak_rules::{Condition, Goal, Move, Position, piles::Seen};

pub(crate) use self::layout::Sight;
use self::{
    layout::{Draws, Layout},
    line::Spelling,
    pack::{pack, pack_within},
    state::State,
};
use crate::{
    Solution, Verdict,
    effort::{Effort, Found},
};

pub(crate) fn solve(
    position: &Position,
    seen: &Seen,
    sight: Sight,
    goal: Goal,
    effort: Effort,
) -> Solution {
    if let Goal::WinAnd(Condition::Passes(most)) = goal {
        return win_within(position, seen, most, effort);
    }
    let found = most_cards(position, seen, sight, goal, effort);
    Solution::new(seen.game(), found).into_answer_to(goal)
}

/// Looks for a win that ends in this pass or an earlier one.
fn win_within(position: &Position, seen: &Seen, last_pass: NonZeroU8, effort: Effort) -> Solution {
    if seen.pass() > u32::from(last_pass.get()) {
        return Solution {
            verdict: Verdict::Unwinnable,
            cards: position.seen().cards(),
            exact: true,
            moves: Vec::new(),
            work: 0,
        };
    }
    let packed = pack_within(position, seen, Sight::All, Some(last_pass));
    let found = search(position, packed, Sight::All, Goal::Win, effort);
    let solution = Solution::new(seen.game(), found);
    let exact = solution.verdict != Verdict::Unknown;
    Solution { exact, ..solution }
}

/// Looks for a win, and with [`Goal::Best`] then for the most cards.
fn most_cards(
    position: &Position,
    seen: &Seen,
    sight: Sight,
    goal: Goal,
    effort: Effort,
) -> Found<Move> {
    search(position, pack(position, seen, sight), sight, goal, effort)
}

fn search(
    position: &Position,
    (layout, start): (Layout, State),
    sight: Sight,
    goal: Goal,
    effort: Effort,
) -> Found<Move> {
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
