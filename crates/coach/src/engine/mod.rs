//! Play without knowing the hidden cards: a learned network that values a packed board, and a search
//! over the cards that may come. It knows no game.
//!
//! The trainer in `examples/train` compiles this folder and the games' boards, so they use nothing
//! else of the crate.

mod board;
pub(crate) mod features;
pub(crate) mod net;
pub(crate) mod plans;
pub(crate) mod search;

pub(crate) use self::board::{Board, Lister, Outlook, Plan, Prices, Stepwise, Turn};

/// The places of the set bits, lowest first.
pub(crate) fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        place
    })
}
