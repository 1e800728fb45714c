//! The solver against a search that knows only the rules and tries every move.

mod support;

use std::collections::HashSet;

use jackpeak_rules::{Deal, DealNumber, Game, Move, Position};
use jackpeak_solver::{Budget, Goal, Solver};
use proptest::{
    collection::vec,
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed},
};
use support::assert_settles;

/// The best score, unless there are too many positions to list.
fn plain_search(start: &Position) -> Option<u8> {
    let mut met = HashSet::from([start.seen().clone()]);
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
            open.extend(met.insert(next.seen().clone()).then_some(next));
        }
        if met.len() > 1_500 {
            return None;
        }
    }
    Some(best)
}

/// The best line of a deal but for its last moves, and then some legal moves at random.
fn late_position(game: Game) -> impl Strategy<Value = Position> {
    let choices = (
        1..=DealNumber::MAX.get(),
        0..40_usize,
        vec(any::<Index>(), 0..12),
    );
    choices.prop_map(move |(number, left, strays)| {
        let mut position = Position::new(game, &Deal::numbered(DealNumber::new(number).unwrap()));
        let line = Solver::new(Budget::default())
            .solve(&position, Goal::Best, &|| false)
            .moves;
        for &mv in &line[..line.len().saturating_sub(left)] {
            position.play(mv).unwrap();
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
        cases: 150,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn vegas_agrees_with_plain_search(position in late_position(Game::Vegas)) {
        agrees(&position)?;
    }

    #[test]
    fn tripeaks_agrees_with_plain_search(position in late_position(Game::TriPeaks)) {
        agrees(&position)?;
    }
}
