//! What the coaches of Vegas and Klondike share.

pub(crate) mod arrangements;
pub(crate) mod facts;
pub(crate) mod greedy;
pub(crate) mod moves;
pub(crate) mod reasons;
pub(crate) mod sure_steps;
pub(crate) mod tableau;
