//! With no card left to turn, the plan that gets most cards up: the win, if there is one.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::{
    packed::{Acts, Klondike},
    way::Way,
};
use crate::{
    engine::{Board, Plan},
    games::vegas::board::Act,
};

/// The ways of each length that the search for a cheap plan follows.
const WIDTH: usize = 10;
/// The most boards that the thorough search passes through: for a few more cards, and for the win.
const MOST_BOARDS: usize = 400;
const LAST_HOPE: usize = 3000;

pub(super) fn closing<const THREES: bool>(start: &Klondike<THREES>) -> Plan<Klondike<THREES>> {
    let most_cards = start.prospects().home.count_ones() as u8;
    let mut best = cheap(start);
    if best.board.cards() < most_cards {
        best = thorough(start, best, most_cards);
    }
    best.ending(best.board.plain_step(Act::Stop))
}

/// A beam search for the most cards at the least cost.
fn cheap<const THREES: bool>(start: &Klondike<THREES>) -> Way<THREES> {
    let merit = |way: &Way<THREES>| (way.board.cards(), Reverse(way.cost));
    let mut best = Way::from(*start);
    let (mut ways, mut longer) = (vec![best], Vec::new());
    while !ways.is_empty() {
        for way in ways.drain(..) {
            let board = way.board;
            let hope = board.prospects().home.count_ones() as u8;
            if (hope, Reverse(way.cost)) > merit(&best) {
                board.steps_for(board.spare_acts(Acts::ALL), |step| {
                    longer.push(way.then(step));
                });
            }
        }
        // A card in the talon has a draw or two still to cost.
        longer.sort_by_key(|way| {
            let left = u16::from(way.board.table.waste_len);
            4 * (way.cost + 2 * left) + u16::from(52 - way.board.cards())
        });
        for way in longer.drain(..) {
            if merit(&way) > merit(&best) {
                best = way;
            }
            let is_same = |kept: &Way<THREES>| kept.board.key() == way.board.key();
            if ways.len() < WIDTH && !ways.iter().any(is_same) {
                ways.push(way);
            }
        }
    }
    best
}

/// Depth first, for more cards than `best` has at any cost. It tries low cards to the foundations
/// first, and needless steps last.
fn thorough<const THREES: bool>(
    start: &Klondike<THREES>,
    mut best: Way<THREES>,
    most_cards: u8,
) -> Way<THREES> {
    let most = match start.table.unseen {
        0 => LAST_HOPE,
        _ => MOST_BOARDS,
    };
    let mut met = FxHashSet::from_iter([start.exact_key()]);
    let (mut ways, mut steps) = (vec![Way::from(*start)], Vec::new());
    while let Some(way @ Way { board, .. }) = ways.pop() {
        if board.cards() > best.board.cards() {
            best = way;
        }
        if best.board.cards() == most_cards || met.len() > most {
            break;
        }
        let may = board.prospects();
        if may.home.count_ones() <= best.board.cards().into() {
            continue;
        }
        let up = may.home & !board.tableau().home;
        let needs = board.needs(Acts { up, across: 0 }, &may);
        board.steps_for(board.spare_acts(Acts::ALL), |step| steps.push(step));
        steps.sort_by_key(|step| match step.act {
            Act::Across(bit) => 1 + u8::from(needs.across >> bit & 1 == 0),
            _ => 0,
        });
        let longer = steps.drain(..).rev().map(|step| way.then(step));
        ways.extend(longer.filter(|way| met.insert(way.board.exact_key())));
    }
    best
}
