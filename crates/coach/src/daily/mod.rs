//! Choosing the deal of a day, and its goals. Days count from 1 January 1970.
//!
//! All of it takes a fixed amount of work, so every device chooses the same. The app's table holds
//! what [`choose`] chose for its years, which a new coach or solver therefore cannot move.

pub(crate) mod earlier;
mod goals;
#[cfg(test)]
mod sample;
#[cfg(test)]
mod tests;

use jackpeak_rules::{Deal, DealNumber, Game, Grade, Position, StarGoals};
use serde::{Deserialize, Serialize};

pub use self::goals::{best_line, pick_goals, proof};
use crate::winnable::{Winnable, winnable};

/// The first day whose deals have the [grade of their weekday](grade_of_day): Monday 11 January 2027.
pub const FIRST_GRADED_DAY: i32 = *earlier::DAYS.end() + 1;

/// The grades from Monday to Sunday.
const WEEK: [Grade; 7] = {
    use Grade::{Easy, Hard, Medium};
    [Easy, Easy, Easy, Easy, Medium, Medium, Hard]
};

/// The deals that are looked at for one that suits the day's kind of goal. The last is taken as it is.
const MOST_DEALS: u64 = 8;

/// A day's deal in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily {
    /// The deal's number.
    pub number: DealNumber,
    /// How hard it is to win without seeing the hidden cards.
    pub grade: Grade,
    /// What its stars ask for.
    pub goals: StarGoals,
}

/// The grade of a day's deals, from [`FIRST_GRADED_DAY`] on.
pub fn grade_of_day(day: i32) -> Grade {
    WEEK[(day - FIRST_GRADED_DAY).rem_euclid(7) as usize]
}

/// Chooses the daily of a game with no pass limit.
///
/// `None` only if cancelled, or if the system refuses [a few megabytes](crate::memory::deal_bytes).
pub fn choose(game: Game, day: i32, cancelled: &dyn Fn() -> bool) -> Option<Daily> {
    let daily = match day < FIRST_GRADED_DAY {
        true => earlier_daily(game, day, cancelled),
        false => graded_daily(game, day, cancelled),
    };
    // A search that was cut short would have led to other goals.
    daily.filter(|_| !cancelled())
}

fn earlier_daily(game: Game, day: i32, cancelled: &dyn Fn() -> bool) -> Option<Daily> {
    let solve = |number| earlier::solve(game, number, earlier::BUDGET, cancelled);
    let (number, listed) = earlier::first_winnable(game, day, earlier::HARD, solve).ok()?;
    let position = Position::new(game, &Deal::numbered(number));
    Some(Daily {
        number,
        grade: Winnable::graded(game, number)?.grade,
        goals: listed.or_else(|| Some(goals_of(&position, day, cancelled)?.0))?,
    })
}

fn graded_daily(game: Game, day: i32, cancelled: &dyn Fn() -> bool) -> Option<Daily> {
    let grade = grade_of_day(day);
    let first_seed = earlier::first_candidate(game, day);
    let mut last = None;
    for seed in first_seed..first_seed + MOST_DEALS {
        let Winnable { number, .. } = winnable(game, Some(grade), seed, cancelled)?;
        let position = Position::new(game, &Deal::numbered(number));
        let (goals, suits_the_day) = goals_of(&position, day, cancelled)?;
        last = Some(Daily {
            number,
            grade,
            goals,
        });
        if suits_the_day {
            break;
        }
    }
    last
}

fn goals_of(
    position: &Position,
    day: i32,
    cancelled: &dyn Fn() -> bool,
) -> Option<(StarGoals, bool)> {
    pick_goals(position, day, earlier::BUDGET, cancelled)
}

/// The goals of a daily that was dealt before there were any. Its cards are not its day's if it was
/// dealt on or after [`FIRST_GRADED_DAY`]. `None` only if cancelled.
pub fn goals_for_dealt(
    position: &Position,
    day: i32,
    cancelled: &dyn Fn() -> bool,
) -> Option<StarGoals> {
    if day < FIRST_GRADED_DAY {
        return Some(choose(position.seen().game(), day, cancelled)?.goals);
    }
    let picked = goals_of(position, day, cancelled).map(|(goals, _)| goals);
    (!cancelled()).then(|| picked.unwrap_or(StarGoals::JUST_WIN))
}
