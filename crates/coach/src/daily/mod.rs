//! The deal of each day.

pub(crate) mod rule;
#[cfg(test)]
mod sample;
#[cfg(test)]
mod tests;

use jackpeak_rules::Game;

use crate::winnable::Winnable;

/// The deal of a day, counted from 1 January 1970: the first winnable one from a number that the
/// game and the day fix. It is the same on every device, though its grade may move between versions.
///
/// Up to the end of 2040 it is a fact about the cards, which no version changes. On other days, and
/// with a pass limit, a deal that a fixed amount of work does not settle is passed over.
///
/// `None` only if cancelled, or if the system refuses [a few megabytes](crate::memory::deal_bytes).
pub fn daily(game: Game, day: i32, cancelled: &dyn Fn() -> bool) -> Option<Winnable> {
    let solve = |number| rule::solve(game, number, rule::BUDGET, cancelled);
    let number = rule::first_winnable(game, day, rule::HARD, solve).ok()?;
    Winnable::graded(game, number)
}
