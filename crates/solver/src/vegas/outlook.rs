//! An upper bound on what can still happen, from an easier game.
//!
//! In the easier game a card that moves takes up no room, and a card that has been in the tableau
//! can be built on for ever. Only the cards seated now hold their seats, until they can go up.
//! Every move then does nothing but good, so the best play is to make all of them before each draw,
//! and one run through the stock finds it. Any real line is also a line of the easier game.

use super::{
    cards::{self, Cards, index},
    state::{Layout, Room, State},
};

/// Plays the easier game.
pub(super) fn outlook(state: &State, layout: &Layout, wanted: u8) -> Cards {
    let mut released = state.foundations | state.seated;
    let mut foundations = state.foundations;
    let mut face_up = state.roots | state.seated;
    let mut roots = state.roots;
    let mut cleared = state.cleared;
    let mut waste = state.waste;
    let mut drawn = usize::from(state.drawn);
    let _ = wanted;
    loop {
        let room = Room::of(foundations, face_up, state.seated & !foundations, cleared);
        let movable = room.up | room.seat;
        let top = layout.top_of(waste);
        let leaving = (roots | top) & movable;
        released |= leaving;
        let up = released & room.up;
        let seated = released & room.seat & !face_up;
        if leaving | up | seated == 0 {
            let playable = layout.talon_from[drawn] & movable;
            if playable == 0 {
                return foundations;
            }
            while layout.talon[drawn] & playable == 0 {
                waste |= 1 << drawn;
                drawn += 1;
            }
            released |= layout.talon[drawn];
            foundations |= layout.talon[drawn] & room.up;
            face_up |= layout.talon[drawn] & room.seat;
            drawn += 1;
            continue;
        }
        foundations |= up;
        face_up |= seated;
        if leaving & top != 0 {
            waste ^= 1 << waste.ilog2();
        }
        for card in cards::each(leaving & roots) {
            let under = layout.under[index(card)];
            roots ^= card | under;
            face_up |= under;
            cleared += u8::from(under == 0);
        }
    }
}
