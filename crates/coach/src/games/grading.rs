//! Grades a winnable deal by how often honest play wins it.

use jackpeak_rules::{Deal, Grade};

use crate::engine::{Board, net::Net, plans::Planner};

/// How many times a deal is played to grade it.
const TRIES: usize = 16;
/// How far the grading player misjudges a plan's worth, at most: a good player, not a machine.
const WAVER: f32 = 0.06;

/// The coach would play a deal the same way every time, so the tries waver in their judgement.
/// They stop once the grade is settled, or cannot be the wanted one.
pub(super) fn grade<B: Board>(
    net: &Net,
    deal: &Deal,
    dealt: B,
    wanted: Option<Grade>,
) -> Option<Grade> {
    let mut planner = Planner::new(B::PRICES);
    let mut rng = fastrand::Rng::with_seed(0);
    let (mut wins, mut tries_left) = (0, TRIES);
    loop {
        let mut possible = (wins..=wins + tries_left).map(grade_for);
        if !possible.any(|grade| wanted.is_none_or(|wanted| wanted == grade)) {
            return None;
        }
        if grade_for(wins) == grade_for(wins + tries_left) {
            return Some(grade_for(wins));
        }
        let end = planner.play(net, deal.cards(), dealt, |plans| {
            let felt = plans.iter().map(|plan| plan.worth + WAVER * rng.f32());
            let favourite = felt.enumerate().max_by(|a, b| a.1.total_cmp(&b.1));
            favourite.map_or(0, |(index, _)| index)
        });
        wins += usize::from(end.cards() == B::ALL_CARDS);
        tries_left -= 1;
    }
}

fn grade_for(wins: usize) -> Grade {
    match wins {
        10.. => Grade::Easy,
        2.. => Grade::Medium,
        _ => Grade::Hard,
    }
}
