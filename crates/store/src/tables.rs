//! A file for each table: its rows, read and written.

pub(crate) mod boards;
pub(crate) mod games;
pub(crate) mod house;
pub(crate) mod ledger;
pub(crate) mod players;
pub(crate) mod records;

use crate::db::Row;
use crate::error::Error;

/// Reads each of some rows.
pub(crate) fn each<T>(rows: &[Row], read: fn(&Row) -> Result<T, Error>) -> Result<Vec<T>, Error> {
    rows.iter().map(read).collect()
}
