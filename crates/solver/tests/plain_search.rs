//! The solver against a search that knows only the rules and tries every move.

mod support;

use jackpeak_rules::{Deal, DealNumber, Game, Position, Seen};
use jackpeak_solver::{Budget, Goal, Solver};
use proptest::{
    collection::vec,
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed},
};
use support::{assert_settles, best_of_every_move};

fn plain_search(start: &Position) -> Option<u8> {
    // Runs and their points make no difference to the cards.
    let key = |position: &Position| match position.seen() {
        Seen::Piles(seen) => (Some(seen.clone()), None),
        Seen::Peaks(seen) => (None, Some((seen.peaks(), seen.stock(), seen.waste()))),
    };
    best_of_every_move(start, key, |_, _| true)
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
