//! The coach in classic Klondike.

mod chores;
mod deals;
mod hints;
mod passes;
mod review;
#[allow(dead_code, reason = "the other tests use the rest")]
#[path = "../support/mod.rs"]
mod support;

use jackpeak_rules::{Card, Game, Move, Pile, Position, Seen, Suit, piles};
use jackpeak_solver::{Budget, Goal, Solution, Solver};

const KLONDIKES: [Game; 2] = [Game::KLONDIKE1, Game::KLONDIKE3];

fn dealt(game: Game, index: u64) -> Position {
    Position::new(game, &support::deal(index))
}

fn table(seen: &Seen) -> &piles::Seen {
    let Seen::Piles(table) = seen else {
        unreachable!()
    };
    table
}

fn played(start: &Position, moves: &[Move]) -> Position {
    let mut position = start.clone();
    moves.iter().for_each(|&mv| position.play(mv).unwrap());
    position
}

fn solve(position: &Position) -> Solution {
    Solver::new(Budget::default()).solve(position, Goal::Win, &|| false)
}

/// Where the cards lie, without the points and the count of passes, which would hide a loop.
#[derive(PartialEq, Eq, Hash)]
struct Layout {
    piles: [(u8, Vec<Card>); 7],
    foundations: [u8; 4],
    waste: Vec<Card>,
    unseen: usize,
}

fn layout(position: &Position) -> Layout {
    let table = table(position.seen());
    let mut piles = Pile::ALL.map(|pile| (table.down(pile), table.up(pile).to_vec()));
    piles.sort_by_key(|(_, up)| up.first().map(|card| (card.suit() as u8, card.rank())));
    Layout {
        piles,
        foundations: Suit::ALL.map(|suit| table.foundation(suit)),
        waste: table.waste().to_vec(),
        unseen: position.seen().unseen().len(),
    }
}
