//! The SQLite file in a data folder.

mod anchor;
mod copies;
pub(super) mod files;
mod group_commit;
pub(super) mod link;
mod readers;
mod scrub;
mod stray_log;

use std::{fs, path::Path, sync::Arc};

pub(crate) use self::copies::open_backup;
use self::{
    anchor::Anchor,
    files::{create_private, file, size, uri},
    link::{Damage, Link, READER},
};
pub use self::{
    copies::{backup, unpack_backup},
    files::Files,
};
pub(super) use self::{
    group_commit::{Commit, Writer},
    readers::Readers,
};
use super::{Connection, migrate, query};
use crate::error::{Error, Unusable};

/// `fullfsync` makes macOS really reach the disk. `secure_delete` zeroes deleted rows in the
/// main file, and `scrub.rs` sees to their other copies.
const WRITER: &str = "
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;
    PRAGMA journal_size_limit = 67108864";
/// SQLite opens its files only when it first needs them.
const FIRST_READ: &str = "PRAGMA schema_version";

/// Reading every page of a larger file would hold up the start. `audit` reads any size.
const LARGEST_CHECKED_AT_START: u64 = 64 << 20;

async fn check_pages(connection: &mut Connection, check: &'static str) -> Result<(), Unusable> {
    let row = query(check).fetch_one(connection).await?;
    match row.text(row.columns()[0])? {
        "ok" => Ok(()),
        fault => Err(Unusable::Damaged(fault.replace('\n', " "))),
    }
}

/// The database's size in bytes. Refuses the two kinds of damage that SQLite would take for an
/// empty database, and write over.
fn checked_size(folder: &Path) -> Result<u64, Unusable> {
    let damaged = |cause: &str| Err(Unusable::Damaged(cause.to_owned()));
    match size(&file(folder)) {
        0 if size(&Files::in_folder(folder).log) > 0 => {
            damaged("it is empty or gone, but its log jackpeak.db-wal is not")
        }
        1..512 => damaged("it is cut short"),
        bytes => Ok(bytes),
    }
}

/// Looks at what is there through a connection that cannot change it.
async fn inspect(folder: &Path, has_stray_log: bool) -> Result<(), Unusable> {
    let bytes = checked_size(folder)?;
    if bytes > 0 {
        // A first start that was killed leaves a journal, which only a writer can roll back.
        let options = match (has_stray_log, Files::in_folder(folder).journal.exists()) {
            (true, _) => "mode=ro&immutable=1",
            (false, true) => "mode=rw",
            (false, false) => "mode=ro",
        };
        let uri = uri(folder, options)?;
        let mut connection = Connection::Sqlite(Link::open(&uri, READER, Damage::default())?);
        migrate::version(&mut connection).await?;
        if bytes <= LARGEST_CHECKED_AT_START {
            check_pages(&mut connection, "PRAGMA quick_check(1)").await?;
        }
    }
    Ok(())
}

async fn open_writer(folder: &Path, damage: Damage) -> Result<Connection, Unusable> {
    let has_stray_log = stray_log::is_in(folder)?;
    inspect(folder, has_stray_log).await?;
    if has_stray_log {
        stray_log::set_aside(folder)?;
    }
    if !file(folder).exists() {
        fs::create_dir_all(folder)?;
        create_private(&file(folder))?;
    }
    let mut writer = Connection::Sqlite(Link::open(&uri(folder, "mode=rw")?, WRITER, damage)?);
    migrate::migrate(&mut writer).await?;
    Ok(writer)
}

pub(super) async fn open(folder: &Path) -> Result<(Arc<Readers>, Writer), Unusable> {
    let damage = Damage::default();
    let writer = open_writer(folder, Arc::clone(&damage)).await?;
    Ok((
        Readers::new(uri(folder, "mode=rw")?, damage),
        Writer::start(writer, Anchor::new(Files::in_folder(folder)))?,
    ))
}

pub(super) fn read_only(folder: &Path) -> Result<Connection, Unusable> {
    if checked_size(folder)? == 0 {
        return Err(Unusable::Missing);
    }
    if stray_log::is_in(folder)? {
        let running = "A backup was copied over it while Jackpeak was running. Stop Jackpeak.";
        let link = read_stopped(folder)?.ok_or_else(|| Unusable::Other(running.to_owned()))?;
        return Ok(Connection::Sqlite(link));
    }
    let link = match Link::open(&uri(folder, "mode=ro")?, FIRST_READ, Damage::default()) {
        Err(cause @ (Error::DiskFull(_) | Error::Unavailable(_))) => {
            read_stopped(folder)?.ok_or(cause)?
        }
        opened => opened?,
    };
    Ok(Connection::Sqlite(link))
}

/// SQLite's readers share an index of the log, in a file that a full or read-only disk cannot
/// take. One that is sure to be alone can do without. `None` if a server is running.
fn read_stopped(folder: &Path) -> Result<Option<Link>, Unusable> {
    let claim = fs::File::open(folder.join(Files::LOCK)).ok();
    if (claim.as_ref()).is_some_and(|claim| claim.try_lock_shared().is_err()) {
        return Ok(None);
    }
    let options = match size(&Files::in_folder(folder).log) > 0 && !stray_log::is_in(folder)? {
        false => "mode=ro&immutable=1",
        // A server that was killed left its last commits in the log.
        _ if cfg!(windows) => "mode=ro&vfs=win32-none",
        _ => "mode=ro&vfs=unix-none",
    };
    let index_in_memory = "PRAGMA locking_mode = EXCLUSIVE";
    let mut link = Link::open(&uri(folder, options)?, index_in_memory, Damage::default())?;
    link.leave_the_log()?;
    link.claim = claim;
    Ok(Some(link))
}

pub(super) async fn snapshot(folder: &Path) -> Result<Connection, Unusable> {
    let mut connection = read_only(folder)?;
    connection.run("BEGIN").await?;
    migrate::expect_latest(&mut connection).await?;
    check_pages(&mut connection, "PRAGMA integrity_check(1)").await?;
    Ok(connection)
}

/// A database as it is at this moment. One in an older format is brought up to date in a temporary copy.
pub(super) async fn in_latest_format(mut connection: Connection) -> Result<Connection, Unusable> {
    connection.run("BEGIN").await?;
    match migrate::expect_latest(&mut connection).await {
        Err(Unusable::Older | Unusable::Missing) => {}
        latest => return latest.map(|()| connection),
    }
    let Connection::Sqlite(link) = &connection else {
        unreachable!("it was opened from a file");
    };
    let mut copy = Connection::Sqlite(link.temporary_copy()?);
    migrate::migrate(&mut copy).await?;
    Ok(copy)
}
