//! Counts the draws of a line, and saves some. The search's states leave draws out, so a line as
//! found may go round the stock for nearly every card.

use crate::piles::{
    cards::{Cards, index},
    layout::{Draws, Layout},
    state::{Play, State},
};

/// The draws that bring a card in reach to the top of the waste, turning the waste over included.
/// A card that is not in the talon needs none.
pub(super) fn draws_to(card: Cards, state: &State, layout: &Layout) -> u32 {
    if card & state.talon(layout) == 0 {
        return 0;
    }
    let before = |place: u8| (state.waste & ((1 << place) - 1)).count_ones();
    let (all, waste) = (state.waste.count_ones(), before(state.cut));
    let nth = before(layout.talon_place[index(card)]) + 1;
    let step = if layout.draws == Draws::Threes { 3 } else { 1 };
    match nth.checked_sub(waste) {
        Some(ahead) if ahead % step == 0 || nth == all => ahead.div_ceil(step),
        _ => (all - waste).div_ceil(step) + 1 + nth.div_ceil(step),
    }
}

/// The number of these legal plays and of the draws that they take.
pub(in crate::piles) fn length(plays: &[Play], mut state: State, layout: &Layout) -> u32 {
    let mut length = 0;
    for &play in plays {
        length += 1 + draws_to(play.card, &state, layout);
        state.play(play, layout);
    }
    length
}

/// Changes a line so that it draws past no card that it could as well take on the way.
pub(in crate::piles) fn take_in_passing(plays: &mut Vec<Play>, mut state: State, layout: &Layout) {
    let mut done = 0;
    while done < plays.len() {
        if let Some(rest) = with_a_nearer_start(&plays[done..], &state, layout) {
            plays.splice(done.., rest);
        }
        state.play(plays[done], layout);
        done += 1;
    }
}

/// A legal line to the same end that starts with fewer draws, and as few as it can. Either a card's
/// next play comes forward, or a card of the talon takes a seat to wait there until it goes up.
fn with_a_nearer_start(plays: &[Play], state: &State, layout: &Layout) -> Option<Vec<Play>> {
    let planned = draws_to(plays[0].card, state, layout);
    if planned == 0 {
        return None;
    }
    // Each with its draws, and the place of the play that it replaces.
    let mut starts = Vec::new();
    let mut movable = state.openings().any() & !state.foundations;
    for (at, &play) in plays.iter().enumerate() {
        if play.card & movable != 0 {
            movable ^= play.card;
            let (draws, seat) = (draws_to(play.card, state, layout), Play::seat(play.card));
            starts.push((draws, play, Some(at)));
            if play != seat && play.card & state.talon(layout) != 0 {
                starts.push((draws, seat, None));
            }
        }
    }
    starts.retain(|&(draws, play, _)| draws < planned && state.allows(play, layout));
    starts.sort_by_key(|&(draws, ..)| draws);
    starts.into_iter().find_map(|(_, first, replaced)| {
        let mut line = [&[first], plays].concat();
        if let Some(at) = replaced {
            line.remove(at + 1);
        }
        state.after(&line, layout).map(|_| line)
    })
}
