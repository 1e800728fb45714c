//! Klondike with a pass limit, on whole deals: against the other searches, and with budgets.

mod support;

use jackpeak_rules::{Condition, Deal, Draw, Game, Move, Passes, Position};
use jackpeak_solver::{Budget, Goal, Solution, Solver, Verdict};
use support::{
    DRAWS, assert_settles, known_deals, known_verdicts, replay, solve_cancelled, with_passes,
};

fn deals(draw: Draw) -> impl Iterator<Item = (Deal, Verdict)> {
    known_verdicts(Game::Klondike(draw, Passes::Unlimited)).into_iter()
}

/// A solution whose line keeps the rules.
fn solve(solver: &mut Solver, position: &Position, goal: Goal) -> Solution {
    let solution = solver.solve(position, goal, &|| false);
    assert_eq!(replay(position, &solution.moves), Some(solution.cards));
    solution
}

#[test]
fn draw_one_with_one_pass_is_vegas() {
    let mut solver = Solver::new(Budget::default());
    for (deal, best) in known_deals(Game::Vegas).into_iter().take(200) {
        let position = Position::new(with_passes(Draw::One, 1), &deal);
        for goal in [Goal::Win, Goal::Best] {
            assert_settles(&mut solver, &position, goal, best);
        }
    }
}

#[test]
fn more_passes_never_lose_a_win_and_enough_give_the_unlimited_verdict() {
    // Up to 24 passes count as a limit, and more as none.
    const LIMITS: [u8; 8] = [1, 2, 3, 4, 6, 24, 25, 255];
    let mut solver = Solver::new(Budget::default());
    for draw in DRAWS {
        let mut wins = [0; LIMITS.len()];
        for (deal, unlimited) in deals(draw).take(60) {
            let verdicts = LIMITS.map(|passes| {
                let position = Position::new(with_passes(draw, passes), &deal);
                solve(&mut solver, &position, Goal::Win).verdict
            });
            let won = verdicts.map(|verdict| verdict == Verdict::Winnable);
            assert!(
                won.is_sorted() && !verdicts.contains(&Verdict::Unknown),
                "{deal}"
            );
            assert_eq!(verdicts[5..], [unlimited; 3], "{deal}");
            (0..wins.len()).for_each(|at| wins[at] += u32::from(won[at]));
        }
        assert!(wins[0] < wins[1] && wins[1] < wins[2], "{wins:?}");
    }
}

#[test]
fn more_passes_and_smaller_draws_never_score_fewer_cards() {
    let mut solver = Solver::new(Budget::default());
    for (deal, _) in deals(Draw::Three).take(30) {
        let [ones, threes] = DRAWS.map(|draw| {
            [1, 2, 3].map(|passes| {
                let position = Position::new(with_passes(draw, passes), &deal);
                let solution = solve(&mut solver, &position, Goal::Best);
                assert!(solution.exact);
                solution.cards
            })
        });
        assert!(ones.is_sorted() && threes.is_sorted(), "{deal}");
        assert!((0..3).all(|at| threes[at] <= ones[at]), "{deal}");
    }
}

fn within(passes: u8) -> Condition {
    Condition::Passes(passes.try_into().unwrap())
}

#[test]
fn a_condition_on_passes_is_the_lower_of_the_two_limits() {
    let mut solver = Solver::new(Budget::default());
    for draw in DRAWS {
        let unlimited = Game::Klondike(draw, Passes::Unlimited);
        let [one, two, three] = [1, 2, 3].map(|passes| with_passes(draw, passes));
        let cases = [(unlimited, 2, two), (three, 1, one), (two, 3, two)];
        for (deal, _) in deals(draw).take(30) {
            for (game, passes, same) in cases {
                let position = Position::new(game, &deal);
                let solution = solve(&mut solver, &position, Goal::WinAnd(within(passes)));
                let verdict = solve(&mut solver, &Position::new(same, &deal), Goal::Win).verdict;
                assert_eq!((solution.verdict, solution.exact), (verdict, true));
                let is_met = within(passes).is_met(&position, &solution.moves);
                assert_eq!(is_met, Ok(verdict == Verdict::Winnable), "{deal}");
            }
        }
    }
}

#[test]
fn a_condition_counts_the_passes_already_made() {
    let mut solver = Solver::new(Budget::default());
    let mut wins = 0;
    for (deal, _) in deals(Draw::One).take(30) {
        let start = Position::new(Game::KLONDIKE1, &deal);
        let mut second_pass = start.clone();
        (0..25).for_each(|_| second_pass.play(Move::Draw).unwrap());
        let mut verdict =
            |position, passes| solve(&mut solver, position, Goal::WinAnd(within(passes))).verdict;
        assert_eq!(verdict(&second_pass, 1), Verdict::Unwinnable);
        assert_eq!(verdict(&second_pass, 2), verdict(&start, 1), "{deal}");
        assert_eq!(verdict(&second_pass, 3), verdict(&start, 2), "{deal}");
        wins += u32::from(verdict(&start, 1) == Verdict::Winnable);
    }
    assert!(wins > 0);
}

/// Checks each answer against one with no budget, and that some searches were really cut short.
fn assert_honest(mut cut_short: impl FnMut(&Position) -> Solution) {
    let mut solver = Solver::new(Budget::default());
    for draw in DRAWS {
        let mut unknown = 0;
        for (deal, _) in deals(draw).take(20) {
            let position = Position::new(with_passes(draw, 3), &deal);
            let solution = cut_short(&position);
            if solution.verdict == Verdict::Unknown {
                assert_eq!(replay(&position, &solution.moves), Some(solution.cards));
                assert!(!solution.exact);
                unknown += 1;
            } else {
                assert_eq!(solution, solve(&mut solver, &position, Goal::Win));
            }
        }
        assert!(unknown > 0, "no search was cut short");
    }
}

#[test]
fn too_little_work_or_memory_gives_unknown_or_the_same_answer() {
    for work in [0, 1, 150] {
        let mut solver = Solver::new(Budget::default().with_work(work));
        assert_honest(|position| {
            let solution = solver.solve(position, Goal::Win, &|| false);
            assert!(solution.work <= work);
            solution
        });
    }
    for bytes in [0, 24, 1000] {
        let mut solver = Solver::new(Budget::default().with_memory_bytes(bytes));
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
