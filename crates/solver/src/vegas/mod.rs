//! The Vegas solver: a search over packed states, whose best line is then spelled out.

mod cards;
mod line;
mod outlook;
mod search;
mod state;

use jackpeak_rules::{Game, Move, Position, vegas::Seen};

use crate::{
    Goal,
    effort::{Effort, Score, Search},
};

pub(crate) fn solve(
    position: &Position,
    seen: &Seen,
    goal: Goal,
    effort: Effort,
) -> (Score, Vec<Move>) {
    let (layout, start) = state::pack(position, seen);
    let mut search = search::Vegas::new(&layout, start, effort);
    search.settle(goal, Game::Vegas.all_cards());
    let score = *search.score();
    let steps = line::tidy(search.best_line, start, &layout, score.reached);
    (score, line::spell_out(&steps, position))
}
