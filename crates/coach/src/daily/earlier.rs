//! The deals of the days before the weeks were graded. Players have played them, so they never
//! change. `examples/earlier_dailies.rs` compiles this file too.

use std::ops::RangeInclusive;

use jackpeak_rules::{Deal, DealNumber, Draw, Game, Position, StarGoals};
use jackpeak_solver::{Budget, Goal, Solution, Solver, Verdict};

/// The work for one candidate. It is counted in positions, so every device stops at the same one.
pub(crate) const BUDGET: Budget = Budget::DEFAULT.with_work(500_000);

/// From 1970 to 10 January 2027.
pub(crate) const DAYS: RangeInclusive<i32> = 0..=20_828;
/// Those days' candidates that take more work, as lines of `GAME NUMBER` and then `unwinnable`, or
/// a winnable one's goals.
pub(crate) const HARD: &str = include_str!("hard.txt");

/// A candidate whose verdict is needed, and was not found.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Unsettled(pub(crate) DealNumber);

/// The first of a day's candidates that is known to be winnable: from the list `hard`, which has
/// its goals too, or from `solve`, which has [`BUDGET`].
///
/// No candidate is passed over unsettled, so the answer is a fact that no change to the solver can move.
pub(crate) fn first_winnable(
    game: Game,
    day: i32,
    hard: &str,
    mut solve: impl FnMut(DealNumber) -> Solution,
) -> Result<(DealNumber, Option<StarGoals>), Unsettled> {
    let mut candidate = first_candidate(game, day);
    loop {
        let number = DealNumber::new(candidate).expect("the number is in range");
        let start = format!("{game} {number} ");
        match hard.lines().find_map(|line| line.strip_prefix(&start)) {
            Some("unwinnable") => {}
            Some(goals) => return Ok((number, Some(goals.parse().expect("they are goals")))),
            None => match solve(number).verdict {
                Verdict::Unwinnable => {}
                Verdict::Winnable => return Ok((number, None)),
                Verdict::Unknown => return Err(Unsettled(number)),
            },
        }
        candidate += 1;
    }
}

/// Searches a candidate for a win.
pub(crate) fn solve(
    game: Game,
    number: DealNumber,
    budget: Budget,
    cancelled: &dyn Fn() -> bool,
) -> Solution {
    let position = Position::new(game, &Deal::numbered(number));
    Solver::new(budget).solve(&position, Goal::Win, cancelled)
}

/// The first of a thousand numbers that are set apart for a game and a day.
pub(crate) fn first_candidate(game: Game, day: i32) -> u64 {
    let first_ever: u64 = match game {
        Game::Vegas => 1_000_000_000,
        Game::TriPeaks => 2_000_000_000,
        Game::Klondike(Draw::One, _) => 3_000_000_000,
        Game::Klondike(Draw::Three, _) => 4_000_000_000,
    };
    first_ever + u64::from(day.cast_unsigned()) * 1000
}
