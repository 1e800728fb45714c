//! A game's life: stake, clock, undo, pay and jackpot.
//!
//! The house decides and nothing else: it does no I/O, and takes the time and its seeds as
//! arguments. This crate is a part of the `jackpeak` program, not a library for others.

mod clock;
mod evidence;
mod ledger;
mod log;
mod money;
mod receipt;
mod refused;
mod round;
mod tally;
mod terms;
mod view;

pub use clock::{Clock, Seconds, Time};
pub use evidence::Evidence;
pub use ledger::{Account, Policy, Reason, Till, Transfer};
pub use log::{Action, Log};
pub use money::{Bet, Pence};
pub use receipt::{Finding, Receipt};
pub use refused::Refused;
pub use round::{Act, Ending, Outcome, Round, Status};
pub use tally::{Tally, streaks};
pub use terms::{Day, Grade, Seeds, Source, Terms};
pub use view::{GameName, Practice, Table, View};
