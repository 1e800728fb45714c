//! What the solver's tests share.

#![allow(dead_code, reason = "each test file uses a part")]

use jackpeak_rules::{Deal, Game, Move, Position};
use jackpeak_solver::{Goal, Solver, Verdict};

/// 500 random deals, each with its best score.
pub(crate) fn known_deals(game: Game) -> Vec<(Deal, u8)> {
    let table = match game {
        Game::Vegas => include_str!("../deals/vegas.tsv"),
        Game::TriPeaks => include_str!("../deals/tripeaks.tsv"),
    };
    let row = |row: &str| {
        let columns: Vec<_> = row.split('\t').collect();
        (columns[0].parse().unwrap(), columns[1].parse().unwrap())
    };
    table.lines().skip(1).map(row).collect()
}

/// The score after these moves, if the rules allow them all.
pub(crate) fn replay(start: &Position, moves: &[Move]) -> Option<u8> {
    let mut position = start.clone();
    moves.iter().try_for_each(|&mv| position.play(mv)).ok()?;
    Some(position.seen().cards())
}

/// Checks all that a solution claims against the true best score.
pub(crate) fn assert_settles(solver: &mut Solver, position: &Position, goal: Goal, best: u8) {
    let solution = solver.solve(position, goal, &|| false);
    let won = best == position.seen().game().all_cards();
    let verdict = if won {
        Verdict::Winnable
    } else {
        Verdict::Unwinnable
    };
    assert_eq!(solution.verdict, verdict, "{position:?}");
    assert_eq!(replay(position, &solution.moves), Some(solution.cards));
    assert!(solution.exact || goal == Goal::Win && !won, "{position:?}");
    if solution.exact {
        assert_eq!(solution.cards, best, "{position:?}");
    }
}
