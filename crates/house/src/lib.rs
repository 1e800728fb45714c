//! A game's life: stake, clock, undo, pay and jackpot.
//!
//! The house decides and nothing else: it does no I/O, and takes the time and its seeds as
//! arguments. This crate is a part of the `jackpeak` program, not a library for others.

mod amounts;
mod board;
mod clock;
mod comparison;
mod edition;
mod error;
mod evidence;
mod gain;
mod kind;
mod ledger;
mod log;
mod marathon;
mod money;
mod opening;
mod receipt;
mod record;
mod round;
mod stars;
mod tally;
mod terms;
mod view;

pub use board::Board;
pub use clock::{Clock, Now, Offset, Seconds, Time};
pub use comparison::{CoachRecord, Comparison, Versus};
pub use edition::Edition;
pub use error::PlayError;
pub use evidence::Evidence;
pub use kind::GameKind;
pub use ledger::{Account, Policy, Reason, Till, Transfer};
pub use log::{Action, Log};
pub use marathon::{Bonus, Marathon};
pub use money::{Bet, MILESTONES, Pence, Stake};
pub use opening::Opening;
pub use receipt::{Finding, Receipt};
pub use record::{Attempt, Damage, Ending, Outcome, Record, Status};
pub use round::{Act, Progress, Round, Unsettled};
pub use stars::{Stars, Trophy};
pub use tally::{Marathons, Tally, Totals, streaks};
pub use terms::{Day, NotADate, Picked, Seeds, Source, Terms, Week};
pub use view::{
    View,
    base::Practice,
    table::{Table, texts},
};
