//! Notices that the open files are no longer the data folder's. Unix lets a program go on writing
//! to a deleted file, and all that it writes is lost when it stops.

use std::path::{Path, PathBuf};

use super::{Files, Link};
use crate::error::Error;

/// A file's device and number.
type Identity = (u64, u64);

/// The database and its log, as they were when the writer opened them.
pub(super) struct Anchor([(PathBuf, Option<Identity>); 2]);

#[cfg(unix)]
fn identity(file: &Path) -> Option<Identity> {
    use std::os::unix::fs::MetadataExt;
    file.metadata().ok().map(|about| (about.dev(), about.ino()))
}

/// Windows lets nobody delete or move a file that SQLite has open.
#[cfg(not(unix))]
fn identity(_: &Path) -> Option<Identity> {
    None
}

impl Anchor {
    pub(super) fn new(files: Files) -> Self {
        Self([files.database, files.log].map(|file| {
            let identity = identity(&file);
            (file, identity)
        }))
    }

    pub(super) fn check(&self, writer: &Link) -> Result<(), Error> {
        let [(database, _), _] = &self.0;
        let gone = self.0.iter().find(|(file, was)| identity(file) != *was);
        let (file, fate) = match gone {
            Some((file, _)) => (file, "deleted, moved or replaced"),
            None if writer.is_backup() => (database, "written over"),
            None => return Ok(()),
        };
        Err(Error::Unavailable(format!(
            "{} was {fate} while Jackpeak was running, so nothing more can be stored",
            file.display()
        )))
    }
}
