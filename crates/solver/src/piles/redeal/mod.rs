//! The search with more than one pass, or with draws of three. It shares the states, circles, sleep
//! and easier game of the one-pass search, and differs in how the talon's cards come to hand.

mod failures;
mod limited;
mod needs;
mod outlook;
pub(super) mod passes;
mod search;
mod spell;
mod talon;
mod unlimited;

pub(super) use self::search::run;
