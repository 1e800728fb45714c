//! The rules of Jackpot Vegas, TriPeaks and classic Klondike, with their cards, deals, shuffle and
//! text forms.
//!
//! ```
//! use jackpeak_rules::{Deal, Game, Illegal, Position};
//!
//! let deal = Deal::numbered("1".parse()?);
//! let mut position = Position::new(Game::Vegas, &deal);
//! position.play("draw".parse()?)?;
//!
//! let refusal = position.play("JC-F".parse()?).unwrap_err();
//! assert_eq!(refusal.to_string(), "The clubs foundation needs the ace next.");
//! assert!(matches!(refusal, Illegal::OutOfTurn { .. }));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Position`] knows every card. Its [`Seen`] half has no room for a card that the player has
//! not seen, and holds all the rules: whatever is made from it alone cannot leak.
//!
//! What sets each [`Game`] apart is in its [`Game::terms`].
//! A game from elsewhere, whose hidden cards nobody knows, is a [`described::Table`].

mod aim;
mod card;
mod card_set;
mod challenge;
mod condition;
mod deal;
pub mod described;
mod game;
mod goal;
mod grade;
mod illegal;
mod impossible;
mod moves;
#[cfg(feature = "openapi")]
mod openapi;
pub mod peaks;
pub mod piles;
mod position;
mod shuffle;
mod text;
mod totals;
mod unreadable;

pub use aim::{Aim, BestWin};
pub use card::{Card, Colour, Rank, Suit};
pub use card_set::CardSet;
pub use challenge::{Challenge, Headway, NotAChallenge, StarGoals};
pub use deal::{Deal, DealNumber};
pub use game::{Draw, Game, GameTerms, Passes, Scoring, TableKind, Undo};
pub use goal::{Condition, Goal};
pub use grade::Grade;
pub use illegal::Illegal;
pub use moves::{Move, Pile};
pub use position::{Position, Seen, Tally};
pub use shuffle::{ClientSeed, Commitment, ServerSeed};
pub use text::is_invisible;
pub use totals::LineTotals;
pub use unreadable::{Repeat, TextError, Unreadable};
