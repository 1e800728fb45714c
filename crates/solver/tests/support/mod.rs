//! What the solver's tests share.

#![allow(dead_code, reason = "each test file uses a part")]

use std::{cell::Cell, collections::HashSet, hash::Hash};

use jackpeak_rules::{Deal, Draw, Game, Move, Passes, Position};
use jackpeak_solver::{Goal, Solution, Solver, Verdict};

/// 500 random deals, each with its best score.
pub(crate) fn known_deals(game: Game) -> Vec<(Deal, u8)> {
    let table = match game {
        Game::Vegas => include_str!("../deals/vegas.tsv"),
        Game::TriPeaks => include_str!("../deals/tripeaks.tsv"),
        Game::Klondike(..) => panic!("only the verdicts of {game} are known"),
    };
    let row = |row: &str| {
        let columns: Vec<_> = row.split('\t').collect();
        (columns[0].parse().unwrap(), columns[1].parse().unwrap())
    };
    table.lines().skip(1).map(row).collect()
}

/// 150 TriPeaks deals. Each that can be won has the most points and the fewest moves of a win.
pub(crate) fn known_peaks_wins() -> Vec<(Deal, Option<(u32, u32)>)> {
    let row = |row: &str| {
        let columns: Vec<_> = row.split('\t').collect();
        let figure = |at: usize| columns.get(at).and_then(|it| it.parse().ok());
        let deal = Deal::numbered(columns[0].parse().unwrap());
        (deal, figure(1).zip(figure(2)))
    };
    let table = include_str!("../deals/peaks-best.tsv");
    table.lines().skip(1).map(row).collect()
}

/// 40 numbered deals, each with the moves of the win that MinimalKlondike called its shortest. It
/// misses some lines, and does not count turnovers, so a shorter win may exist.
pub(crate) fn known_lengths(game: Game) -> Vec<(Deal, u32)> {
    let rows = include_str!("../deals/shortest.tsv").lines();
    let rows = rows.map(|row| row.split('\t').collect::<Vec<_>>());
    rows.filter(|row| row[0] == game.to_string())
        .map(|row| {
            (
                Deal::numbered(row[1].parse().unwrap()),
                row[2].parse().unwrap(),
            )
        })
        .collect()
}

pub(crate) const KLONDIKES: [Game; 2] = [Game::KLONDIKE1, Game::KLONDIKE3];

pub(crate) const DRAWS: [Draw; 2] = [Draw::One, Draw::Three];

pub(crate) fn with_passes(draw: Draw, passes: u8) -> Game {
    Game::Klondike(draw, Passes::AtMost(passes.try_into().unwrap()))
}

/// 500 random deals, each with lonelybot's verdict in 20 seconds.
pub(crate) fn known_verdicts(game: Game) -> Vec<(Deal, Verdict)> {
    let table = match game {
        Game::KLONDIKE1 => include_str!("../deals/klondike1.tsv"),
        Game::KLONDIKE3 => include_str!("../deals/klondike3.tsv"),
        _ => panic!("{game} is not Klondike"),
    };
    let row = |row: &str| {
        let (deal, verdict) = row.split_once('\t').unwrap();
        let verdicts = [Verdict::Winnable, Verdict::Unwinnable, Verdict::Unknown];
        let verdict = verdicts.into_iter().find(|it| it.to_string() == verdict);
        (deal.parse().unwrap(), verdict.unwrap())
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

/// Cancels a search the `patience`th time that it asks, and checks that it asks no more.
pub(crate) fn solve_cancelled(
    solver: &mut Solver,
    position: &Position,
    goal: Goal,
    patience: u32,
) -> Solution {
    let asked = Cell::new(0);
    let solution = solver.solve(position, goal, &|| {
        asked.set(asked.get() + 1);
        asked.get() == patience
    });
    assert!(asked.get() <= patience);
    solution
}

/// The best score from trying every legal move that is `allowed`, unless there are too many
/// positions to list. Positions with the same `key` count as one.
pub(crate) fn best_of_every_move<K: Eq + Hash>(
    start: &Position,
    key: impl Fn(&Position) -> K,
    allowed: impl Fn(&Position, Move) -> bool,
) -> Option<u8> {
    const MOST_POSITIONS: usize = 1_500;
    let mut met = HashSet::from([key(start)]);
    let mut open = vec![start.clone()];
    let mut best = 0;
    while let Some(position) = open.pop() {
        best = best.max(position.seen().cards());
        if position.seen().is_won() {
            break;
        }
        let mut legal = position.seen().legal();
        legal.retain(|&mv| allowed(&position, mv));
        // The order prunes nothing, but a win ends the search sooner.
        legal.sort_by_key(|mv| matches!(mv, Move::ToFoundation(_) | Move::Flip(_)));
        for mv in legal {
            let mut next = position.clone();
            next.play(mv).unwrap();
            open.extend(met.insert(key(&next)).then_some(next));
        }
        if met.len() > MOST_POSITIONS {
            return None;
        }
    }
    Some(best)
}
