//! What a search for the best line knows of the deal.

use jackpeak_rules::{Pile, Position, piles::Seen};

use crate::piles::{
    cards::{self, Cards, a_parent, index, lower, lower_ranks, only, pairs},
    layout::{Draws, Layout},
};

pub(super) struct Board {
    pub(super) layout: Layout,
    /// The cards that a draw turns.
    pub(super) draw: u8,
    /// How often the waste may be turned over from the start on, if there is a limit.
    pub(super) most_turnovers: Option<u8>,
    /// For each card of a pile, the cards that were dealt above it.
    pub(super) above: [Cards; 64],
    /// For each card of a pile, the cards that were dealt beneath it.
    pub(super) beneath: [Cards; 64],
    /// The cards that were dealt over a lower card of their suit. Each must move before it goes up.
    pub(super) blockers: Cards,
    /// The cards that were dealt over a lower card of any suit.
    pub(super) over_lower: Cards,
    /// The cards that were dealt over a card that they build on.
    pub(super) over_parent: Cards,
}

impl Board {
    pub(super) fn new(layout: Layout, position: &Position, seen: &Seen) -> Self {
        let mut board = Self {
            draw: seen.game().terms().draw as u8,
            most_turnovers: match layout.draws {
                Draws::OnePass => Some(0),
                Draws::Ones | Draws::Threes => layout.most_turnovers,
            },
            layout,
            above: [0; 64],
            beneath: [0; 64],
            blockers: 0,
            over_lower: 0,
            over_parent: 0,
        };
        for (pile, down) in Pile::ALL.into_iter().zip(position.face_down()) {
            let dealt = down.iter().chain(seen.up(pile).first());
            dealt.fold(0, |beneath, &card| board.lay(only(card), beneath));
        }
        board
    }

    /// Lays a card on a pile, and returns the pile.
    fn lay(&mut self, card: Cards, pile: Cards) -> Cards {
        let if_over = |cards: Cards| if pile & cards != 0 { card } else { 0 };
        self.blockers |= if_over(lower(card));
        self.over_lower |= if_over(lower_ranks(card));
        self.over_parent |= if_over(pairs(a_parent(card)));
        self.beneath[index(card)] = pile;
        cards::each(pile).for_each(|under| self.above[index(under)] |= card);
        pile | card
    }

    /// The draws that turn this many cards.
    #[inline]
    pub(super) fn draws_for(&self, cards: u8) -> u8 {
        match self.draw {
            1 => cards,
            _ => cards.div_ceil(3),
        }
    }
}
