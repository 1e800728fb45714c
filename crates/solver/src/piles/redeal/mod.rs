//! The search with unlimited passes. It shares the states, circles, sleep and easier game of the
//! one-pass search, and differs in how the talon's cards come to hand.

mod failures;
mod needs;
mod outlook;
pub(super) mod passes;
mod search;
mod spell;

pub(super) use self::search::run;
