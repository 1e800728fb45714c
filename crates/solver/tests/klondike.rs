//! Klondike against another solver's verdicts, with and without budgets.

mod support;

use jackpeak_rules::{Game, Position};
use jackpeak_solver::{Budget, Goal, Solution, Solver, Verdict};
use support::{KLONDIKES, known_verdicts, replay, solve_cancelled};

fn matches_every_known_verdict(game: Game) {
    let mut solver = Solver::new(Budget::default());
    let deals = known_verdicts(game);
    assert_eq!(deals.len(), 500);
    for (deal, known) in deals {
        let position = Position::new(game, &deal);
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
    matches_every_known_verdict(Game::KLONDIKE1);
}

#[test]
fn draw_three_verdicts_match() {
    matches_every_known_verdict(Game::KLONDIKE3);
}

/// Checks each claim of each answer, and that some searches were really cut short.
fn assert_honest(mut solve: impl FnMut(&Position) -> Solution) {
    for game in KLONDIKES {
        let mut unknown = 0;
        for (deal, known) in known_verdicts(game).into_iter().take(40) {
            let position = Position::new(game, &deal);
            let solution = solve(&position);
            assert_eq!(replay(&position, &solution.moves), Some(solution.cards));
            if solution.verdict == Verdict::Unknown {
                assert!(!solution.exact);
                unknown += 1;
            } else {
                assert_eq!(solution.verdict, known, "{deal}");
            }
        }
        assert!(unknown > 0, "no {game} search was cut short");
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
        assert_honest(|position| solve_cancelled(&mut solver, position, Goal::Win, patience));
    }
}

#[test]
fn no_answer_depends_on_an_earlier_search() {
    let mut used = Solver::new(Budget::default());
    for (deal, _) in known_verdicts(Game::KLONDIKE3).into_iter().take(20) {
        for game in Game::ALL {
            let position = Position::new(game, &deal);
            let fresh = Solver::new(Budget::default()).solve(&position, Goal::Win, &|| false);
            assert_eq!(used.solve(&position, Goal::Win, &|| false), fresh);
        }
    }
}
