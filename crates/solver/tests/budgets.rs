//! A search that is cut short says so, and is never wrong.

mod support;

use jackpeak_rules::{Game, Position};
use jackpeak_solver::{Budget, Goal, Solution, Solver, Verdict};
use support::{known_deals, replay, solve_cancelled};

/// Checks each claim of each answer, and that some searches were really cut short.
fn assert_honest(mut solve: impl FnMut(&Position, Goal) -> Solution) {
    for game in [Game::Vegas, Game::TriPeaks] {
        let mut unknown = 0;
        for (deal, best) in known_deals(game).into_iter().take(60) {
            let position = Position::new(game, &deal);
            for goal in [Goal::Win, Goal::Best] {
                let solution = solve(&position, goal);
                assert_eq!(replay(&position, &solution.moves), Some(solution.cards));
                assert!(!solution.exact || solution.cards == best, "{deal}");
                match solution.verdict {
                    Verdict::Winnable => assert_eq!(solution.cards, game.all_cards()),
                    Verdict::Unwinnable => assert!(best < game.all_cards(), "{deal}"),
                    Verdict::Unknown => {
                        assert!(!solution.exact);
                        unknown += 1;
                    }
                }
            }
        }
        assert!(unknown > 0, "no {game} search was cut short");
    }
}

#[test]
fn too_little_work_gives_unknown() {
    for work in [0, 1, 40, 3000] {
        let mut solver = Solver::new(Budget::default().with_work(work));
        assert_honest(|position, goal| {
            let solution = solver.solve(position, goal, &|| false);
            assert!(solution.work <= work);
            assert!(solution.verdict != Verdict::Unknown || solution.work == work);
            solution
        });
    }
}

#[test]
fn too_little_memory_gives_unknown() {
    for memory_bytes in [0, 1, 12, 24, 100, 1000, 30_000] {
        let mut solver = Solver::new(Budget::default().with_memory_bytes(memory_bytes));
        assert_honest(|position, goal| solver.solve(position, goal, &|| false));
    }
}

#[test]
fn a_cancelled_search_stops_at_once() {
    let mut solver = Solver::new(Budget::default());
    for patience in [1, 3] {
        assert_honest(|position, goal| solve_cancelled(&mut solver, position, goal, patience));
    }
}

#[test]
fn no_answer_depends_on_an_earlier_search() {
    let mut used = Solver::new(Budget::default());
    for game in [Game::Vegas, Game::TriPeaks] {
        for (deal, _) in known_deals(game).into_iter().take(30) {
            let position = Position::new(game, &deal);
            let fresh = Solver::new(Budget::default()).solve(&position, Goal::Best, &|| false);
            assert_eq!(used.solve(&position, Goal::Best, &|| false), fresh);
        }
    }
}
