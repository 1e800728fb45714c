//! Lines that the steps must hold. The sweeps run alone, since the search for a win could hide a gap.

use std::collections::HashSet;

use jackpeak_rules::{
    Card, Deal, DealNumber, Game, Goal, LineTotals, Move, Position, Seen,
    described::{self, Column, Layout},
};

use super::{
    aim::Cost, board::Board, floor, memory::Memory, shortest::FewestMoves, sweep::Sweeps,
    table::Table,
};
use crate::{
    Budget, Solver,
    effort::Effort,
    piles::cards::{self, DECK, KINGS},
    visited::Visited,
};

const MOST_COST: Cost = 60;

/// The moves beyond one for each card, in the shortest win of a Vegas table with no stock. Each pile
/// is written bottom first, with only its last card face up. The waste has `waste` on top, and under
/// that all other cards in an order in which they can go up.
fn extra_moves(foundations: [u8; 4], piles: [&str; 7], waste: &str) -> Option<Cost> {
    let cards =
        |text: &str| Vec::from_iter(text.split_whitespace().map(|it| it.parse::<Card>().ok()));
    let columns = piles.map(cards).map(|mut down| Column {
        up: Vec::from_iter(down.pop()),
        down,
    });
    let layout = Layout::Piles {
        columns,
        foundations,
        turnovers: 0,
    };
    let named = [layout.cards(), cards(waste)].concat();
    let mut rest = Vec::from_iter(
        Card::ALL
            .map(Some)
            .into_iter()
            .filter(|card| !named.contains(card)),
    );
    rest.sort_by_key(|card| card.map(|card| 13 - card.rank().number()));
    let table = described::Table::new(
        Game::Vegas,
        layout,
        [rest, cards(waste)].concat(),
        Vec::new(),
    );
    swept(&table.unwrap().position().unwrap())
}

fn start_of(position: &Position) -> (Board, Table) {
    let Seen::Piles(seen) = position.seen() else {
        unreachable!()
    };
    Table::of(position, seen)
}

/// The cost of the shortest win that the sweeps find.
fn swept(position: &Position) -> Option<Cost> {
    let start @ (board, _) = &start_of(position);
    let mut aim = FewestMoves {
        position,
        board,
        line: Vec::new(),
    };
    let (memory, mut visited) = (Memory::new(usize::MAX), Visited::new(0));
    let mut effort = Effort::new(u64::MAX, &mut visited, &|| false);
    let had_room =
        Sweeps::new(start, &mut aim, MOST_COST, &mut effort, &memory).run(&[32, usize::MAX]);
    assert!(matches!(had_room, Ok(true)));
    (LineTotals::of(position, &aim.line).unwrap().cards == 52).then(|| aim.cost())
}

/// Each table that one card's move leads to, with its cost. Nothing is put off, and no card is safe.
fn single_moves(table: &Table, board: &Board) -> Vec<(Table, Cost)> {
    let mut found = Vec::new();
    let in_piles = table.roots | table.seated;
    for card in cards::each(in_piles | table.talon_cards(board) | cards::tops(table.foundations)) {
        let (mut lifted, mut cost) = (*table, 0);
        if card & table.foundations != 0 {
            (lifted.foundations, cost) = (table.foundations ^ card, 1);
        } else if card & table.roots != 0 {
            lifted.lift_root(card, board);
        } else if card & table.seated == 0 {
            let nth = table.nth(card, board);
            let Some(trip) = table.trip(nth, board) else {
                continue;
            };
            lifted.take(card, nth, trip, board);
            cost = trip.draws.into();
        }
        if card & cards::next(table.foundations) & (table.bare() | !in_piles) != 0 {
            let mut next = if card & in_piles != 0 { *table } else { lifted };
            next.send_up(card & in_piles, board);
            next.foundations |= card;
            found.push((next, cost));
        }
        let space = (card & KINGS & !table.seated != 0 && table.spaces > 0).then_some(0);
        for parent in cards::each(cards::pairs(cards::a_parent(card)) & table.bare()).chain(space) {
            let mut next = lifted;
            next.seat(card, parent);
            found.push((next, cost + 1));
        }
    }
    found
}

/// Whether single moves win for less than `limit`, unless there are too many tables to tell.
fn wins_for_less(position: &Position, limit: Cost) -> Option<bool> {
    let (board, start) = &start_of(position);
    let (mut open, mut met) = (vec![Vec::new(); limit.into()], HashSet::new());
    open.first_mut()?.push(*start);
    for spent in 0..limit {
        while let Some(table) = open[usize::from(spent)].pop() {
            if table.foundations == DECK {
                return Some(true);
            }
            let key = (
                table.foundations,
                table.seated,
                table.crossed,
                table.waste,
                table.turnovers,
            );
            if met.insert(key) && floor::fits(&table, board, limit - 1 - spent) {
                for (next, cost) in single_moves(&table, board) {
                    if let Some(open) = open.get_mut(usize::from(spent + cost)) {
                        open.push(next);
                    }
                }
            }
        }
        if met.len() > 50_000 {
            return None;
        }
    }
    Some(false)
}

/// Tables far larger than the rules alone can search: part way through a win, with every card sent
/// up that can go for a while, which leaves cards that are wanted back.
#[test]
fn putting_moves_off_loses_nothing() {
    let tables = std::env::var("JACKPEAK_TABLES").map_or(150, |tables| tables.parse().unwrap());
    let mut compared = 0;
    for (game, number) in [Game::Vegas, Game::KLONDIKE1, Game::KLONDIKE3]
        .into_iter()
        .cycle()
        .zip(1..=tables)
    {
        let mut position = Position::new(game, &Deal::numbered(DealNumber::new(number).unwrap()));
        let win =
            Solver::new(Budget::default().with_work(20_000)).solve(&position, Goal::Win, &|| false);
        for mv in win.moves {
            if position.face_down().concat().len() as u64 <= 7 + number % 5 {
                break;
            }
            position.play(mv).unwrap();
        }
        for _ in 0..number % 4 {
            let legal = position.seen().legal();
            let up = legal
                .iter()
                .find(|mv| matches!(mv, Move::ToFoundation(_) | Move::Flip(_)));
            up.inspect(|&&mv| position.play(mv).unwrap());
        }
        if win.cards == 52
            && let Some(is_beaten) = wins_for_less(&position, swept(&position).unwrap_or(MOST_COST))
        {
            assert!(!is_beaten, "{game} {number}");
            compared += 1;
        }
    }
    assert!(compared > tables / 3, "{compared}");
}

#[test]
fn a_card_goes_up_and_comes_down_on_the_card_that_it_covered() {
    let piles = ["KS", "", "8C JS TH", "", "", "", ""];
    assert_eq!(extra_moves([7, 9, 9, 9], piles, "QD 9C"), Some(5));
}

#[test]
fn a_card_that_could_go_up_moves_aside_for_a_card_whose_seat_is_also_covered() {
    let piles = ["9S", "JH", "KS TC", "6C 7C QD 8H", "", "", ""];
    assert_eq!(extra_moves([5, 7, 7, 7], piles, "8C"), Some(4));
}
