//! Deals that are proved winnable, and how hard they are.

use std::ops::RangeInclusive;

use jackpeak_rules::{Deal, DealNumber, Game, Grade, Position};
use jackpeak_solver::{Budget, Goal, Solver, Verdict};

use crate::{
    Player,
    games::{coach_of, grading::Grading},
};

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

fn greedy_wins(mut position: Position) -> bool {
    Player::Greedy.play(&mut position);
    position.seen().is_won()
}

impl Winnable {
    /// Grades a deal that is known to be winnable.
    pub(crate) fn graded(game: Game, number: DealNumber) -> Option<Self> {
        let deal = Deal::numbered(number);
        let asked = Grading {
            wanted: None,
            greedy_wins: greedy_wins(Position::new(game, &deal)),
        };
        let grade = coach_of(game).grade(game, &deal, asked)?;
        Some(Self { number, grade })
    }
}

/// The first of some named deals that is proved winnable and is of this grade, or of any. `None`
/// if they run out, or if cancelled.
pub fn first_winnable<Name>(
    game: Game,
    wanted: Option<Grade>,
    deals: impl Iterator<Item = (Name, Deal)>,
    cancelled: &dyn Fn() -> bool,
) -> Option<(Name, Grade)> {
    let mut solver = Solver::new(BUDGET);
    let mut deals = deals.take_while(|_| !cancelled());
    deals.find_map(|(name, deal)| {
        // Cheapest first: simple play, then the solver, then the coach's tries.
        let position = Position::new(game, &deal);
        let greedy_wins = greedy_wins(position.clone());
        let is_winnable = greedy_wins
            || wanted != Some(Grade::Easy)
                && solver.solve(&position, Goal::Win, cancelled).verdict == Verdict::Winnable;
        let asked = is_winnable.then_some(Grading {
            wanted,
            greedy_wins,
        })?;
        Some((name, coach_of(game).grade(game, &deal, asked)?))
    })
}

/// A numbered winnable deal of this grade, or of any, picked by `seed`. `None` only if cancelled.
pub fn winnable(
    game: Game,
    grade: Option<Grade>,
    seed: u64,
    cancelled: &dyn Fn() -> bool,
) -> Option<Winnable> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let deals = std::iter::repeat_with(|| {
        let number = DealNumber::new(rng.u64(NUMBERS)).expect("the number is in range");
        (number, Deal::numbered(number))
    });
    let (number, grade) = first_winnable(game, grade, deals, cancelled)?;
    Some(Winnable { number, grade })
}
