//! TriPeaks' best lines: against known answers, against a plain search, and cut short.

mod support;

use std::collections::HashSet;

use jackpeak_rules::{
    Card, CardSet, Deal, DealNumber, Game, LineTotals, Position, Seen, described::Table, peaks,
};
use jackpeak_solver::{Budget, Condition, Goal, Solution, Solver, Verdict};
use proptest::{
    collection::vec,
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed},
};
use support::{known_peaks_wins, solve_cancelled};

fn solve(position: &Position, goal: Goal) -> Solution {
    Solver::new(Budget::default()).solve(position, goal, &|| false)
}

fn peaks_of(position: &Position) -> &peaks::Seen {
    match position.seen() {
        Seen::Peaks(seen) => seen,
        Seen::Piles(_) => panic!("not TriPeaks"),
    }
}

/// Replays a solution, and checks what it says of its own moves.
fn totals(position: &Position, goal: Goal, solution: &Solution) -> LineTotals {
    let totals = LineTotals::of(position, &solution.moves).unwrap();
    let wins = match goal {
        Goal::WinAnd(condition) => condition.is_met(position, &solution.moves).unwrap(),
        _ => totals.cards == 28,
    };
    assert_eq!(solution.cards, totals.cards);
    assert_eq!(solution.verdict == Verdict::Winnable, wins, "{goal:?}");
    totals
}

/// The totals of the best line, and whether it does what the goal asks.
fn settled(position: &Position, goal: Goal) -> (LineTotals, bool) {
    let solution = solve(position, goal);
    assert!(solution.exact && solution.verdict != Verdict::Unknown);
    let totals = totals(position, goal, &solution);
    (totals, solution.verdict == Verdict::Winnable)
}

#[test]
fn the_most_points_and_fewest_moves_of_known_deals_match() {
    let deals = known_peaks_wins();
    assert_eq!(deals.len(), 150);
    for (deal, known) in deals {
        let position = Position::new(Game::TriPeaks, &deal);
        let (most, wins) = settled(&position, Goal::Points);
        let (fewest, also_wins) = settled(&position, Goal::Shortest);
        assert_eq!(wins, also_wins);
        let found = wins.then(|| (most.points.unwrap(), fewest.move_count));
        assert_eq!(found, known, "{deal}");
    }
}

/// Where some line has got to.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Reached {
    position: Position,
    move_count: u32,
    longest_run: u8,
    /// Whether the cards that are wanted early were.
    was_early: bool,
}

/// The end of every line, breadth first, unless there are too many to list.
fn every_line(start: &Position, early: CardSet, by_move: u16) -> Option<Vec<Reached>> {
    const MOST_POSITIONS: usize = 4000;
    let reach = |position: Position, before: Option<&Reached>| {
        let move_count = before.map_or(0, |it| it.move_count + 1);
        let is_early = move_count <= by_move.into()
            && early.iter().all(|card| position.seen().is_scored(card));
        let run = peaks_of(&position).runs().current;
        Reached {
            move_count,
            longest_run: run.max(before.map_or(0, |it| it.longest_run)),
            was_early: is_early || before.is_some_and(|it| it.was_early),
            position,
        }
    };
    let (mut all, mut met) = (vec![reach(start.clone(), None)], HashSet::new());
    for at in 0..MOST_POSITIONS {
        let Some(before) = all.get(at).cloned() else {
            return Some(all);
        };
        for mv in before.position.seen().legal() {
            let mut position = before.position.clone();
            position.play(mv).unwrap();
            let next = reach(position, Some(&before));
            all.extend(met.insert(next.clone()).then_some(next));
        }
    }
    None
}

/// A deal's best line but for its last moves, and then some legal moves at random. It may be in
/// the middle of a run, or be described afresh.
fn late_position() -> impl Strategy<Value = Position> {
    let choices = (
        1..=DealNumber::MAX.get(),
        0..24_usize,
        vec(any::<Index>(), 0..4),
        any::<bool>(),
    );
    choices.prop_map(|(number, left, strays, is_described)| {
        let deal = Deal::numbered(DealNumber::new(number).unwrap());
        let mut position = Position::new(Game::TriPeaks, &deal);
        let line = solve(&position, Goal::Best).moves;
        for &mv in &line[..line.len().saturating_sub(left)] {
            position.play(mv).unwrap();
        }
        for stray in strays {
            let legal = position.seen().legal();
            if !legal.is_empty() {
                position.play(*stray.get(&legal)).unwrap();
            }
        }
        let described = Table::from(&position).position().ok();
        described.filter(|_| is_described).unwrap_or(position)
    })
}

proptest! {
    #![proptest_config(Config {
        cases: 400,
        rng_seed: RngSeed::Fixed(22),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn every_goal_agrees_with_a_plain_search(
        position in late_position(),
        places in vec(0..29_usize, 0..5),
        by_move in 0..16_u16,
    ) {
        let cards = places.iter().map(|&at| position.deal().cards()[at]).collect();
        let lines = every_line(&position, cards, by_move);
        let lines = lines.ok_or(TestCaseError::reject("too many positions"))?;
        let wins: Vec<_> = lines.iter().filter(|it| it.position.seen().is_won()).collect();
        let can_win = !wins.is_empty();

        let (shortest, is_won) = settled(&position, Goal::Shortest);
        let fewest = wins.iter().map(|it| it.move_count).min();
        prop_assert_eq!(is_won.then_some(shortest.move_count), fewest);

        let (richest, is_won) = settled(&position, Goal::Points);
        let rivals = lines.iter().map(|it| it.position.seen());
        let most = rivals.filter(|it| it.is_won() == can_win).filter_map(Seen::points).max();
        prop_assert_eq!((richest.points, is_won), (most, can_win));

        let can_meet = |condition| settled(&position, Goal::WinAnd(condition)).1;
        prop_assert_eq!(can_meet(Condition::Passes(1.try_into()?)), can_win);
        let up_by = Condition::UpBy { cards, by_move };
        prop_assert_eq!(can_meet(up_by), wins.iter().any(|it| it.was_early));
        let longest = wins.iter().map(|it| it.longest_run).max();
        let most_left = wins.iter().map(|it| peaks_of(&it.position).stock()).max();
        for (condition, most) in [
            (Condition::Run as fn(u8) -> Condition, longest),
            (Condition::StockLeft, most_left),
        ] {
            for least in [0, most.unwrap_or(1), most.unwrap_or(1) + 1, u8::MAX] {
                prop_assert_eq!(can_meet(condition(least)), Some(least) <= most);
            }
        }
    }
}

/// Checks each claim of each answer, and that some searches were really cut short.
fn assert_honest(mut solve: impl FnMut(&Position, Goal) -> Solution) {
    let mut cut_short = 0;
    for (deal, _) in known_peaks_wins().into_iter().take(12) {
        let position = Position::new(Game::TriPeaks, &deal);
        let cards = deal.cards()[..2].iter().copied().collect();
        let conditions = [
            Condition::Run(12),
            Condition::StockLeft(8),
            Condition::UpBy { cards, by_move: 26 },
        ];
        for goal in (conditions.map(Goal::WinAnd).into_iter()).chain([Goal::Points, Goal::Shortest])
        {
            let solution = solve(&position, goal);
            let found = totals(&position, goal, &solution);
            let (best, can_win) = settled(&position, goal);
            match solution.verdict {
                Verdict::Unknown => assert!(!solution.exact),
                verdict => assert_eq!(verdict == Verdict::Winnable, can_win),
            }
            match goal {
                _ if !solution.exact => cut_short += 1,
                Goal::Points => assert_eq!(found.points, best.points),
                Goal::Shortest if can_win => assert_eq!(found.move_count, best.move_count),
                _ => {}
            }
        }
    }
    assert!(cut_short > 0);
}

#[test]
fn a_search_keeps_to_its_work() {
    for work in [0, 40, 3000, 24_000, 28_000] {
        let mut solver = Solver::new(Budget::default().with_work(work));
        assert_honest(|position, goal| {
            let solution = solver.solve(position, goal, &|| false);
            assert!(solution.work == work || solution.exact && solution.work < work);
            solution
        });
    }
}

#[test]
fn a_search_keeps_to_its_memory() {
    for memory_bytes in [0, 1000, 400_000, 800_000] {
        let mut solver = Solver::new(Budget::default().with_memory_bytes(memory_bytes));
        assert_honest(|position, goal| solver.solve(position, goal, &|| false));
    }
}

#[test]
fn a_cancelled_search_stops_at_once() {
    let mut solver = Solver::new(Budget::default());
    for patience in [1, 3, 50] {
        assert_honest(|position, goal| solve_cancelled(&mut solver, position, goal, patience));
    }
}

/// Few ranks in the peaks give runs that can be taken in very many orders.
#[test]
fn a_deal_with_very_many_runs_is_settled_in_little_work() {
    let mut by_rank = Card::ALL;
    by_rank.sort_by_key(|card| card.rank());
    for stride in [1, 3, 5, 9, 11, 13] {
        let place = |at: usize| if at < 28 { at * stride % 28 } else { at };
        let cards: [Card; 52] = std::array::from_fn(|at| by_rank[place(at)]);
        let position = Position::new(Game::TriPeaks, &Deal::try_from(&cards[..]).unwrap());
        for goal in [Goal::Points, Goal::WinAnd(Condition::Run(28))] {
            let solution = solve(&position, goal);
            totals(&position, goal, &solution);
            assert!(solution.exact && solution.work < 2_000_000, "{solution:?}");
        }
    }
}
