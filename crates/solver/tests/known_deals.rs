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
