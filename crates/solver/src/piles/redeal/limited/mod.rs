//! The talon under a pass limit.
//!
//! A card is taken at its first chance: to turn the waste over and take it a pass later leaves the
//! same table with a pass less.
//!
//! The rules here rest on one fact. Taking a card changes no draw of the same pass, since the stock
//! stays as it is, and in the waste it only uncovers another. In draw one it harms no later pass
//! either. In draw three it shifts the cards after it in every later pass, for better or worse. So
//! a card is *harmless* to take in draw one, in the last pass, and when it is the talon's last.
//!
//! The rule of [needs](super::needs) does not hold: a card that is put off may cost a pass.

mod outlook;
mod time;

use self::time::Time;
use super::{
    spell::Spell,
    talon::{Talon, Trials},
};
use crate::piles::{
    cards::{self, Cards},
    layout::Layout,
    state::{Openings, Play, State},
    tree::Node,
};

/// Draws of so many cards.
pub(super) struct Limited<const DRAW: u8>;

impl<const DRAW: u8> Talon for Limited<DRAW> {
    /// Most of what fails in draw one fails with no limit too, but little of what fails in draw three.
    const TRIALS: Option<Trials> = Some(Trials {
        costly: if DRAW == 1 { 200 } else { 2_000 },
        share: if DRAW == 1 { 6 } else { 1 },
        are_eager: false,
    });

    type Standing = Time<DRAW>;

    #[inline]
    fn standing(state: &State, _: &Layout) -> Time<DRAW> {
        Time::of(state)
    }

    /// Of the talon, a harmless card that is reached without burying another.
    #[inline]
    fn safe_step(node: &Node, layout: &Layout) -> Option<Play> {
        let state = &node.state;
        let stock = state.waste >> state.cut << state.cut;
        let top = layout.top_of(state.waste ^ stock);
        let at_hand = match DRAW {
            1 => top | layout.talon[stock.trailing_zeros() as usize],
            _ if stock == 0 || state.is_last_pass(layout) => top,
            _ => 0,
        };
        node.safe_step(state.roots | at_hand)
    }

    #[inline]
    fn ceiling(state: &State, layout: &Layout, asleep: Openings) -> u8 {
        outlook::ceiling::<DRAW>(state, layout, asleep)
    }

    /// The cards in reach, but for those beyond a harmless safe card: a line that draws past that
    /// card does as well by sending it up on the way.
    #[inline]
    fn worth_taking(circle: &[Node], layout: &Layout, _: u8) -> Cards {
        let state = &circle[0].state;
        let ready = cards::next(state.foundations) & cards::safe(state.foundations);
        let safe = layout.places(ready & state.talon(layout));
        let (mut this, mut next) = Self::in_reach(state, layout);
        let harmless = |turnovers| match DRAW == 1 || layout.most_turnovers == Some(turnovers) {
            true => safe,
            false => safe & 1 << (state.waste | 1).ilog2(),
        };
        let stops = this & harmless(state.turnovers);
        if stops != 0 {
            (this, next) = (this & up_to_first(stops), 0);
        }
        next &= up_to_first(next & harmless(state.turnovers + 1));
        layout.cards_at(this | next)
    }

    /// In draw three, those that take a turnover: see [`Self::woken`].
    #[inline]
    fn awake_when_reached(state: &State, layout: &Layout) -> Cards {
        match DRAW {
            1 => 0,
            _ => layout.cards_at(Self::in_reach(state, layout).1),
        }
    }

    /// Sleep relies on the talon's coming last and in the order drawn: only a line that takes a
    /// later card could have taken a sleeper on the way.
    #[inline]
    fn turn(card: Cards, spell: &Spell, state: &State, layout: &Layout) -> u8 {
        spell.turn_in_draw_order(card, state, layout)
    }

    /// A turnover wakes the talon's cards that were passed before it, but for harmless ones. A line
    /// that leaves such a card in the waste has other draws after that than if it had taken it.
    #[inline]
    fn woken(card: Cards, tried: Cards, node: &Node, layout: &Layout) -> Cards {
        let state = &node.state;
        let talon = state.talon(layout);
        if DRAW == 1 || card & talon == 0 || (tried | node.asleep) & talon == 0 {
            return 0;
        }
        let next_pass = layout.cards_at(Self::in_reach(state, layout).1);
        match card & next_pass {
            0 => 0,
            _ => talon & !(tried & next_pass | layout.top_of(state.waste)),
        }
    }
}

impl<const DRAW: u8> Limited<DRAW> {
    /// The places whose first chance is in this pass, and those whose first is in the next.
    #[inline]
    fn in_reach(state: &State, layout: &Layout) -> (u32, u32) {
        let this = state.in_this_pass(layout);
        let in_reach = match DRAW {
            _ if state.is_last_pass(layout) => this,
            1 => state.waste,
            _ => state.threes().in_reach(),
        };
        (this, in_reach & !this)
    }
}

/// The bits up to and with the lowest of these, or all for none.
fn up_to_first(places: u32) -> u32 {
    places ^ places.wrapping_sub(1)
}
