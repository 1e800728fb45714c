//! An easier game, which shows what moves no win can do without.
//!
//! In it a card takes up no room, and a card that has been on top of a pile can be built on for ever.
//! Cards go up for nothing, but only the cards that are *paid* for may move to a pile. Every move does
//! nothing but good, so to make them all is the best play. A real line is also a line of the easier
//! game, with those cards paid for that it moves to a pile.
//!
//! When the easier game is stuck, each suit waits for some card to leave its place. That card waits
//! for its own suit, or for its fee, or if paid for a parent, which may wait for another card in turn.
//! Follow the waits until they close on themselves: the unpaid cards met are a *toll*. Every real win
//! moves one of them to a pile. Pay them all and play on, and the next toll has none of the same
//! cards, so it takes another move.

use super::{board::Board, table::Table};
use crate::piles::cards::{
    self, ACES, Cards, DECK, KINGS, a_parent, children, index, pairs, suit_of,
};

/// How the talon's cards come to hand.
#[derive(Clone, Copy)]
pub(super) enum Talon {
    /// These are at hand, and no others.
    Loose(Cards),
    /// It lies in stacks, whose tops are at these places. A card comes to hand when the next has left.
    Stacks(u32),
}

pub(super) struct Easy<'a> {
    table: &'a Table,
    board: &'a Board,
    talon: Talon,
    pub(super) paid: Cards,
    pub(super) up: Cards,
    /// The cards that have left the places that they have in `table`.
    pub(super) left: Cards,
    /// The cards of the piles that have been face up.
    face_up: Cards,
    /// The cards of the talon that have come to hand, and those that may come down from a foundation.
    pub(super) hand: Cards,
    /// The cards that can be built on.
    hosts: Cards,
    /// The cards that have moved to a pile.
    moved: Cards,
    has_space: bool,
}

/// Waits that close on themselves.
#[derive(Default)]
pub(super) struct Jam {
    /// Until one of these cards moves to a pile, the rest holds.
    pub(super) toll: Cards,
    /// None of these cards leaves its place.
    pub(super) stuck: Cards,
    /// No more cards of these suits go up.
    pub(super) suits: Cards,
}

impl<'a> Easy<'a> {
    #[inline]
    pub(super) fn new(table: &'a Table, board: &'a Board, talon: Talon, paid: Cards) -> Self {
        let at_hand = match talon {
            Talon::Loose(cards) => cards,
            Talon::Stacks(tops) => board.layout.cards_at(tops),
        };
        Self {
            table,
            board,
            talon,
            // A king that has a pile to itself gains nothing by moving, so it is no toll.
            paid: paid | board.layout.floor & KINGS & !table.foundations,
            up: table.foundations,
            left: 0,
            face_up: table.roots | table.seated,
            hand: at_hand | table.may_come_down(),
            hosts: 0,
            moved: 0,
            has_space: table.spaces > 0,
        }
    }

    /// All the cards that moves with no card of the talon could turn.
    pub(super) fn uncovered_without_talon(table: &Table, board: &Board) -> Cards {
        let mut easy = Easy::new(table, board, Talon::Loose(0), DECK);
        easy.play_on();
        easy.face_up
    }

    /// Makes every move that it can. Says whether that wins.
    #[inline]
    pub(super) fn play_on(&mut self) -> bool {
        let (table, layout) = (self.table, &self.board.layout);
        loop {
            let bare = self.face_up & !table.parents(table.seated & !self.left);
            self.hosts |= bare;
            let movers = (self.face_up | self.hand) & self.seatable() & !self.moved;
            let ups = cards::next(self.up) & (bare | self.hand);
            if movers | ups == 0 {
                return self.up == DECK;
            }
            let leaving = (movers | ups) & !(self.left | table.released());
            self.moved |= movers;
            self.hosts |= movers & self.hand;
            self.up |= ups;
            self.left |= movers | ups;
            self.has_space |= ups & table.seated & KINGS != 0;
            for card in cards::each(leaving & self.face_up) {
                let under = layout.under[index(card)];
                self.face_up |= under;
                self.has_space |= under == 0;
            }
            if let Talon::Stacks(_) = self.talon {
                for card in cards::each(leaving & layout.talon_from[0]) {
                    let before = (1 << layout.talon_place[index(card)]) - 1;
                    self.hand |= layout.top_of(table.talon & before);
                }
            }
        }
    }

    #[inline]
    fn seatable(&self) -> Cards {
        self.paid & (children(pairs(self.hosts)) | if self.has_space { KINGS } else { 0 })
    }

    /// The cards that could leave if they were at hand.
    #[inline]
    pub(super) fn openings(&self) -> Cards {
        self.seatable() | cards::next(self.up)
    }

    /// The jam of the suit that is furthest behind, which tends to have a small toll.
    #[inline]
    pub(super) fn lowest_jam(&self) -> Jam {
        let next = cards::next(self.up);
        let ranks = (next | next >> 16 | next >> 32 | next >> 48) & 0xffff;
        self.jam(suit_of(next & (cards::lowest(ranks) * ACES)))
    }

    /// Follows the waits from these suits on. The game must be stuck.
    #[inline]
    pub(super) fn jam(&self, suits: Cards) -> Jam {
        let (table, layout) = (self.table, &self.board.layout);
        let in_piles = (table.seated | !layout.talon_from[0]) & !table.foundations;
        let mut jam = Jam {
            suits,
            ..Jam::default()
        };
        // Cards that must come to the top, paid cards that have no seat, and piles that must empty.
        let (mut covered, mut seatless, mut floors) = (0, 0, 0);
        let (mut covered_done, mut seatless_done) = (0, 0);
        loop {
            let waiting = (covered | cards::next(self.up) & jam.suits) & !covered_done;
            let in_the_way = if waiting != 0 {
                covered_done |= cards::lowest(waiting);
                self.over(cards::lowest(waiting))
            } else if seatless & !seatless_done != 0 {
                let cards = seatless & !seatless_done;
                seatless_done |= cards;
                if cards & KINGS != 0 {
                    floors = self.in_place(layout.floor);
                    jam.suits = DECK;
                }
                let parents = pairs(a_parent(cards & !KINGS));
                let to_seat = parents & !in_piles & (self.hand | !table.foundations);
                jam.toll |= to_seat & !self.paid;
                seatless |= to_seat & self.paid & self.hand;
                covered |= parents & in_piles | to_seat & self.paid & !self.hand;
                continue;
            } else if floors != 0 {
                let floor = cards::lowest(floors);
                floors ^= floor;
                self.in_place(floor | self.board.above[index(floor)])
            } else {
                return jam;
            };
            if in_the_way & jam.stuck == 0 {
                // Any of them will do. One that is unpaid and of a jammed suit adds no more waits.
                let card = match in_the_way & !self.paid & jam.suits {
                    0 => in_the_way & (self.face_up | self.hand),
                    simple => cards::lowest(simple),
                };
                jam.stuck |= card;
                jam.suits |= suit_of(card);
                jam.toll |= card & !self.paid;
                seatless |= card & self.paid;
            }
        }
    }

    /// The cards that must each leave before this one is on top.
    #[inline]
    fn over(&self, card: Cards) -> Cards {
        let layout = &self.board.layout;
        match self.talon {
            _ if card & self.face_up != 0 => self.table.seated_on(card),
            Talon::Stacks(tops) if card & layout.talon_from[0] != 0 => {
                let place = usize::from(layout.talon_place[index(card)]);
                let top = place + (tops >> place).trailing_zeros() as usize;
                self.in_place(layout.talon_from[place + 1] & !layout.talon_from[top + 1])
            }
            _ => self.in_place(self.board.above[index(card)]),
        }
    }

    /// Those of these cards that are still where they were dealt.
    #[inline]
    fn in_place(&self, cards: Cards) -> Cards {
        cards & !(self.left | self.table.released())
    }
}
