//! Klondike's upper bound, from the [easier game](crate::piles::outlook) of Vegas.

use crate::piles::{
    cards::{self, DECK},
    layout::Layout,
    outlook::Easy,
    state::{Openings, State},
};

/// The most that any line of draw one scores, of those that move no card while it is `asleep`.
pub(super) fn ceiling_in_ones(state: &State, layout: &Layout, asleep: Openings) -> u8 {
    let mut easy = Easy::new(state, asleep);
    let talon = state.talon(layout);
    while easy.roots != 0 {
        let openings = easy.openings(state);
        let leaving = (easy.roots | talon & !easy.released) & openings.any();
        if easy.is_stuck(leaving, openings) {
            return easy.score(layout);
        }
        easy.advance(leaving, openings, layout);
    }
    cards::count(DECK)
}

/// The same for draw three, where a card of the talon must first be [brought in
/// reach](Threes::ever_in_reach). Such a card wakes when any other is taken, so none sleeps here.
pub(super) fn ceiling_in_threes(state: &State, layout: &Layout, asleep: Openings) -> u8 {
    let mut easy = Easy::new(state, asleep.only(state.roots));
    let (talon, threes) = (state.talon(layout), state.threes());
    let mut in_reach = threes.in_reach();
    let (mut at_hand, mut taken) = (layout.cards_at(in_reach), 0);
    while easy.roots != 0 || at_hand != talon {
        let openings = easy.openings(state);
        let leaving = (easy.roots | at_hand & !easy.released) & openings.any();
        if easy.is_stuck(leaving, openings) {
            return easy.score(layout);
        }
        easy.advance(leaving, openings, layout);
        if leaving & talon != 0 && at_hand != talon {
            taken |= layout.places(leaving & talon);
            let more = threes.ever_in_reach(taken) & state.waste & !in_reach;
            in_reach |= more;
            at_hand |= layout.cards_at(more);
        }
    }
    cards::count(DECK)
}
