//! What the [search](super::search) asks about the talon. Each way of drawing answers for itself.

use super::{failures::Standing, spell::Spell};
use crate::piles::{
    cards::Cards,
    layout::Layout,
    state::{Openings, Play, State},
    tree::Node,
};

/// When states get a trial as draw one with no limit, and how long.
pub(super) struct Trials {
    /// The positions below a state after which it gets one.
    pub(super) costly: u64,
    /// The positions that a trial may look at, for each of those.
    pub(super) share: u64,
    /// Whether the start gets one before it is costly, and a state gets one though a trial from it
    /// or below it has reached the score wanted.
    pub(super) are_eager: bool,
}

/// A way for the talon's cards to come to hand.
pub(super) trait Talon {
    const TRIALS: Option<Trials>;

    type Standing: Standing;

    fn standing(state: &State, layout: &Layout) -> Self::Standing;

    /// Whether this way allows more than the game does, so that its lines do not count.
    fn is_trial(_: &Layout) -> bool {
        false
    }

    /// A [safe](crate::piles::cards::safe) card that can go up at no cost to the talon.
    fn safe_step(node: &Node, layout: &Layout) -> Option<Play>;

    /// No line scores more, of those that move no card while it is `asleep`.
    fn ceiling(state: &State, layout: &Layout, asleep: Openings) -> u8;

    /// The cards of the talon to try next from a circle, for a score of at least `wanted`.
    fn worth_taking(circle: &[Node], layout: &Layout, wanted: u8) -> Cards;

    /// The cards that wake on the way to the top of the waste, if they sleep.
    #[inline]
    fn awake_when_reached(_: &State, _: &Layout) -> Cards {
        0
    }

    /// When to try a card: the lowest first.
    #[inline]
    fn turn(card: Cards, spell: &Spell, state: &State, layout: &Layout) -> u8 {
        spell.turn(card, state, layout)
    }

    /// The cards that may not sleep after `card` is played from a node, though their moves stay
    /// possible. Those `tried` are the node's earlier choices.
    fn woken(card: Cards, tried: Cards, node: &Node, layout: &Layout) -> Cards;
}
