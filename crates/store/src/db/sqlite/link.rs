//! A connection to SQLite, which does its work on the caller's thread.

use std::{
    cell::RefCell,
    fs::File,
    sync::{Arc, OnceLock},
    time::Duration,
};

use rusqlite::{
    CachedStatement, OpenFlags,
    backup::Backup,
    config::DbConfig,
    ffi,
    types::{Null, ValueRef},
};

use crate::{
    db::{
        Query, Row,
        query::Value,
        row::{Cell, KnownColumns},
    },
    error::Error,
};

pub(super) const READER: &str = "PRAGMA query_only = ON";
/// How long a connection waits for another process's lock.
pub(super) const PATIENT: &str = "PRAGMA busy_timeout = 4000";

/// The first corruption that SQLite reported in a file. It does not mend by itself.
pub(super) type Damage = Arc<OnceLock<String>>;

pub(crate) struct Link {
    pub(super) raw: rusqlite::Connection,
    damage: Damage,
    columns: RefCell<KnownColumns>,
    /// Keeps servers out of the folder while this reads without SQLite's own locks.
    pub(super) claim: Option<File>,
}

fn failure(error: rusqlite::Error, damage: &Damage) -> Error {
    let cause = error.to_string();
    match error.sqlite_error().map(|error| error.extended_code) {
        Some(ffi::SQLITE_FULL | ffi::SQLITE_IOERR_WRITE | ffi::SQLITE_IOERR_SHMSIZE) => {
            Error::DiskFull(cause)
        }
        Some(ffi::SQLITE_CONSTRAINT_UNIQUE | ffi::SQLITE_CONSTRAINT_PRIMARYKEY) => {
            Error::Duplicate(cause)
        }
        Some(code) if matches!(code & 0xff, ffi::SQLITE_CORRUPT | ffi::SQLITE_NOTADB) => {
            damage.get_or_init(|| cause.clone());
            Error::Damaged(cause)
        }
        _ => Error::Unavailable(cause),
    }
}

fn cell(value: ValueRef) -> Cell {
    match value {
        ValueRef::Null => Cell::Null,
        ValueRef::Integer(int) => Cell::Int(int),
        ValueRef::Text(bytes) => String::from_utf8(bytes.to_vec()).map_or(Cell::Other, Cell::Text),
        ValueRef::Real(_) | ValueRef::Blob(_) => Cell::Other,
    }
}

impl Link {
    fn new(raw: rusqlite::Connection, damage: Damage) -> Self {
        Self {
            raw,
            damage,
            columns: RefCell::default(),
            claim: None,
        }
    }

    /// The `mode` in the URI says whether it may write.
    pub(super) fn open(uri: &str, setup: &str, damage: Damage) -> Result<Self, Error> {
        let raw = rusqlite::Connection::open_with_flags(uri, OpenFlags::default());
        let raw = raw.map_err(|error| failure(error, &damage))?;
        raw.set_prepared_statement_cache_capacity(128);
        let link = Self::new(raw, damage);
        // Nothing may need a temporary file: the disk may be full.
        link.run("PRAGMA temp_store = MEMORY")?;
        link.run(PATIENT)?;
        link.run(setup)?;
        Ok(link)
    }

    /// Whether the main file, as it is on the disk, says that it is not in WAL mode. It is read
    /// through SQLite's own handle, since closing another would drop the process's locks on it.
    pub(super) fn is_backup(&self) -> bool {
        const MODE_OFFSET: i64 = 18;
        const WITHOUT_A_LOG: [u8; 2] = [1, 1];
        let (mut file, mut mode) = (std::ptr::null_mut::<ffi::sqlite3_file>(), [0_u8; 2]);
        // SAFETY: the connection is this thread's for the call, and keeps its file open. SQLite
        // writes one pointer to `file`, and two bytes to `mode`.
        unsafe {
            let (asked, main) = (ffi::SQLITE_FCNTL_FILE_POINTER, c"main".as_ptr());
            ffi::sqlite3_file_control(self.raw.handle(), main, asked, (&raw mut file).cast());
            let methods = file.as_ref().and_then(|file| file.pMethods.as_ref());
            if let Some(read) = methods.and_then(|methods| methods.xRead) {
                read(file, mode.as_mut_ptr().cast(), 2, MODE_OFFSET);
            }
        }
        mode == WITHOUT_A_LOG
    }

    /// A copy in a file that SQLite deletes again.
    pub(super) fn temporary_copy(&self) -> Result<Self, Error> {
        let mut raw = self.checked(rusqlite::Connection::open(""))?;
        let copied = Backup::new(&self.raw, &mut raw)
            .and_then(|copy| copy.run_to_completion(i32::MAX, Duration::ZERO, None));
        self.checked(copied)?;
        Ok(Self::new(raw, Damage::default()))
    }

    /// Otherwise the last connection to close folds the log into the main file.
    pub(super) fn leave_the_log(&self) -> Result<(), Error> {
        let setting = DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
        self.checked(self.raw.set_db_config(setting, true).map(drop))
    }

    fn checked<T>(&self, result: rusqlite::Result<T>) -> Result<T, Error> {
        result.map_err(|error| failure(error, &self.damage))
    }

    pub(in crate::db) fn run(&self, script: &str) -> Result<(), Error> {
        self.checked(self.raw.execute_batch(script))
    }

    pub(in crate::db) fn execute(&self, query: &Query) -> Result<u64, Error> {
        let changed = self.bound(query).and_then(|mut it| it.raw_execute());
        Ok(self.checked(changed)? as u64)
    }

    pub(in crate::db) fn rows(&self, query: &Query) -> Result<Vec<Row>, Error> {
        self.checked(self.bound(query).and_then(|mut statement| {
            let (mut found, mut rows) = (statement.raw_query(), Vec::<Row>::new());
            while let Some(row) = found.next()? {
                let columns = match rows.first() {
                    Some(first) => first.columns.clone(),
                    None => (self.columns.borrow_mut()).of(query.sql, row.as_ref().column_names()),
                };
                let cells =
                    (0..row.as_ref().column_count()).map(|place| cell(row.get_ref_unwrap(place)));
                let cells = cells.collect();
                rows.push(Row { columns, cells });
            }
            Ok(rows)
        }))
    }

    fn bound(&self, query: &Query) -> rusqlite::Result<CachedStatement<'_>> {
        let mut statement = self.raw.prepare_cached(query.sql)?;
        // To SQLite `$2` is a name, whose place is where it first appears.
        for place in 1..=statement.parameter_count() {
            let name = statement.parameter_name(place).unwrap_or("?");
            let number = name[1..].parse::<usize>().ok();
            match number.and_then(|number| query.values.get(number.checked_sub(1)?)) {
                Some(Value::Int(Some(int))) => statement.raw_bind_parameter(place, int),
                Some(Value::Text(Some(text))) => statement.raw_bind_parameter(place, text),
                Some(_) => statement.raw_bind_parameter(place, Null),
                None => Err(rusqlite::Error::InvalidParameterName(name.to_owned())),
            }?;
        }
        Ok(statement)
    }
}
