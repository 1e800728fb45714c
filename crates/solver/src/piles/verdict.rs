//! The search for a win or the most cards: over packed states, whose best line is then spelled out.

use std::num::NonZeroU8;

use jackpeak_rules::{Goal, Position, piles::Seen};

use super::{
    layout::{Draws, Layout, Sight},
    line::Spelling,
    one_pass,
    pack::{pack, pack_within},
    redeal,
    state::State,
};
use crate::{
    effort::{Effort, Found},
    solution::{Solution, Verdict},
};

/// Looks for a win. With a `last_pass`, it must end by then.
pub(super) fn win_within(
    position: &Position,
    seen: &Seen,
    last_pass: Option<NonZeroU8>,
    effort: Effort,
) -> Solution {
    let packed = pack_within(position, seen, Sight::All, last_pass);
    let solution = search(position, packed, Sight::All, Goal::Win, effort);
    let exact = solution.verdict != Verdict::Unknown;
    Solution { exact, ..solution }
}

/// Looks for a win, and with [`Goal::Best`] then for the most cards.
pub(super) fn most_cards(
    position: &Position,
    seen: &Seen,
    sight: Sight,
    goal: Goal,
    effort: Effort,
) -> Solution {
    search(position, pack(position, seen, sight), sight, goal, effort)
}

fn search(
    position: &Position,
    (layout, start): (Layout, State),
    sight: Sight,
    goal: Goal,
    effort: Effort,
) -> Solution {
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
    Found { bounds, line, work }.into_solution(position.seen().game())
}
