//! Deals that are proved winnable, and how hard they are.

use std::ops::RangeInclusive;

use jackpeak_rules::{Deal, DealNumber, Game, Position, Rules};
use jackpeak_solver::{Budget, Goal, Solver, Verdict};

use crate::{
    engine::{
        Board,
        net::Net,
        plans::Planner,
        tripeaks::TriPeaks,
        vegas::{
            Vegas,
            klondike::{DrawOne, DrawThree},
        },
    },
    nets,
    variant::Variant,
};

/// The numbers that winnable deals are picked from: short enough to read out.
const NUMBERS: RangeInclusive<u64> = 1..=999_999_999;
/// A deal that is not proved within this much work is passed over: the next is quicker.
pub(crate) const BUDGET: Budget = Budget::DEFAULT.with_work(10_000);

/// How many times a deal is played to grade it.
const TRIES: usize = 16;
/// How far the grading player misjudges a plan's worth, at most: a good player, not a machine.
const WAVER: f32 = 0.06;

/// How often honest play wins a winnable deal, of 16 tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// At least 10 times.
    Easy,
    /// 2 to 9 times.
    Medium,
    /// Once, or never.
    Hard,
}

/// A deal that the solver has won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Winnable {
    /// The deal's number.
    pub number: DealNumber,
    /// How hard it is to win without seeing the hidden cards.
    pub grade: Grade,
}

impl Winnable {
    pub(crate) fn graded(rules: Rules, number: DealNumber) -> Self {
        let (net, deal) = (nets::of(rules), Deal::numbered(number));
        let grade = match Variant::of(rules) {
            Variant::Vegas => grade::<Vegas>(net, &deal),
            Variant::TriPeaks => grade::<TriPeaks>(net, &deal),
            Variant::DrawOne => grade::<DrawOne>(net, &deal),
            Variant::DrawThree => grade::<DrawThree>(net, &deal),
        };
        Self { number, grade }
    }
}

/// A winnable deal of this grade, or of any, picked by `seed`. `None` only if cancelled.
pub fn winnable(
    game: Game,
    grade: Option<Grade>,
    seed: u64,
    cancelled: &dyn Fn() -> bool,
) -> Option<Winnable> {
    winnable_with_rules(game.into(), grade, seed, cancelled)
}

/// [`winnable`] for any rules.
pub fn winnable_with_rules(
    rules: Rules,
    grade: Option<Grade>,
    seed: u64,
    cancelled: &dyn Fn() -> bool,
) -> Option<Winnable> {
    let mut solver = Solver::new(BUDGET);
    let mut rng = fastrand::Rng::with_seed(seed);
    while !cancelled() {
        let number = DealNumber::new(rng.u64(NUMBERS)).expect("the number is in range");
        let position = Position::with_rules(rules, &Deal::numbered(number));
        let verdict = solver.solve(&position, Goal::Win, cancelled).verdict;
        let found = (verdict == Verdict::Winnable).then(|| Winnable::graded(rules, number));
        if found.is_some_and(|found| grade.is_none_or(|grade| grade == found.grade)) {
            return found;
        }
    }
    None
}

/// The coach would play a deal the same way every time, so the tries waver in their judgement.
fn grade<B: Board>(net: &Net, deal: &Deal) -> Grade {
    let mut planner = Planner::<B>::new();
    let mut rng = fastrand::Rng::with_seed(0);
    let mut wins = |_: &usize| {
        let end = planner.play(net, deal.cards(), |plans| {
            let felt = plans.iter().map(|plan| plan.worth() + WAVER * rng.f32());
            let favourite = felt.enumerate().max_by(|a, b| a.1.total_cmp(&b.1));
            favourite.map_or(0, |(index, _)| index)
        });
        end.cards() == B::GAME.all_cards()
    };
    match (0..TRIES).filter(&mut wins).count() {
        10.. => Grade::Easy,
        2.. => Grade::Medium,
        _ => Grade::Hard,
    }
}
