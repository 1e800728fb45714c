//! The cards of the tableau that can go up with no other move, and what each needs.

use super::{board::Board, table::Table};
use crate::piles::cards::{self, Cards, KINGS, index, lower};

pub(super) struct Ups<'a> {
    pub(super) table: &'a Table,
    pub(super) board: &'a Board,
    /// The table once they have all gone up.
    pub(super) after: Table,
    /// The cards that are a root at some time on the way.
    pub(super) roots: Cards,
    /// The cards that are the top of a pile at some time on the way.
    pub(super) bare: Cards,
}

impl<'a> Ups<'a> {
    #[inline]
    pub(super) fn of(table: &'a Table, board: &'a Board) -> Self {
        let (mut after, mut roots, mut bare) = (*table, table.roots, table.bare());
        while let ready @ 1.. = bare & cards::next(after.foundations) {
            after.send_up(ready, board);
            roots |= after.roots;
            bare |= after.bare();
        }
        Self {
            table,
            board,
            after,
            roots,
            bare,
        }
    }

    /// The cards that leave an empty pile when they go up.
    #[inline]
    pub(super) fn last_in_pile(&self) -> Cards {
        let on_the_floor =
            self.board.layout.floor & !self.table.released() | self.table.seated & KINGS;
        on_the_floor & self.after.foundations
    }

    /// The cards that are up or can go up, and may be wanted back.
    #[inline]
    pub(super) fn may_come_down(&self) -> Cards {
        self.after.foundations & !cards::safe(self.table.foundations)
    }

    /// The fewest cards that must go up with these.
    #[inline]
    pub(super) fn to_raise(&self, cards: Cards) -> Cards {
        let (mut all, mut new) = (0, cards & !self.table.foundations);
        while new != 0 {
            all |= new;
            let first =
                cards::each(new).fold(0, |first, card| first | lower(card) | self.dealt_over(card));
            new = (first | self.table.seated_on(new)) & !(all | self.table.foundations);
        }
        all
    }

    /// The fewest cards that must go up for this one to be next on its foundation.
    #[inline]
    pub(super) fn to_be_next(&self, card: Cards) -> Cards {
        self.to_raise(lower(card))
    }

    /// The fewest cards that must go up for this one to be face up.
    #[inline]
    pub(super) fn to_turn(&self, card: Cards) -> Cards {
        self.to_raise(self.dealt_over(card))
    }

    /// The fewest cards that must go up for this one to be the top of its pile.
    #[inline]
    pub(super) fn to_bare(&self, card: Cards) -> Cards {
        self.to_raise(self.dealt_over(card) | self.table.seated_on(card))
    }

    #[inline]
    fn dealt_over(&self, card: Cards) -> Cards {
        self.board.above[index(card)] & !self.table.released()
    }
}
