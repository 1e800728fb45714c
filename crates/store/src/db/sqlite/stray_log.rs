//! The log of a database that a backup has been copied over.
//!
//! SQLite applies whatever log it finds, and so would mix the two. A backup is not in WAL mode,
//! and a database enters that mode before it has a log, so a log beside a backup is not its own.

use std::{fs, path::Path};

use super::{
    Files, Link,
    files::{size, uri},
    link::Damage,
};
use crate::error::Unusable;

pub(super) fn is_in(folder: &Path) -> Result<bool, Unusable> {
    let files = Files::in_folder(folder);
    if size(&files.log) == 0 || size(&files.database) == 0 {
        return Ok(false);
    }
    let main_file_alone = uri(folder, "mode=ro&immutable=1")?;
    Ok(Link::open(&main_file_alone, "", Damage::default())?.is_backup())
}

/// The log is kept, since the database that it belongs to may only have been moved.
pub(super) fn set_aside(folder: &Path) -> Result<(), Unusable> {
    let log = Files::in_folder(folder).log;
    let mut names = (1..).map(|number| log.with_added_extension(format!("stray-{number}")));
    let name = names.find(|name| !name.exists()).expect("names never end");
    fs::rename(log, &name)?;
    let file = name.display();
    tracing::warn!(%file, "the log of a database that a backup replaced was set aside");
    Ok(())
}
