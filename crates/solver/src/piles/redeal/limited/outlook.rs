//! The upper bound under a pass limit: the [easier game](crate::piles::outlook) of Vegas, with one
//! greedy run through the talon for each pass.
//!
//! In draw three the rest of this pass has its real draws. A later pass has every draw that it
//! could have, whichever of the cards taken so far were really taken. So at each draw of a real
//! line the easier game has taken all of that line's cards, and can take its next.

use crate::piles::{
    cards::{self, DECK},
    layout::Layout,
    outlook::Easy,
    state::{Openings, State},
};

/// The most that any line scores, of those that move no card while it is `asleep`.
pub(super) fn ceiling<const DRAW: u8>(state: &State, layout: &Layout, asleep: Openings) -> u8 {
    let mut easy = Easy::new(state, asleep);
    let (talon, mut turnovers) = (state.talon(layout), state.turnovers);
    // Places in the talon: those not taken, those drawn, and those that a draw can bring to the top.
    let mut left = state.waste;
    let mut drawn = (1 << state.cut) - 1;
    let mut shown = state.in_this_pass(layout);
    let is_last = |turnovers| layout.most_turnovers == Some(turnovers);
    // With every root gone and a pass to come, the rest is seldom worth working out.
    while easy.released != DECK && (easy.roots != 0 || is_last(turnovers)) {
        let openings = easy.openings(state);
        let top = layout.top_of(left & drawn);
        let mut leaving = (easy.roots | top) & openings.any();
        if easy.is_stuck(leaving, openings) {
            let playable = layout.places(talon & !easy.released & openings.any());
            if playable & shown & !drawn == 0 {
                if is_last(turnovers) {
                    return easy.score(layout);
                }
                (turnovers, drawn, shown) = (turnovers + 1, 0, left);
                if DRAW > 1 {
                    shown = state.threes().in_a_later_pass(state.waste ^ left);
                    if easy.wake(talon & !layout.top_of(state.waste)) {
                        continue;
                    }
                }
                if playable & shown == 0 {
                    return easy.score(layout);
                }
            }
            let place = (playable & shown & !drawn).trailing_zeros();
            (left, drawn) = (left ^ 1 << place, (1 << place) - 1);
            leaving = layout.talon[place as usize];
        } else {
            left ^= u32::from(leaving & top != 0) << (left & drawn | 1).ilog2();
        }
        easy.advance(leaving, openings, layout);
    }
    cards::count(DECK)
}
