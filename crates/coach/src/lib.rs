//! A coach for TriPeaks, Jackpot Vegas and classic Klondike: hints that do not peek, winnable
//! deals, and reviews that say why a move was a mistake.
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
mod daily;
mod engine;
mod hint;
mod lesson;
pub mod memory;
mod nets;
mod odds;
mod player;
mod review;
mod variant;
mod winnable;

pub use chores::{Chores, chores};
pub use daily::{daily, daily_with_rules};
pub use hint::{Expectation, Hint, Why, hint, hint_described};
pub use lesson::{Chances, Lesson, MistakeKind, Weighed, weigh};
#[cfg(feature = "supplied-networks")]
pub use nets::{supply_network, supply_network_with_rules};
pub use odds::{Odds, Performance, odds, odds_with_rules};
pub use player::Player;
pub use review::{Best, Judgement, Review, Slip, review, review_from, review_with_rules};
pub use winnable::{Grade, Winnable, winnable, winnable_with_rules};
