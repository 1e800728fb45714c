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
        let (_, found) = examine(&mut solver, rules, rng.u64(NUMBERS), cancelled);
        if found.is_some_and(|found| grade.is_none_or(|grade| grade == found.grade)) {
            return found;
        }
    }
    None
}

/// The deal of a day, counted from 1 January 1970: the first winnable one from a number that the
/// game and the day fix. Whether a deal can be won is a fact, so no tuning of the solver or the
/// coach changes the deal, though its grade may move.
///
/// `None` if cancelled or out of memory: a deal that is not settled is never passed over.
pub fn daily(game: Game, day: i32, cancelled: &dyn Fn() -> bool) -> Option<Winnable> {
    daily_with_rules(game.into(), day, cancelled)
}

/// [`daily`] for any rules.
pub fn daily_with_rules(rules: Rules, day: i32, cancelled: &dyn Fn() -> bool) -> Option<Winnable> {
    const NUMBERS_A_DAY: u64 = 1000;
    let first_ever: u64 = match Variant::of(rules) {
        Variant::Vegas => 1_000_000_000,
        Variant::TriPeaks => 2_000_000_000,
        Variant::DrawOne => 3_000_000_000,
        Variant::DrawThree => 4_000_000_000,
    };
    let first = first_ever + u64::from(day.cast_unsigned()) * NUMBERS_A_DAY;
    let mut solver = Solver::new(Budget::DEFAULT.with_memory_bytes(48_000_000));
    (first..first + NUMBERS_A_DAY)
        .map(|number| examine(&mut solver, rules, number, cancelled))
        .find(|&(verdict, _)| verdict != Verdict::Unwinnable)?
        .1
}

/// The solver's verdict on a numbered deal, and the deal with its grade if it is winnable.
fn examine(
    solver: &mut Solver,
    rules: Rules,
    number: u64,
    cancelled: &dyn Fn() -> bool,
) -> (Verdict, Option<Winnable>) {
    let number = DealNumber::new(number).expect("the number is in range");
    let deal = Deal::numbered(number);
    let position = Position::with_rules(rules, &deal);
    let verdict = solver.solve(&position, Goal::Win, cancelled).verdict;
    let found = (verdict == Verdict::Winnable).then(|| Winnable {
        number,
        grade: match Variant::of(rules) {
            Variant::Vegas => grade::<Vegas>(nets::of(rules), &deal),
            Variant::TriPeaks => grade::<TriPeaks>(nets::of(rules), &deal),
            Variant::DrawOne => grade::<DrawOne>(nets::of(rules), &deal),
            Variant::DrawThree => grade::<DrawThree>(nets::of(rules), &deal),
        },
    });
    (verdict, found)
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
