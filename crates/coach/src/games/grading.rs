//! Grades a winnable deal by how often honest play wins it.

use jackpeak_rules::{Deal, Grade};

use crate::engine::{Board, net::Net, plans::Planner};

/// How many times a deal is played to grade it.
const TRIES: usize = 16;
/// How far the grading player misjudges a plan's worth, at most: a good player, not a machine.
const WAVER: f32 = 0.06;
/// The fewest tries that must be won for an easy deal, and for a medium one.
const EASY_WINS: usize = 10;
const MEDIUM_WINS: usize = 2;

/// What is asked of the grading of a deal.
#[derive(Clone, Copy)]
pub(crate) struct Grading {
    /// Any if `None`.
    pub(crate) wanted: Option<Grade>,
    /// Only a deal that the greedy player wins is easy, and no such deal is hard.
    pub(crate) greedy_wins: bool,
}

impl Grading {
    fn grade_for(self, wins: usize) -> Grade {
        match (self.greedy_wins, wins) {
            (true, EASY_WINS..) => Grade::Easy,
            (true, _) | (false, MEDIUM_WINS..) => Grade::Medium,
            (false, _) => Grade::Hard,
        }
    }
}

/// The coach would play a deal the same way every time, so the tries waver in their judgement.
/// They stop once the grade is settled, or cannot be the wanted one.
pub(super) fn grade<B: Board>(net: &Net, deal: &Deal, dealt: B, asked: Grading) -> Option<Grade> {
    let mut planner = Planner::new(B::PRICES);
    let mut rng = fastrand::Rng::with_seed(0);
    let (mut wins, mut tries_left) = (0, TRIES);
    loop {
        let possible = asked.grade_for(wins + tries_left)..=asked.grade_for(wins);
        if asked.wanted.is_some_and(|it| !possible.contains(&it)) {
            return None;
        }
        if possible.start() == possible.end() {
            return Some(*possible.start());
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
