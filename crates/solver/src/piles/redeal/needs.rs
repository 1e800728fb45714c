//! In draw one, a card leaves the talon only when something needs it.
//!
//! The talon's cards are always at hand and take up no room. So a play from the talon, like one
//! down from a foundation, can be put off until just before the first play that depends on it.
//! When all such plays are put off, each run of them ends with the play that it serves: a root's
//! release, or a seated card's going up. A last run that serves none just sends cards up.

use crate::piles::{
    cards::{self, ACES, Cards, DECK, a_parent, pairs, twins},
    layout::Layout,
    tree::Node,
};

/// The cards of the talon whose play from this node can be part of such a run, in a line that
/// scores at least `wanted`.
pub(super) fn needed(node: &Node, layout: &Layout, wanted: u8) -> Cards {
    let state = &node.state;
    let talon = state.talon(layout);
    let face_up = state.roots | state.seated;
    // The cards that can be seated to give another a seat.
    let hosts = talon | state.foundations & !cards::safe(state.foundations);

    // In each suit, the first card that is neither up nor in the talon, and the talon's before it.
    let firsts = ((state.foundations | talon) + ACES) & !(state.foundations | talon);
    let runs = (firsts - ACES) & talon;
    // A covered card needs its twin to take what is on it. A bare sleeper would sleep on.
    let bare = cards::free_pairs(face_up, state.seated);
    let risers = firsts & face_up & (bare & !node.asleep | !bare & twins(hosts));
    let rising = match cards::count(state.foundations | runs) >= wanted {
        true => runs,
        false => runs & below(risers),
    };

    let parents = |cards: Cards| pairs(a_parent(cards)) & hosts;
    let mut seated = twins(risers & !bare) | parents(state.roots & !node.openings.seat);
    // A card comes down only after those above it. They may take seats that are free now.
    let mut crowded = 0;
    loop {
        let before = (seated, crowded);
        crowded |= state.foundations & above(seated & state.foundations) | parents(crowded);
        seated |= crowded | parents(seated & !node.openings.seat);
        if (seated, crowded) == before {
            return rising | seated & talon;
        }
    }
}

/// The cards of each suit below its card in this set, which has at most one of each.
fn below(cards: Cards) -> Cards {
    let ends = ACES << 15;
    let less = (cards | ends) - ACES;
    // A suit with no card borrows its end.
    let suits = ((less & ends) >> 15) * 0x1fff;
    less & suits
}

/// The cards of each suit above its lowest in this set.
fn above(cards: Cards) -> Cards {
    let ends = cards | ACES << 15;
    !(ends ^ (ends - ACES)) & DECK
}
