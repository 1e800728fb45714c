//! The files that make up one database.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::error::Unusable;

/// An SQLite database, and the files that SQLite keeps beside it.
pub struct Files {
    /// The main file.
    pub database: PathBuf,
    /// The latest commits, until they are folded into the main file.
    pub log: PathBuf,
    /// An index of the log, which SQLite can make again.
    pub index: PathBuf,
    /// How to undo a change that was made before the database had a log.
    pub journal: PathBuf,
}

impl Files {
    /// The file of a data folder that a server keeps locked while it runs.
    pub const LOCK: &str = "jackpeak.lock";

    /// Those of a data folder.
    pub fn in_folder(folder: &Path) -> Self {
        Self::of(&file(folder))
    }

    /// Those of a database file. SQLite follows a link to it, and keeps the others at the far end.
    pub fn of(database: &Path) -> Self {
        let database = fs::canonicalize(database).unwrap_or_else(|_| database.to_owned());
        let beside = |ending: &str| {
            let mut name = database.clone().into_os_string();
            name.push(ending);
            PathBuf::from(name)
        };
        Self {
            log: beside("-wal"),
            index: beside("-shm"),
            journal: beside("-journal"),
            database,
        }
    }

    /// Whether any of them holds anything.
    pub fn hold_data(&self) -> bool {
        size(&self.database) > 0 || size(&self.log) > 0
    }

    /// Copies them byte for byte, damaged or not. This process must not have the database open:
    /// closing any handle of a file drops all of the process's locks on it.
    pub fn copy_to(&self, to: &Self) -> io::Result<()> {
        for (from, to) in [
            (&self.database, &to.database),
            (&self.log, &to.log),
            (&self.journal, &to.journal),
        ] {
            if from.try_exists()? {
                let mut copy = create_private(to)?;
                io::copy(&mut File::open(from)?, &mut copy)?;
                copy.sync_all()?;
            }
        }
        Ok(())
    }
}

pub(in crate::db) fn file(folder: &Path) -> PathBuf {
    folder.join("jackpeak.db")
}

pub(super) fn text(path: &Path) -> Result<String, Unusable> {
    let text = std::path::absolute(path)?.into_os_string().into_string();
    text.map_err(|_| Unusable::Other("The path is not valid Unicode.".to_owned()))
}

pub(super) fn uri(folder: &Path, options: &str) -> Result<String, Unusable> {
    uri_of(&file(folder), options)
}

pub(super) fn uri_of(file: &Path, options: &str) -> Result<String, Unusable> {
    let path = text(file)?;
    let path = utf8_percent_encode(&path, NON_ALPHANUMERIC);
    Ok(format!("file:{path}?{options}"))
}

pub(super) fn size(file: &Path) -> u64 {
    fs::metadata(file).map_or(0, |about| about.len())
}

/// Makes an empty file that only its owner can read: it will hold seeds and password hashes.
pub(super) fn create_private(file: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(file)
}
