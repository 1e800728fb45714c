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
//! let review = review(Position::new(Game::TriPeaks, &deal), &line, &|| false)?;
//! assert_eq!(review.best[line.len()].cards, position.seen().cards());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The crate has no clock, threads or I/O. Searches that may be long take a `cancelled` function.

mod advice;
mod best_win;
mod certainty;
mod challenge;
mod chores;
pub mod daily;
mod engine;
mod games;
mod goal;
mod hint;
mod lesson;
pub mod memory;
mod mistake;
mod odds;
mod player;
mod review;
mod sequel;
mod why;
mod winnable;

pub use best_win::{best_win, par};
pub use challenge::win_with;
pub use chores::{Chores, chores};
#[cfg(feature = "supplied-networks")]
pub use games::supply_network;
pub use goal::{GoalHint, Pursuit, Sureness};
pub use hint::{Hint, described::hint_described, expectation::Expectation, hint};
pub use jackpeak_rules::Grade;
pub use lesson::{Chances, Lesson, Weighed, weigh};
pub use mistake::MistakeKind;
pub use odds::{Odds, Performance, odds};
pub use player::Player;
pub use review::{Best, Judgement, Review, Slip, review};
pub use why::Why;
pub use winnable::{Winnable, first_winnable, winnable};

/// Names this coach in what is stored of its reviews. It is raised whenever the coach's judgement changes.
pub const VERSION: u32 = 2;
