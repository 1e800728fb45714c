//! A guess at the moves left, which ranks the tables of a layer. It bears only on how soon a good line
//! is found, and never on what is proved.

use super::{board::Board, easy::Easy, table::Table, ups::Ups, weights::WEIGHTS};
use crate::piles::cards::{self, Cards, DECK, count, index, lower, lower_ranks};

/// How many things are counted on a table.
pub const FEATURES: usize = 16;
/// The early and the late game of draw one, and then of draw three.
pub const STAGES: usize = 4;

/// What is counted on a table.
pub type Features = [u8; FEATURES];

pub(super) fn stage(table: &Table, board: &Board) -> usize {
    usize::from(board.draw / 3) * 2 + usize::from(count(table.released()) >= 18)
}

/// In [`RANK_UNIT`](super::aim::RANK_UNIT)s, give or take what a whole layer has in common.
pub(super) fn moves_left(table: &Table, board: &Board) -> i32 {
    let weighed = features(table, board)
        .into_iter()
        .zip(WEIGHTS[stage(table, board)]);
    weighed
        .map(|(count, weight)| i32::from(count) * i32::from(weight))
        .sum()
}

pub(super) fn features(table: &Table, board: &Board) -> Features {
    // The cards that could go up for nothing are as good as gone.
    let table = &Ups::of(table, board).after;
    let in_piles = DECK & !(table.released() | board.layout.talon_from[0]);
    let face_down = in_piles & !table.roots;
    let hidden = face_down & !Easy::uncovered_without_talon(table, board);
    let [
        waste_blockers,
        waste_over_lower,
        stock_after_lower,
        stock_before_lower,
    ] = talon_order(table, board);
    [
        board.draws_for(table.stock),
        table.stock,
        table.waste,
        count(in_piles),
        count(hidden),
        count(in_piles & board.blockers),
        count(hidden & board.blockers),
        count(in_piles & board.over_lower),
        count(in_piles & board.over_parent),
        stacks_in_the_way(table, board),
        count(table.seated),
        count(cards::safe(table.foundations) & DECK),
        waste_blockers,
        waste_over_lower,
        stock_after_lower,
        stock_before_lower,
    ]
}

/// The roots that are no blockers, but must move for a card that is built on them.
fn stacks_in_the_way(table: &Table, board: &Board) -> u8 {
    let is_in_the_way = |&root: &Cards| {
        let stack = std::iter::successors(Some(root), |&card| {
            Some(table.seated_on(card)).filter(|&on| on != 0)
        });
        stack
            .skip(1)
            .any(|card| board.beneath[index(root)] & lower(card) != 0)
    };
    cards::each(table.roots & !board.blockers & !board.layout.floor)
        .filter(is_in_the_way)
        .count() as u8
}

/// How many cards of the waste lie over a lower one of their suit, and of any suit; and how many of the
/// stock come after a lower one of their suit, and before one.
fn talon_order(table: &Table, board: &Board) -> [u8; 4] {
    let (mut counts, mut before, talon) = ([0; 4], 0, table.talon_cards(board));
    for (nth, place) in cards::each(table.talon.into()).enumerate() {
        let card = board.layout.talon[index(place) % 32];
        let (first, second) = match nth < table.waste.into() {
            true => (0, before & lower_ranks(card)),
            false => (2, talon & !before & lower(card)),
        };
        counts[first] += u8::from(before & lower(card) != 0);
        counts[first + 1] += u8::from(second != 0);
        before |= card;
    }
    counts
}
