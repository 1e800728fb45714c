//! Klondike against another solver's verdicts, and against a search that knows only the rules.

mod support;

use std::{cell::Cell, collections::HashSet};

use jackpeak_rules::{Card, Deal, DealNumber, Move, Pile, Position, Rules, Seen};
use jackpeak_solver::{Budget, Goal, Solution, Solver, Verdict};
use proptest::{
    collection::vec,
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed},
};
use support::{KLONDIKES, assert_settles, known_verdicts, replay};

fn matches_every_known_verdict(rules: Rules) {
    let mut solver = Solver::new(Budget::default());
    let deals = known_verdicts(rules);
    assert_eq!(deals.len(), 500);
    for (deal, known) in deals {
        let position = Position::with_rules(rules, &deal);
        let solution = solver.solve(&position, Goal::Win, &|| false);
        assert_eq!(replay(&position, &solution.moves), Some(solution.cards));
        assert_eq!(solution.verdict == Verdict::Winnable, solution.cards == 52);
        assert_ne!(solution.verdict, Verdict::Unknown, "{deal}");
        if known != Verdict::Unknown {
            assert_eq!(solution.verdict, known, "{deal}");
        }
    }
}

#[test]
fn draw_one_verdicts_match() {
    matches_every_known_verdict(Rules::Klondike1);
}

#[test]
fn draw_three_verdicts_match() {
    matches_every_known_verdict(Rules::Klondike3);
}

/// Checks each claim of each answer, and that some searches were really cut short.
fn assert_honest(mut solve: impl FnMut(&Position) -> Solution) {
    for rules in KLONDIKES {
        let mut unknown = 0;
        for (deal, known) in known_verdicts(rules).into_iter().take(40) {
            let position = Position::with_rules(rules, &deal);
            let solution = solve(&position);
            assert_eq!(replay(&position, &solution.moves), Some(solution.cards));
            if solution.verdict == Verdict::Unknown {
                assert!(!solution.exact);
                unknown += 1;
            } else {
                assert_eq!(solution.verdict, known, "{deal}");
            }
        }
        assert!(unknown > 0, "no {rules} search was cut short");
    }
}

#[test]
fn too_little_work_or_memory_gives_unknown() {
    let work = [0, 1, 40, 400].map(|work| Budget::default().with_work(work));
    let memory = [0, 1, 24, 100, 1000].map(|bytes| Budget::default().with_memory_bytes(bytes));
    for budget in work.into_iter().chain(memory) {
        let mut solver = Solver::new(budget);
        assert_honest(|position| solver.solve(position, Goal::Win, &|| false));
    }
}

#[test]
fn a_cancelled_search_stops_at_once() {
    let mut solver = Solver::new(Budget::default());
    for patience in [1, 2] {
        assert_honest(|position| {
            let asked = Cell::new(0);
            let solution = solver.solve(position, Goal::Win, &|| {
                asked.set(asked.get() + 1);
                asked.get() == patience
            });
            assert!(asked.get() <= patience);
            solution
        });
    }
}

#[test]
fn no_answer_depends_on_an_earlier_search() {
    let mut used = Solver::new(Budget::default());
    for (deal, _) in known_verdicts(Rules::Klondike3).into_iter().take(20) {
        for &rules in Rules::ALL {
            let position = Position::with_rules(rules, &deal);
            let fresh = Solver::new(Budget::default()).solve(&position, Goal::Win, &|| false);
            assert_eq!(used.solve(&position, Goal::Win, &|| false), fresh);
        }
    }
}

/// Where every card lies. Points and passes are left out, or no position would ever come again.
fn cards_of(position: &Position) -> Vec<Option<Card>> {
    let Seen::Vegas(seen) = position.seen() else {
        unreachable!()
    };
    let up = Pile::ALL.map(|pile| seen.up(pile));
    let parts =
        (position.face_down().into_iter().chain(up)).chain([seen.waste(), position.stock()]);
    parts
        .flat_map(|part| part.iter().copied().map(Some).chain([None]))
        .collect()
}

/// The best score, unless there are too many positions to list.
fn plain_search(start: &Position) -> Option<u8> {
    let mut met = HashSet::from([cards_of(start)]);
    let mut open = vec![start.clone()];
    let mut best = 0;
    while let Some(position) = open.pop() {
        best = best.max(position.seen().cards());
        if position.seen().is_won() {
            break;
        }
        let mut legal = position.seen().legal();
        // The order prunes nothing, but a win ends the search sooner.
        legal.sort_by_key(|mv| matches!(mv, Move::ToFoundation(_) | Move::Flip(_)));
        for mv in legal {
            let mut next = position.clone();
            next.play(mv).unwrap();
            open.extend(met.insert(cards_of(&next)).then_some(next));
        }
        if met.len() > 1_500 {
            return None;
        }
    }
    Some(best)
}

/// A game played late, and then some legal moves at random. Half of the games are played
/// carelessly, so that many are lost.
fn late_position(rules: Rules) -> impl Strategy<Value = Position> {
    let choices = (
        1..=DealNumber::MAX.get(),
        any::<bool>(),
        0..60_usize,
        vec(any::<Index>(), 0..12),
    );
    choices.prop_map(move |(number, carelessly, left, strays)| {
        let mut position =
            Position::with_rules(rules, &Deal::numbered(DealNumber::new(number).unwrap()));
        if carelessly {
            // The first legal move that is not a step back, so that cards go wherever they fit.
            let mut met = HashSet::from([cards_of(&position)]);
            for _ in 0..200 {
                let next = position.seen().legal().into_iter().find_map(|mv| {
                    let mut next = position.clone();
                    next.play(mv).unwrap();
                    met.insert(cards_of(&next)).then_some(next)
                });
                position = next.unwrap_or(position);
            }
        } else {
            let mut solver = Solver::new(Budget::default().with_work(5_000));
            let line = solver.solve(&position, Goal::Win, &|| false).moves;
            for &mv in &line[..line.len().saturating_sub(left)] {
                position.play(mv).unwrap();
            }
        }
        for stray in strays {
            let legal = position.seen().legal();
            if !legal.is_empty() {
                position.play(*stray.get(&legal)).unwrap();
            }
        }
        position
    })
}

fn agrees(position: &Position) -> Result<(), TestCaseError> {
    let best = plain_search(position).ok_or(TestCaseError::reject("too many positions"))?;
    for goal in [Goal::Win, Goal::Best] {
        assert_settles(&mut Solver::new(Budget::default()), position, goal, best);
    }
    Ok(())
}

proptest! {
    #![proptest_config(Config {
        cases: 60,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn draw_one_agrees_with_plain_search(position in late_position(Rules::Klondike1)) {
        agrees(&position)?;
    }

    #[test]
    fn draw_three_agrees_with_plain_search(position in late_position(Rules::Klondike3)) {
        agrees(&position)?;
    }
}
