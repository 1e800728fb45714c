//! A position packed for a search that counts moves.
//!
//! Unlike a [`State`](crate::piles::state::State), it knows which of its two parents each card lies
//! on, since a trade between them is a move, and where the talon is cut, since draws are moves.

use jackpeak_rules::{Pile, Position, piles::Seen};

use super::board::Board;
use crate::piles::{
    cards::{self, Cards, KINGS, a_parent, index, only, twins},
    layout::Sight,
    pack::pack,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Table {
    pub(super) foundations: Cards,
    /// The face-up cards that are still where they were dealt.
    pub(super) roots: Cards,
    /// The cards that lie on a parent, and the kings that took an empty pile.
    pub(super) seated: Cards,
    /// The seated cards that lie on the twin of [`a_parent`].
    pub(super) crossed: Cards,
    /// A bit for each place of the talon that still has its card.
    pub(super) talon: u32,
    /// The number of cards in the waste.
    pub(super) waste: u8,
    /// The number of cards in the stock.
    pub(super) stock: u8,
    /// The number of empty piles.
    pub(super) spaces: u8,
    /// How often the waste has been turned over since the start.
    pub(super) turnovers: u8,
}

/// The draws that bring a card of the talon to the top of the waste.
#[derive(Clone, Copy, Default)]
pub(super) struct Trip {
    /// A turnover is one of them.
    pub(super) draws: u8,
    pub(super) turns_over: bool,
}

impl Table {
    /// The table of a position, and its board.
    pub(super) fn of(position: &Position, seen: &Seen) -> (Board, Self) {
        let (layout, state) = pack(position, seen, Sight::All);
        let stacks = Pile::ALL
            .into_iter()
            .flat_map(|pile| seen.up(pile).windows(2));
        let crossed = stacks.filter(|pair| a_parent(only(pair[1])) != only(pair[0]));
        let table = Self {
            foundations: state.foundations,
            roots: state.roots,
            seated: state.seated,
            crossed: cards::set_of(crossed.map(|pair| &pair[1])),
            talon: layout.places(layout.talon_from[0]),
            waste: seen.waste().len() as u8,
            stock: seen.stock(),
            spaces: state.cleared,
            turnovers: 0,
        };
        (Board::new(layout, position, seen), table)
    }

    /// The cards on the foundations that are not [safe](cards::safe). No line needs another to come down.
    #[inline]
    pub(super) fn may_come_down(&self) -> Cards {
        self.foundations & !cards::safe(self.foundations)
    }

    /// The cards that have left the places where they were dealt. No move takes one out of this set.
    #[inline]
    pub(super) fn released(&self) -> Cards {
        self.foundations | self.seated
    }

    #[inline]
    pub(super) fn talon_cards(&self, board: &Board) -> Cards {
        board.layout.talon_from[0] & !self.released()
    }

    /// Whether the two tables differ only in their draws.
    #[inline]
    pub(super) fn has_cards_of(&self, other: &Self) -> bool {
        (self.foundations, self.seated, self.crossed)
            == (other.foundations, other.seated, other.crossed)
    }

    /// The same for tables that differ only in their draws.
    #[inline]
    pub(super) fn hash(&self) -> u32 {
        hash_of([self.foundations, self.seated, self.crossed])
    }

    /// The same for tables that are in the same pass, and as far down every pile.
    #[inline]
    pub(super) fn kind(&self) -> u32 {
        hash_of([self.roots, self.turnovers.into()])
    }

    /// The cards that these seated cards lie on.
    #[inline]
    pub(super) fn parents(&self, seated: Cards) -> Cards {
        a_parent(seated & !self.crossed | twins(seated & self.crossed))
    }

    /// The cards that are seated on these.
    #[inline]
    pub(super) fn seated_on(&self, parents: Cards) -> Cards {
        let straight = (parents >> 1).rotate_right(16);
        straight & self.seated & !self.crossed | twins(straight) & self.crossed
    }

    /// The top card of each pile.
    #[inline]
    pub(super) fn bare(&self) -> Cards {
        (self.roots | self.seated) & !self.parents(self.seated)
    }

    /// Where a card comes in the talon, counting from 1.
    #[inline]
    pub(super) fn nth(&self, card: Cards, board: &Board) -> u8 {
        let place = board.layout.talon_place[index(card)];
        (self.talon & ((2 << place) - 1)).count_ones() as u8
    }

    #[inline]
    pub(super) fn may_turn_over(&self, board: &Board) -> bool {
        board
            .most_turnovers
            .is_none_or(|most| self.turnovers < most)
    }

    /// The fewest draws that leave this many cards in the waste.
    #[inline]
    pub(super) fn trip(&self, waste: u8, board: &Board) -> Option<Trip> {
        let is_whole_draws = |cards| board.draws_for(cards) * board.draw == cards;
        let (draws, turns_over) = match waste.checked_sub(self.waste) {
            Some(more) if is_whole_draws(more) || more == self.stock => {
                (board.draws_for(more), false)
            }
            _ if is_whole_draws(waste) && self.may_turn_over(board) => (
                board.draws_for(self.stock) + 1 + board.draws_for(waste),
                true,
            ),
            _ => return None,
        };
        Some(Trip { draws, turns_over })
    }

    /// Sends up cards of the tableau that can all go, in some order.
    #[inline]
    pub(super) fn send_up(&mut self, cards: Cards, board: &Board) {
        self.spaces += cards::count(cards & self.seated & KINGS);
        for card in cards::each(cards & !self.seated) {
            self.lift_root(card, board);
        }
        self.foundations |= cards;
        self.seated &= !cards;
        self.crossed &= !cards;
    }

    #[inline]
    pub(super) fn lift_root(&mut self, card: Cards, board: &Board) {
        let under = board.layout.under[index(card)];
        // Toggling lets several cards of one pile leave in any order.
        self.roots ^= card | under;
        self.spaces += u8::from(under == 0);
    }

    /// Takes the talon's `nth` card, at the end of its trip.
    #[inline]
    pub(super) fn take(&mut self, card: Cards, nth: u8, trip: Trip, board: &Board) {
        self.talon ^= 1 << board.layout.talon_place[index(card)];
        self.stock = self.waste + self.stock - nth;
        self.waste = nth - 1;
        self.turnovers += u8::from(trip.turns_over);
    }

    /// Lays a card on a parent or, for no parent, in an empty pile.
    #[inline]
    pub(super) fn seat(&mut self, card: Cards, parent: Cards) {
        self.seated |= card;
        self.crossed = self.crossed & !card
            | if twins(a_parent(card)) == parent {
                card
            } else {
                0
            };
        self.spaces -= u8::from(parent == 0);
    }
}

#[inline]
fn hash_of<const N: usize>(words: [u64; N]) -> u32 {
    let mix = |hash: u64, word: u64| {
        (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15_u64)
    };
    (mix(words.into_iter().fold(0, mix), 0) >> 32) as u32
}
