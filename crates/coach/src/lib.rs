//! A coach for TriPeaks and Jackpot Vegas: hints that do not peek, winnable deals, and reviews.
//!
//! ```
//! use jackpeak_coach::{hint, review};
//! use jackpeak_rules::{Deal, Game, Position};
//!
//! let deal = Deal::numbered("1".parse()?);
//! let mut position = Position::new(Game::TriPeaks, &deal);
//! let mut line = Vec::new();
//! while let Some(mv) = hint(position.seen()).mv {
//!     position.play(mv)?;
//!     line.push(mv);
//! }
//!
//! let review = review(Game::TriPeaks, &deal, &line, &|| false)?;
//! assert_eq!(review.best[line.len()].cards, position.seen().cards());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The crate has no clock, threads or I/O. Searches that may be long take a `cancelled` function.

mod chores;
mod engine;
mod hint;
mod nets;
mod odds;
mod player;
mod review;
mod winnable;

pub use chores::{Chores, chores};
pub use hint::{Expectation, Hint, Why, hint};
#[cfg(feature = "supplied-networks")]
pub use nets::supply_network;
pub use odds::{Odds, Performance, odds};
pub use player::Player;
pub use review::{Best, Judgement, Review, Slip, review};
pub use winnable::{Grade, Winnable, daily, winnable};
