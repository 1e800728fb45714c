//! Checks the pruning against a search of every packed state. That can start much earlier in a
//! game than a search of every real position, which is in `tests/plain_search.rs`.

use std::collections::HashSet;

use jackpeak_rules::{Deal, DealNumber, Draw, Game, Move, Passes, Position, Seen, piles};

use super::{
    cards::{self, DECK},
    layout::{Draws, Layout, Sight},
    pack::pack,
    state::{Play, State, Target},
};
use crate::{Budget, Goal, Solver};

/// The best score, unless there are too many states to list.
fn every_state(layout: &Layout, start: State) -> Option<u8> {
    let cut_matters = layout.draws == Draws::Threes || layout.most_turnovers.is_some();
    let time = |s: &State| cut_matters.then_some((s.cut, s.turnovers));
    // Not the key, which is under test too.
    let whole = |s: &State| (s.foundations, s.roots, s.seated, s.waste, s.drawn, time(s));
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

#[test]
fn pruning_loses_nothing_under_a_pass_limit() {
    for draw in [Draw::One, Draw::Three] {
        let (mut compared, mut cut_short) = (0, 0);
        for number in 1..=400 {
            let game = Game::Klondike(draw, Passes::Unlimited);
            let (unlimited, moves) = part_of(game, number, Budget::default().with_work(2_000));
            let limit = table(&unlimited).turnovers() as u8 + 1 + (number / 6 % 4) as u8;
            let game = Game::Klondike(draw, Passes::AtMost(limit.try_into().unwrap()));
            let mut position = Position::new(game, unlimited.deal());
            moves.iter().for_each(|&mv| position.play(mv).unwrap());
            if let Some(best) = agreed_best(&position, number) {
                let mut solver = Solver::new(Budget::default().with_work(2_000));
                let with_no_limit = solver.solve(&unlimited, Goal::Best, &|| false).cards;
                compared += 1;
                cut_short += u32::from(best < with_no_limit);
            }
        }
        assert!(compared > 100, "only {compared} were small enough");
        assert!(cut_short > 10, "the limit mattered in only {cut_short}");
    }
}

fn table(position: &Position) -> &piles::Seen {
    let Seen::Piles(seen) = position.seen() else {
        unreachable!()
    };
    seen
}

/// Compares a position from each of so many games, and counts those that were small enough.
fn compare(game: Game, games: u64, budget: Budget) -> usize {
    let compared = |&number: &u64| agreed_best(&part_of(game, number, budget).0, number).is_some();
    (1..=games).filter(compared).count()
}

/// Part of the best line that the budget finds, then a few stray moves, both picked by the deal's
/// own cards.
fn part_of(game: Game, number: u64, budget: Budget) -> (Position, Vec<Move>) {
    let deal = Deal::numbered(DealNumber::new(number).unwrap());
    let mut position = Position::new(game, &deal);
    let mut moves = Solver::new(budget)
        .solve(&position, Goal::Best, &|| false)
        .moves;
    let mut dice = deal.cards().iter().rev().map(|card| card.index());
    moves.truncate(moves.len() * dice.next().unwrap() / 64);
    for &mv in &moves {
        position.play(mv).unwrap();
    }
    for roll in dice.take(number as usize % 6) {
        let legal = position.seen().legal();
        if let Some(&mv) = legal.get(roll % legal.len().max(1)) {
            position.play(mv).unwrap();
            moves.push(mv);
        }
    }
    (position, moves)
}

/// The best score, on which both searches must agree, if the position is small enough.
fn agreed_best(position: &Position, number: u64) -> Option<u8> {
    let seen = table(position);
    let (layout, start) = pack(position, seen, Sight::All);
    if let Some(Move::ToFoundation(card)) = seen.safe_move() {
        let safe = cards::safe(start.foundations);
        assert_ne!(cards::only(card) & safe, 0, "{number}");
    }
    let best = every_state(&layout, start)?;
    let solution = Solver::new(Budget::default()).solve(position, Goal::Best, &|| false);
    assert_eq!(
        (solution.cards, solution.exact),
        (best, true),
        "{number}: {position:?}"
    );
    Some(best)
}
