//! A floor on the moves of a win, less the one that takes each card up.
//!
//! Every win draws the rest of the stock. Beyond that it is of one of two kinds.
//!
//! **It ends in this pass.** Then the talon lies in stacks: the waste, and each three of the stock.
//! Each blocker of a pile or a stack moves once, and each [toll](super::easy) takes another move.
//!
//! **It turns the waste over.** It pays the tolls of a loose talon, which it would owe if draws were
//! free. With those paid, the talon in stacks has more tolls. The line pays the first few of these in
//! this pass, and not the next. The cards of the talon that this one holds back are drawn again, or
//! move to a pile, which costs no less.

use super::{
    board::Board,
    easy::{Easy, Talon},
    table::Table,
};
use crate::piles::cards::{self, Cards, DECK, index, lower};

/// With this much room beyond the blockers, tolls hardly ever fill it, and are not counted.
const AMPLE_ROOM: u16 = 20;

/// The draws, and a move for each blocker.
#[inline]
pub(super) fn quick(table: &Table, board: &Board) -> u8 {
    board.draws_for(table.stock) + cards::count(board.blockers & !table.released())
}

/// False if every win takes more than `room`, or there is none.
pub(super) fn fits(table: &Table, board: &Board, room: u16) -> bool {
    if room > u16::from(quick(table, board)) + AMPLE_ROOM {
        return !is_lost(table, board);
    }
    let Some(room) = (room as u8).checked_sub(board.draws_for(table.stock)) else {
        return false;
    };
    let blockers = board.blockers & !table.released();
    let (tops, talon_blockers) = stacks(table, board);
    // In draw one a blocker of the waste costs a move in any case: to a pile, or a second draw.
    let least = cards::count(blockers | if board.draw == 1 { talon_blockers } else { 0 });
    if least > room {
        return false;
    }
    let mut loose = Easy::new(
        table,
        board,
        Talon::Loose(table.talon_cards(board)),
        blockers,
    );
    let Some(seats) = tolls(&mut loose, cards::count(blockers), room) else {
        return false;
    };
    let buried = buried(table, board);
    let turns_over = table.may_turn_over(board)
        && least < room
        && turning_fits(table, board, tops, loose.paid, buried, room - seats);
    turns_over
        || buried == 0 && {
            let paid = blockers | talon_blockers;
            let mut stacked = Easy::new(table, board, Talon::Stacks(tops), paid);
            tolls(&mut stacked, cards::count(paid), room).is_some()
        }
}

/// Adds to `moves` one for each toll up to a win, unless that passes `room`.
#[inline]
fn tolls(easy: &mut Easy, mut moves: u8, room: u8) -> Option<u8> {
    while moves <= room && !easy.play_on() {
        let toll = easy.lowest_jam().toll;
        if toll == 0 {
            return None;
        }
        easy.paid |= toll;
        moves += 1;
    }
    (moves <= room).then_some(moves)
}

/// Whether a turnover may add no more than `room` to the moves that are `paid`.
fn turning_fits(
    table: &Table,
    board: &Board,
    tops: u32,
    paid: Cards,
    buried: Cards,
    room: u8,
) -> bool {
    let (layout, talon) = (&board.layout, table.talon_cards(board));
    let again = |cards: Cards| 1 + board.draws_for(cards::count(cards)).max(1);
    let mut easy = Easy::new(table, board, Talon::Stacks(tops), paid);
    let mut tolls = 0;
    while tolls + again(buried) <= room {
        if tolls + again(talon) <= room || easy.play_on() {
            return true;
        }
        let jam = easy.jam(DECK);
        let mut held = buried | talon & !(easy.paid | easy.up);
        for card in cards::each(jam.stuck & talon) {
            let place = usize::from(layout.talon_place[index(card)]);
            let bottom = (u32::BITS - (tops & ((1 << place) - 1)).leading_zeros()) as usize;
            held |= talon & layout.talon_from[bottom] & !layout.talon_from[place + 1];
        }
        if tolls + again(held) <= room || jam.toll == 0 {
            return tolls + again(held) <= room;
        }
        easy.paid |= jam.toll;
        tolls += 1;
    }
    false
}

/// The places of the tops of the talon's stacks, and the cards that lie over a lower one of their
/// suit in a stack.
#[inline]
pub(super) fn stacks(table: &Table, board: &Board) -> (u32, Cards) {
    let (mut tops, mut blockers, mut stack) = (0, 0, 0);
    let mut to_come = if table.waste > 0 {
        table.waste
    } else {
        board.draw
    };
    for place in cards::each(table.talon.into()) {
        let card = board.layout.talon[index(place) % 32];
        blockers |= if stack & lower(card) != 0 { card } else { 0 };
        stack |= card;
        to_come -= 1;
        if to_come == 0 {
            (tops, stack, to_come) = (tops | place as u32, 0, board.draw);
        }
    }
    let last = table.talon.checked_ilog2().map_or(0, |place| 1 << place);
    (tops | last, blockers)
}

/// The cards of the talon that cannot leave in this pass. Here all moves of the easier game are paid,
/// but draws come in their order, and bury the cards that have not left.
pub(super) fn buried(table: &Table, board: &Board) -> Cards {
    let mut easy = Easy::new(table, board, Talon::Loose(0), DECK);
    let mut stock = (0..table.waste).fold(table.talon, |stock, _| stock & (stock - 1));
    let mut waste = table.talon ^ stock;
    easy.play_on();
    loop {
        let top = board.layout.top_of(waste);
        if top & easy.openings() != 0 {
            easy.hand |= top;
            easy.play_on();
            waste ^= 1 << waste.ilog2();
            continue;
        }
        if stock == 0 {
            return board.layout.cards_at(waste);
        }
        for _ in 0..board.draw {
            waste |= stock & stock.wrapping_neg();
            stock &= stock.wrapping_sub(1);
        }
    }
}

/// Whether even the easier game, with all moves paid, cannot be won.
pub(super) fn is_lost(table: &Table, board: &Board) -> bool {
    !Easy::new(table, board, Talon::Loose(table.talon_cards(board)), DECK).play_on()
}
