//! A row, from either database. A cell of the wrong kind is damage.

use std::{fmt, str::FromStr, sync::Arc};

use jackpeak_app as app;
use rustc_hash::FxHashMap;

use crate::error::Error;

pub(super) enum Cell {
    Null,
    Int(i64),
    Text(String),
    /// Of a kind that no table uses.
    Other,
}

/// The place of each column of a query, by its name.
pub(super) type Columns = Arc<FxHashMap<String, usize>>;

/// The columns of the queries that a connection has run, so that their names are read only once.
#[derive(Default)]
pub(super) struct KnownColumns(FxHashMap<(usize, usize), Columns>);

impl KnownColumns {
    pub(super) fn of<'a>(
        &mut self,
        sql: &'static str,
        names: impl Iterator<Item = &'a str>,
    ) -> Columns {
        let read = || Arc::new(names.map(str::to_owned).zip(0..).collect());
        // A migration changes what a `*` stands for.
        if sql.contains('*') {
            return read();
        }
        let address = (sql.as_ptr().addr(), sql.len());
        self.0.entry(address).or_insert_with(read).clone()
    }
}

pub(crate) struct Row {
    pub(super) columns: Columns,
    pub(super) cells: Vec<Cell>,
}

fn damaged(column: &str, fault: &str) -> Error {
    Error::damaged(format_args!("{column} {fault}"))
}

impl app::Cells for Row {
    fn cell(&self, column: &str) -> app::Cell<'_> {
        match self.stored(column) {
            Ok(Cell::Null) => app::Cell::Null,
            Ok(Cell::Int(int)) => app::Cell::Int(*int),
            Ok(Cell::Text(text)) => app::Cell::Text(text),
            Ok(Cell::Other) | Err(_) => app::Cell::Other,
        }
    }
}

impl Row {
    /// The columns' names, in order.
    pub(crate) fn columns(&self) -> Vec<&str> {
        let mut names = Vec::from_iter(self.columns.keys().map(String::as_str));
        names.sort_by_key(|&name| self.columns[name]);
        names
    }

    fn stored(&self, column: &str) -> Result<&Cell, Error> {
        let place = self.columns.get(column).copied();
        Ok(&self.cells[place.ok_or_else(|| damaged(column, "is not a column"))?])
    }

    pub(crate) fn maybe_int(&self, column: &str) -> Result<Option<i64>, Error> {
        match self.stored(column)? {
            Cell::Null => Ok(None),
            Cell::Int(int) => Ok(Some(*int)),
            Cell::Text(_) | Cell::Other => Err(damaged(column, "is not a whole number")),
        }
    }

    pub(crate) fn maybe_text(&self, column: &str) -> Result<Option<&str>, Error> {
        match self.stored(column)? {
            Cell::Null => Ok(None),
            Cell::Text(text) => Ok(Some(text)),
            Cell::Int(_) | Cell::Other => Err(damaged(column, "is not text")),
        }
    }

    pub(crate) fn int(&self, column: &str) -> Result<i64, Error> {
        (self.maybe_int(column)?).ok_or_else(|| damaged(column, "is missing"))
    }

    pub(crate) fn text(&self, column: &str) -> Result<&str, Error> {
        (self.maybe_text(column)?).ok_or_else(|| damaged(column, "is missing"))
    }

    pub(crate) fn parsed<T: FromStr<Err: fmt::Display>>(&self, column: &str) -> Result<T, Error> {
        let parsed = self.text(column)?.parse();
        parsed.map_err(|cause| Error::damaged(format_args!("{column}: {cause}")))
    }

    /// A name to show. A player whose name is damaged is shown as a guest.
    pub(crate) fn name(&self) -> Option<String> {
        self.maybe_text("name").ok()?.map(str::to_owned)
    }

    pub(crate) fn maybe_narrow<T: TryFrom<i64>>(&self, column: &str) -> Result<Option<T>, Error> {
        (self.maybe_int(column)?.map(|_| self.narrow(column))).transpose()
    }

    pub(crate) fn narrow<T: TryFrom<i64>>(&self, column: &str) -> Result<T, Error> {
        let narrowed = self.int(column)?.try_into();
        narrowed.map_err(|_| damaged(column, "is out of range"))
    }
}
