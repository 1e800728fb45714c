//! Which deal is a day's. `examples/dailies.rs` compiles this file too.

use std::ops::RangeInclusive;

use jackpeak_rules::{Deal, DealNumber, Draw, Game, Passes, Position};
use jackpeak_solver::{Budget, Goal, Solution, Solver, Verdict};

/// The work for one candidate. It is counted in positions, so every device stops at the same one.
const WORK: u64 = 500_000;
pub(crate) const BUDGET: Budget = Budget::DEFAULT.with_work(WORK);

/// The games that the list below was made for.
pub(crate) const LISTED_GAMES: [Game; 4] = [
    Game::Vegas,
    Game::TriPeaks,
    Game::KLONDIKE1,
    Game::KLONDIKE3,
];
/// From 1970 to the end of 2040.
pub(crate) const LISTED_DAYS: RangeInclusive<i32> = 0..=25_932;
/// The verdicts of those days' candidates that take more work, as lines of `GAME NUMBER VERDICT`.
pub(crate) const HARD: &str = include_str!("hard.txt");

/// A candidate whose verdict is needed, and was not found.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Unsettled(pub(crate) DealNumber);

/// The first of a day's candidates that is known to be winnable, from the list `hard` or from
/// `solve`, which has [`BUDGET`].
///
/// On a listed day of a listed game no candidate is passed over unsettled, so the answer is a fact
/// that no change to the solver can move. Otherwise one is, but only when it has had all its
/// work: never because this device was slow or short of memory.
pub(crate) fn first_winnable(
    game: Game,
    day: i32,
    hard: &str,
    mut solve: impl FnMut(DealNumber) -> Solution,
) -> Result<DealNumber, Unsettled> {
    let mut candidate = first_candidate(game, day);
    loop {
        let number = DealNumber::new(candidate).expect("the number is in range");
        let is_winnable = match listed(hard, game, number) {
            Some(is_winnable) => is_winnable,
            None => {
                let Solution { verdict, work, .. } = solve(number);
                let is_listed = LISTED_GAMES.contains(&game) && LISTED_DAYS.contains(&day);
                let may_pass_over = work == WORK && !is_listed;
                if verdict == Verdict::Unknown && !may_pass_over {
                    return Err(Unsettled(number));
                }
                verdict == Verdict::Winnable
            }
        };
        if is_winnable {
            return Ok(number);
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

fn first_candidate(game: Game, day: i32) -> u64 {
    const NUMBERS_A_DAY: u64 = 1000;
    let first_ever: u64 = match game {
        Game::Vegas => 1_000_000_000,
        Game::TriPeaks => 2_000_000_000,
        Game::Klondike(Draw::One, _) => 3_000_000_000,
        Game::Klondike(Draw::Three, _) => 4_000_000_000,
    };
    // Each pass limit has deals of its own, so that one game's daily gives away no other's.
    let limit = match game {
        Game::Klondike(_, Passes::AtMost(most)) => most.get().into(),
        _ => 0_u64,
    };
    first_ever + limit * 10_000_000_000 + u64::from(day.cast_unsigned()) * NUMBERS_A_DAY
}

/// Whether a candidate is winnable, if the list says.
fn listed(hard: &str, game: Game, number: DealNumber) -> Option<bool> {
    let start = format!("{game} {number} ");
    let verdict = hard.lines().find_map(|line| line.strip_prefix(&start))?;
    Some(verdict == "winnable")
}
