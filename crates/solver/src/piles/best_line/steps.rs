//! The steps of a search for the best line. A *step* is a few plays, of which none could wait.
//!
//! Any line can be put in an order, with no more moves, in which each of these comes just before the
//! first move that needs it. Until then the card stays where it is, and nothing takes its room,
//! since in the first order the card itself had that room.
//!
//! | Move | First needed when |
//! | --- | --- |
//! | A draw | A card is taken from the waste |
//! | A card of the tableau goes up | The next of its suit goes up, or what it lay on is used |
//! | A card trades one parent for the other | The first parent goes up. For all else twins are alike |
//! | A card comes down | A card is built on it, or the one before it comes down |
//! | A root moves | What it lay on, or its empty pile, is used |
//!
//! So a step goes on until a card leaves the talon, or a card goes up that a move has freed. A move
//! may wait both for its card and for its seat. Where that could be, the step ends after the first.
//!
//! A card may also go up only so that it can come down on a seat that its leaving has freed.

use super::{
    board::Board,
    easy::Easy,
    table::{Table, Trip},
    ups::Ups,
};
use crate::piles::cards::{self, Cards, DECK, KINGS, a_parent, children, index, pairs, twins};

/// A card's move, with the draws and the moves to the foundations that it needs.
#[derive(Clone, Copy)]
pub(super) struct Play {
    /// The cards of the tableau that go up first.
    pub(super) ups: Cards,
    pub(super) card: Cards,
    pub(super) from: Source,
    pub(super) to: To,
}

#[derive(Clone, Copy)]
pub(super) enum Source {
    Talon(Trip),
    Pile,
    Foundation,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum To {
    Foundation,
    Parent(Cards),
    Space,
}

/// What the next play must use, for the last one to have been of any use yet.
#[derive(Clone, Copy)]
struct Focus {
    /// Any move of these cards will do.
    movers: Cards,
    /// Any move onto these cards will do.
    parents: Cards,
    /// Any move to an empty pile will do.
    space: bool,
}

impl Focus {
    const ANY: Self = Self {
        movers: DECK,
        parents: DECK,
        space: true,
    };
}

/// Lists the steps from one table.
struct Steps<'a> {
    board: &'a Board,
    /// Whether a root's move is a whole step.
    ends_at_roots: bool,
    /// The plays so far of the step in hand.
    plays: &'a mut Vec<Play>,
    found: &'a mut dyn FnMut(Table, &[Play]),
}

/// Gives `found` each step from a table, with the table that it leads to. `plays` is only room.
pub(super) fn list(
    ups: &Ups,
    ends_at_roots: bool,
    plays: &mut Vec<Play>,
    found: &mut dyn FnMut(Table, &[Play]),
) {
    Steps {
        board: ups.board,
        ends_at_roots,
        plays,
        found,
    }
    .list_using(ups, Focus::ANY);
}

impl Steps<'_> {
    fn list_using(&mut self, ups: &Ups, focus: Focus) {
        let (table, board) = (ups.table, self.board);
        let kings = if table.spaces > 0 || ups.last_in_pile() != 0 {
            KINGS
        } else {
            0
        };
        let any_seat = children(pairs(ups.bare)) | kings;
        let parents = ups.bare & focus.parents;
        let seatable = children(pairs(parents))
            | if focus.space { kings } else { 0 }
            | any_seat & focus.movers;
        let raisable = cards::next(ups.after.foundations);
        let parents_of = |card: Cards| {
            if card & focus.movers != 0 {
                ups.bare
            } else {
                parents
            }
        };

        for card in cards::each(ups.roots & seatable & !(board.layout.floor & KINGS)) {
            let needs = ups.to_turn(card);
            self.each_seat(
                ups,
                card,
                Source::Pile,
                needs,
                parents_of(card),
                |this, mut next, play| {
                    next.lift_root(card, board);
                    next.seat(card, play.parent());
                    this.plays.push(play);
                    this.follow_root(next, board.layout.under[index(card)]);
                    this.plays.pop();
                },
            );
        }

        // A card trades one parent for the other only to let the first go up.
        let freed = (ups.after.foundations | raisable) & !table.foundations & twins(parents);
        for card in cards::each(table.seated_on(freed)) {
            let parent = table.parents(card);
            let needs = ups.to_be_next(parent) | ups.to_bare(twins(parent));
            if needs & (card | twins(parent)) == 0 {
                let mut next = *table;
                next.send_up(needs, board);
                next.seat(card, twins(parent));
                next.send_up(parent, board);
                self.end(
                    next,
                    Play {
                        ups: needs,
                        card,
                        from: Source::Pile,
                        to: To::Parent(twins(parent)),
                    },
                );
            }
        }

        let raisable = raisable & focus.movers;
        for card in cards::each(table.talon_cards(board) & (seatable | raisable)) {
            let nth = table.nth(card, board);
            let Some(trip) = table.trip(nth, board) else {
                continue;
            };
            let from = Source::Talon(trip);
            if card & raisable != 0 {
                let needs = ups.to_be_next(card);
                let mut next = *table;
                next.send_up(needs, board);
                next.take(card, nth, trip, board);
                next.foundations |= card;
                self.end(
                    next,
                    Play {
                        ups: needs,
                        card,
                        from,
                        to: To::Foundation,
                    },
                );
            }
            if card & seatable != 0 {
                self.each_seat(ups, card, from, 0, parents, |this, mut next, play| {
                    next.take(card, nth, trip, board);
                    next.seat(card, play.parent());
                    this.end(next, play);
                });
            }
        }

        let may_come_down = ups.may_come_down() & !(table.foundations >> 1);
        for card in cards::each(may_come_down & seatable) {
            let from = Source::Foundation;
            self.each_seat(
                ups,
                card,
                from,
                0,
                parents_of(card),
                |this, mut next, play| {
                    // A card that its seat does not send up can move there directly.
                    if cards::tops(next.foundations) & card != 0 {
                        next.foundations ^= card;
                        next.seat(card, play.parent());
                        this.plays.push(play);
                        this.follow_down(next, card);
                        this.plays.pop();
                    }
                },
            );
        }
    }

    /// Goes on from a card's coming down.
    fn follow_down(&mut self, table: Table, card: Cards) {
        let ups = Ups::of(&table, self.board);
        let before = card >> 1 & table.may_come_down();
        // The card before it may also wait for a parent to come down.
        if pairs(a_parent(before)) & ups.may_come_down() != 0 {
            return (self.found)(table, self.plays);
        }
        let focus = Focus {
            movers: before,
            parents: card,
            space: false,
        };
        self.list_using(&ups, focus);
    }

    /// Goes on from a root's move, which left `under` on top of its pile, or nothing.
    fn follow_root(&mut self, table: Table, under: Cards) {
        let board = self.board;
        let takers = if under == 0 {
            KINGS
        } else {
            children(pairs(under))
        };
        let ups = Ups::of(&table, board);
        // The next move may also wait for a card to come down.
        if self.ends_at_roots || (takers | pairs(a_parent(under))) & ups.may_come_down() != 0 {
            return (self.found)(table, self.plays);
        }
        // A card that takes this place may itself wait for another root's move.
        let hidden = takers & !(table.released() | table.roots | board.layout.talon_from[0]);
        if hidden != 0 && Easy::uncovered_without_talon(&table, board) & hidden != 0 {
            return (self.found)(table, self.plays);
        }
        if under & ups.after.foundations != 0 {
            let mut next = table;
            next.send_up(ups.to_raise(under), board);
            (self.found)(next, self.plays);
        }
        // A second empty pile can wait until the first is taken.
        if under != 0 || table.spaces == 1 {
            self.list_using(
                &ups,
                Focus {
                    movers: under,
                    parents: under,
                    space: under == 0,
                },
            );
        }
    }

    /// Gives each seat for a card among `parents`, with the table on which it is free.
    #[inline]
    fn each_seat(
        &mut self,
        ups: &Ups,
        card: Cards,
        from: Source,
        needs: Cards,
        parents: Cards,
        mut each: impl FnMut(&mut Self, Table, Play),
    ) {
        let table = ups.table;
        let mut offer = |needs: Cards, to| {
            let play = Play {
                ups: needs,
                card,
                from,
                to,
            };
            let stays = if let Source::Foundation = from {
                0
            } else {
                card
            };
            if needs & (stays | play.parent()) == 0 {
                let mut next = *table;
                next.send_up(needs, self.board);
                each(self, next, play);
            }
        };
        if card & KINGS == 0 {
            for parent in cards::each(pairs(a_parent(card)) & parents) {
                offer(needs | ups.to_bare(parent), To::Parent(parent));
            }
        } else if table.spaces > 0 || needs & ups.last_in_pile() != 0 {
            offer(needs, To::Space);
        } else {
            for last in cards::each(ups.last_in_pile()) {
                offer(needs | ups.to_raise(last), To::Space);
            }
        }
    }

    #[inline]
    fn end(&mut self, table: Table, play: Play) {
        self.plays.push(play);
        (self.found)(table, self.plays);
        self.plays.pop();
    }
}

impl Play {
    /// The moves that it adds to the one that takes each card up for good, draws aside.
    pub(super) fn extra_moves(&self) -> u16 {
        match (self.from, self.to) {
            (_, To::Foundation) => 0,
            (Source::Foundation, _) => 2,
            _ => 1,
        }
    }

    /// The card that it lands on, if any.
    pub(super) fn parent(&self) -> Cards {
        match self.to {
            To::Parent(parent) => parent,
            To::Foundation | To::Space => 0,
        }
    }
}

/// Sends up the [safe](cards::safe) cards, and returns the draws that it took. The copy of a line
/// in that argument moves each such card once, and so is no longer. In draw one that holds for the
/// top of the waste and the next card of the stock too: every win draws that card, and without it
/// each later pass is shorter.
#[inline]
pub(super) fn send_safe_cards_up(table: &mut Table, board: &Board) -> u8 {
    let mut draws = 0;
    loop {
        let wanted = cards::next(table.foundations) & cards::safe(table.foundations);
        let ready = wanted & table.bare();
        if ready != 0 {
            table.send_up(ready, board);
            continue;
        }
        let at_hand = cards::each(if board.draw == 1 {
            wanted & table.talon_cards(board)
        } else {
            0
        })
        .map(|card| (card, table.nth(card, board)))
        .find(|&(_, nth)| nth == table.waste || nth == table.waste + 1);
        let Some((card, nth)) = at_hand else {
            return draws;
        };
        draws += nth - table.waste;
        table.take(card, nth, Trip::default(), board);
        table.foundations |= card;
    }
}
