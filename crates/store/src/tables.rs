//! A file for each table: its rows, read and written.

pub(crate) mod games;
pub(crate) mod house;
pub(crate) mod ledger;
pub(crate) mod players;
pub(crate) mod records;

use sqlx::any::AnyRow;

use crate::error::Error;

/// Reads each of some rows.
pub(crate) fn each<T>(
    rows: &[AnyRow],
    read: fn(&AnyRow) -> Result<T, Error>,
) -> Result<Vec<T>, Error> {
    rows.iter().map(read).collect()
}
