//! Deals that are proved winnable, and how hard they are.

use std::ops::RangeInclusive;

use jackpeak_rules::{Deal, DealNumber, Game, Grade, Position};
use jackpeak_solver::{Budget, Goal, Solver, Verdict};

use crate::games;

/// The numbers that winnable deals are picked from: short enough to read out.
const NUMBERS: RangeInclusive<u64> = 1..=999_999_999;
/// A deal that is not proved within this much work is passed over: the next is quicker.
pub(crate) const BUDGET: Budget = Budget::DEFAULT.with_work(10_000);

/// A deal that the solver has won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Winnable {
    /// The deal's number.
    pub number: DealNumber,
    /// How hard it is to win without seeing the hidden cards.
    pub grade: Grade,
}

impl Winnable {
    /// `None` if it is not of the wanted grade.
    pub(crate) fn graded(game: Game, number: DealNumber, wanted: Option<Grade>) -> Option<Self> {
        let grade = games::coach_of(game).grade(game, &Deal::numbered(number), wanted)?;
        Some(Self { number, grade })
    }
}

/// A winnable deal of this grade, or of any, picked by `seed`. `None` only if cancelled.
pub fn winnable(
    game: Game,
    grade: Option<Grade>,
    seed: u64,
    cancelled: &dyn Fn() -> bool,
) -> Option<Winnable> {
    let mut solver = Solver::new(BUDGET);
    let mut rng = fastrand::Rng::with_seed(seed);
    while !cancelled() {
        let number = DealNumber::new(rng.u64(NUMBERS)).expect("the number is in range");
        let position = Position::new(game, &Deal::numbered(number));
        let verdict = solver.solve(&position, Goal::Win, cancelled).verdict;
        if verdict == Verdict::Winnable
            && let Some(found) = Winnable::graded(game, number, grade)
        {
            return Some(found);
        }
    }
    None
}
