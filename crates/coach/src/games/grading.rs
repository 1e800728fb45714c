//! Grades a winnable deal by how often honest play wins it.

use jackpeak_rules::{Deal, Grade};

use crate::engine::{Board, net::Net, plans::Planner};

/// How many times a deal is played to grade it.
const TRIES: usize = 16;
/// How far the grading player misjudges a plan's worth, at most: a good player, not a machine.
const WAVER: f32 = 0.06;

/// The coach would play a deal the same way every time, so the tries waver in their judgement.
pub(super) fn grade<B: Board>(net: &Net, deal: &Deal) -> Grade {
    let mut planner = Planner::<B>::new();
    let mut rng = fastrand::Rng::with_seed(0);
    let mut wins = |_: &usize| {
        let end = planner.play(net, deal.cards(), |plans| {
            let felt = plans.iter().map(|plan| plan.worth() + WAVER * rng.f32());
            let favourite = felt.enumerate().max_by(|a, b| a.1.total_cmp(&b.1));
            favourite.map_or(0, |(index, _)| index)
        });
        end.cards() == B::ALL_CARDS
    };
    match (0..TRIES).filter(&mut wins).count() {
        10.. => Grade::Easy,
        2.. => Grade::Medium,
        _ => Grade::Hard,
    }
}
