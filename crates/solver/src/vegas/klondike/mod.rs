//! The Klondike search. It shares Vegas' states, circles, sleep and easier game, and differs in
//! how the talon's cards come to hand.

mod failures;
mod needs;
mod outlook;
pub(super) mod passes;
mod search;
mod spell;
mod threes;

pub(super) use self::{search::run, threes::Threes};
