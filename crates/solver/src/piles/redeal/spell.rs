//! A search that goes wrong early can spend very long below its mistake. So it runs in ever longer
//! *spells*, each from the start with the cards in another order. What has
//! [failed](super::failures) is kept, so little is done twice when there is nothing to find.

use super::passes::draws_to;
use crate::piles::{
    cards::{self, Cards, DECK, index},
    layout::Layout,
    state::State,
};

/// The positions of the first spell. Each later one has a fifth more.
const FIRST_WORK: u64 = 300;
/// The spells that take the talon's cards nearest first, as a person does. They win most deals, and
/// with lines of few passes.
const SPELLS_IN_DRAW_ORDER: u32 = 3;
/// The earliest turn of a card of the talon. Roots come before them.
const TALON_TURN: u8 = 64;

pub(super) struct Spell {
    number: u32,
    /// The positions that it may look at.
    pub(super) work: u64,
    turns: [u8; 64],
}

impl Spell {
    pub(super) fn first(layout: &Layout) -> Self {
        Self {
            number: 0,
            work: FIRST_WORK,
            turns: layout.order,
        }
    }

    pub(super) fn next(&self, layout: &Layout) -> Self {
        let work = self.work + self.work / 5;
        let (mut dice, mut turns) = (work, [0; 64]);
        for card in cards::each(DECK) {
            dice = (dice ^ dice >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let in_talon = card & layout.talon_from[0] != 0;
            turns[index(card)] = TALON_TURN * u8::from(in_talon) + (dice >> 58) as u8;
        }
        Self {
            number: self.number + 1,
            work,
            turns,
        }
    }

    /// When to try a card: the lowest first.
    #[inline]
    pub(super) fn turn(&self, card: Cards, state: &State, layout: &Layout) -> u8 {
        match self.number < SPELLS_IN_DRAW_ORDER {
            true => self.turn_in_draw_order(card, state, layout),
            false => self.turns[index(card)],
        }
    }

    /// The same with the talon's cards nearest first, whatever the spell.
    #[inline]
    pub(super) fn turn_in_draw_order(&self, card: Cards, state: &State, layout: &Layout) -> u8 {
        match card & state.roots {
            0 => TALON_TURN + draws_to(card, state, layout) as u8,
            _ => self.turns[index(card)],
        }
    }
}
