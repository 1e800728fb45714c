//! Checks the pruning against a search of every packed state. That can start much earlier in a
//! game than a search of every real position, which is in `tests/plain_search.rs`.

use std::collections::HashSet;

use jackpeak_rules::{Deal, DealNumber, Game, Move, Position, Seen};

use super::{
    cards::{self, DECK},
    layout::{Draws, Layout, Sight},
    pack::pack,
    state::{Play, State, Target},
};
use crate::{Budget, Goal, Solver};

/// The best score, unless there are too many states to list.
fn every_state(layout: &Layout, start: State) -> Option<u8> {
    let cut = |s: &State| (layout.draws == Draws::Threes).then_some(s.cut);
    // Not the key, which is under test too.
    let whole = |s: &State| (s.foundations, s.roots, s.seated, s.waste, s.drawn, cut(s));
    let mut met = HashSet::from([whole(&start)]);
    let mut open = vec![start];
    let mut best = 0;
    while let Some(state) = open.pop() {
        best = best.max(state.score(layout));
        if best == cards::count(DECK) {
            break;
        }
        for card in cards::each(state.openings().any()) {
            for play in [Target::Foundation, Target::Tableau].map(|to| Play { card, to }) {
                if state.allows(play, layout) {
                    let mut next = state;
                    next.play(play, layout);
                    open.extend(met.insert(whole(&next)).then_some(next));
                }
            }
        }
        if met.len() > 8_000 {
            return None;
        }
    }
    Some(best)
}

#[test]
fn pruning_loses_nothing_at_any_point_of_a_game() {
    let compared = compare(Game::Vegas, 900, Budget::default());
    assert!(compared > 450, "only {compared} were small enough");
}

#[test]
fn pruning_loses_nothing_in_klondike() {
    for game in [Game::KLONDIKE1, Game::KLONDIKE3] {
        let compared = compare(game, 400, Budget::default().with_work(2_000));
        assert!(compared > 100, "only {compared} were small enough");
    }
}

/// Compares a position from each of so many games, and counts those that were small enough. The
/// games follow the best line that the budget finds.
fn compare(game: Game, games: u64, budget: Budget) -> u32 {
    let mut solver = Solver::new(Budget::default());
    let mut compared = 0;
    for number in 1..=games {
        let deal = Deal::numbered(DealNumber::new(number).unwrap());
        let mut position = Position::new(game, &deal);
        let line = Solver::new(budget)
            .solve(&position, Goal::Best, &|| false)
            .moves;
        // Part of the best line, then a few stray moves, both picked by the deal's own cards.
        let mut dice = deal.cards().iter().rev().map(|card| card.index());
        for &mv in &line[..line.len() * dice.next().unwrap() / 64] {
            position.play(mv).unwrap();
        }
        for roll in dice.take(number as usize % 6) {
            let legal = position.seen().legal();
            let mv = legal.get(roll % legal.len().max(1)).unwrap_or(&Move::Draw);
            position.play(*mv).ok();
        }

        let Seen::Piles(seen) = position.seen() else {
            unreachable!()
        };
        let (layout, start) = pack(&position, seen, Sight::All).unwrap();
        if let Some(Move::ToFoundation(card)) = seen.safe_move() {
            assert_ne!(
                cards::only(card) & cards::safe(start.foundations),
                0,
                "{number}"
            );
        }
        if let Some(best) = every_state(&layout, start) {
            let solution = solver.solve(&position, Goal::Best, &|| false);
            assert_eq!((solution.cards, solution.exact), (best, true), "{number}");
            compared += 1;
        }
    }
    compared
}
