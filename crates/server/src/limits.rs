//! Rate limits and queues, each named for what it guards. Each server counts for itself, in memory.
//! A player who is alone is held only to what protects the machine.

pub(crate) mod addresses;
pub(crate) mod allowance;
pub(crate) mod downloads;
pub(crate) mod passwords;
pub(crate) mod places;
mod processor;
pub(crate) mod requests;
pub(crate) mod searches;
pub(crate) mod settings;
pub(crate) mod storage;
