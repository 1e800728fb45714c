//! The talon with no pass limit.

use super::{
    failures::Reach,
    needs, outlook,
    talon::{Talon, Trials},
};
use crate::piles::{
    cards::Cards,
    layout::{Draws, Layout},
    state::{Openings, Play, State},
    tree::Node,
};

/// Draw one, where every card of the talon is always at hand.
pub(super) struct InOnes;

impl Talon for InOnes {
    const TRIALS: Option<Trials> = None;

    type Standing = Reach;

    #[inline]
    fn standing(_: &State, _: &Layout) -> Reach {
        Reach::ALL
    }

    #[inline]
    fn is_trial(layout: &Layout) -> bool {
        layout.draws == Draws::Threes || layout.most_turnovers.is_some()
    }

    #[inline]
    fn safe_step(node: &Node, layout: &Layout) -> Option<Play> {
        node.safe_step(node.state.roots | node.state.talon(layout))
    }

    #[inline]
    fn ceiling(state: &State, layout: &Layout, asleep: Openings) -> u8 {
        outlook::ceiling_in_ones(state, layout, asleep)
    }

    #[inline]
    fn worth_taking(circle: &[Node], layout: &Layout, wanted: u8) -> Cards {
        let needed = |node| needs::needed(node, layout, wanted);
        circle.iter().fold(0, |all, node| all | needed(node))
    }

    #[inline]
    fn woken(_: Cards, _: Cards, _: &Node, _: &Layout) -> Cards {
        0
    }
}

/// Draw three.
pub(super) struct InThrees;

impl Talon for InThrees {
    const TRIALS: Option<Trials> = Some(Trials {
        costly: 200,
        share: 1,
        are_eager: true,
    });

    type Standing = Reach;

    #[inline]
    fn standing(state: &State, _: &Layout) -> Reach {
        Reach::of(state.threes())
    }

    /// Taking a card shifts those after it and moves the cut, so of the talon only the last will
    /// do, and only while the cut has nothing to lose.
    #[inline]
    fn safe_step(node: &Node, layout: &Layout) -> Option<Play> {
        let state = &node.state;
        node.safe_step(state.roots).or_else(|| {
            let last = node.safe_step(layout.top_of(state.waste));
            last.filter(|_| state.threes().only_in_this_pass() == 0)
        })
    }

    #[inline]
    fn ceiling(state: &State, layout: &Layout, asleep: Openings) -> u8 {
        outlook::ceiling_in_threes(state, layout, asleep)
    }

    /// A card that nothing needs may still be worth taking, to bring others in reach.
    #[inline]
    fn worth_taking(circle: &[Node], layout: &Layout, _: u8) -> Cards {
        layout.cards_at(circle[0].state.threes().in_reach())
    }

    /// The talon's cards all wake when one is taken: their order sets the cut.
    #[inline]
    fn woken(card: Cards, _: Cards, node: &Node, layout: &Layout) -> Cards {
        let talon = node.state.talon(layout);
        if card & talon != 0 { talon } else { 0 }
    }
}
