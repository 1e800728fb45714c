//! A file for each table: its rows, read and written.

pub(crate) mod boards;
pub(crate) mod games;
pub(crate) mod house;
pub(crate) mod ledger;
pub(crate) mod players;
pub(crate) mod records;
