//! Deals whose best scores were found by other solvers.

mod support;

use jackpeak_rules::{Game, Position};
use jackpeak_solver::{Budget, Goal, Solver};
use support::{assert_settles, known_deals};

fn matches_every_known_score(game: Game, goal: Goal) {
    let mut solver = Solver::new(Budget::default());
    let deals = known_deals(game);
    assert_eq!(deals.len(), 500);
    for (deal, best) in deals {
        assert_settles(&mut solver, &Position::new(game, &deal), goal, best);
    }
}

#[test]
fn vegas_best_scores_match() {
    matches_every_known_score(Game::Vegas, Goal::Best);
}

#[test]
fn vegas_verdicts_match() {
    matches_every_known_score(Game::Vegas, Goal::Win);
}

#[test]
fn tripeaks_best_scores_match() {
    matches_every_known_score(Game::TriPeaks, Goal::Best);
}

#[test]
fn tripeaks_verdicts_match() {
    matches_every_known_score(Game::TriPeaks, Goal::Win);
}

/// Fixing a card on its foundation once the other colour is within one rank would give 27.
#[test]
fn a_card_that_looks_safe_is_taken_back() {
    let (deal, _) = &known_deals(Game::Vegas)[440];
    let position = Position::new(Game::Vegas, deal);
    assert_settles(
        &mut Solver::new(Budget::default()),
        &position,
        Goal::Best,
        28,
    );
}
