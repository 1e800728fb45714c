//! The solver of Vegas and Klondike.

pub(crate) mod best_line;
mod cards;
mod layout;
mod line;
mod one_pass;
mod outlook;
mod pack;
mod redeal;
mod script;
mod state;
#[cfg(test)]
mod tests;
mod threes;
mod tree;
mod verdict;

use jackpeak_rules::{Condition, Goal, Position, piles::Seen};

pub(crate) use self::layout::Sight;
use self::verdict::{most_cards, win_within};
use crate::{
    effort::Effort,
    solution::{Solution, Verdict},
};

pub(crate) fn solve(
    position: &Position,
    seen: &Seen,
    sight: Sight,
    goal: Goal,
    effort: Effort,
) -> Solution {
    match goal {
        Goal::Win | Goal::Best => most_cards(position, seen, sight, goal, effort),
        Goal::Shortest => best_line::shortest(position, seen, effort),
        Goal::Points => best_line::most_points(position, seen, effort),
        Goal::WinAnd(Condition::UpBy { cards, by_move }) => {
            best_line::up_by(position, seen, cards, by_move, effort)
        }
        Goal::WinAnd(Condition::Passes(last)) if seen.pass() <= last.get().into() => {
            win_within(position, seen, Some(last), effort)
        }
        Goal::WinAnd(Condition::Run(0) | Condition::StockLeft(0)) => {
            win_within(position, seen, None, effort)
        }
        Goal::WinAnd(Condition::Passes(_) | Condition::Run(_) | Condition::StockLeft(_)) => {
            Solution::without_a_line(position, Verdict::Unwinnable, 0)
        }
    }
}
