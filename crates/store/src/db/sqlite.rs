//! The SQLite file in a data folder.

mod group_commit;
mod link;
mod readers;

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use rusqlite::config::DbConfig;

use self::link::Damage;
pub(super) use self::{group_commit::Writer, link::Link, readers::Readers};
use super::{Connection, Engine, Location, migrate, query};
use crate::error::{OpenError, SqlError, Unusable};

/// `fullfsync` makes macOS really reach the disk. `secure_delete` zeroes deleted rows in the
/// main file; the log keeps older copies until it is next written over.
const WRITER: &str = "
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;
    PRAGMA journal_size_limit = 67108864";
const READER: &str = "PRAGMA query_only = ON";
/// SQLite opens its files only when it first needs them.
const FIRST_READ: &str = "PRAGMA schema_version";

/// Reading every page of a larger file would hold up the start. `audit` reads any size.
const LARGEST_CHECKED_AT_START: u64 = 64 << 20;

pub(super) fn file(folder: &Path) -> PathBuf {
    folder.join("jackpeak.db")
}

fn text(path: &Path) -> Result<String, Unusable> {
    let text = std::path::absolute(path)?.into_os_string().into_string();
    text.map_err(|_| Unusable::Other("The path is not valid Unicode.".to_owned()))
}

fn log(folder: &Path) -> PathBuf {
    folder.join("jackpeak.db-wal")
}

fn uri(folder: &Path, options: &str) -> Result<String, Unusable> {
    let path = text(&file(folder))?;
    let path = utf8_percent_encode(&path, NON_ALPHANUMERIC);
    Ok(format!("file:{path}?{options}"))
}

fn size(file: &Path) -> u64 {
    fs::metadata(file).map_or(0, |about| about.len())
}

/// Makes an empty file that only its owner can read: it will hold seeds and password hashes.
fn create_private(file: &Path) -> std::io::Result<fs::File> {
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(file)
}

async fn check_pages(connection: &mut Connection, check: &'static str) -> Result<(), Unusable> {
    let row = query(check).fetch_one(connection).await?;
    match row.text(&row.columns[0])? {
        "ok" => Ok(()),
        fault => Err(Unusable::Damaged(fault.replace('\n', " "))),
    }
}

/// The database's size in bytes. Refuses the two kinds of damage that SQLite would take for an
/// empty database, and write over.
fn checked_size(folder: &Path) -> Result<u64, Unusable> {
    let damaged = |cause: &str| Err(Unusable::Damaged(cause.to_owned()));
    match size(&file(folder)) {
        0 if size(&log(folder)) > 0 => {
            damaged("it is empty or gone, but its log jackpeak.db-wal is not")
        }
        1..512 => damaged("it is cut short"),
        bytes => Ok(bytes),
    }
}

/// Looks at what is there through a connection that cannot change it.
async fn inspect(folder: &Path) -> Result<(), Unusable> {
    let bytes = checked_size(folder)?;
    if bytes > 0 {
        // A first start that was killed leaves a journal, which only a writer can roll back.
        let interrupted = folder.join("jackpeak.db-journal").exists();
        let uri = uri(folder, if interrupted { "mode=rw" } else { "mode=ro" })?;
        let mut connection = Connection::Sqlite(Link::open(&uri, READER, Damage::default())?);
        migrate::version(&mut connection).await?;
        if bytes <= LARGEST_CHECKED_AT_START {
            check_pages(&mut connection, "PRAGMA quick_check(1)").await?;
        }
    }
    Ok(())
}

pub(super) async fn open(folder: &Path) -> Result<Engine, Unusable> {
    inspect(folder).await?;
    if !file(folder).exists() {
        fs::create_dir_all(folder)?;
        create_private(&file(folder))?;
    }
    let (uri, damage) = (uri(folder, "mode=rw")?, Damage::default());
    let mut writer = Connection::Sqlite(Link::open(&uri, WRITER, Arc::clone(&damage))?);
    migrate::migrate(&mut writer).await?;
    Ok(Engine::Sqlite(
        Readers::new(uri, damage),
        Writer::start(writer)?,
    ))
}

pub(super) fn read_only(folder: &Path) -> Result<Connection, Unusable> {
    if checked_size(folder)? == 0 {
        return Err(Unusable::Missing);
    }
    let link = match Link::open(&uri(folder, "mode=ro")?, FIRST_READ, Damage::default()) {
        Err(cause @ (SqlError::DiskFull(_) | SqlError::Other(_))) => {
            read_stopped(folder)?.ok_or(cause)?
        }
        opened => opened?,
    };
    Ok(Connection::Sqlite(link))
}

/// SQLite's readers share an index of the log, in a file that a full or read-only disk cannot
/// take. One that is sure to be alone can do without. `None` if a server is running.
fn read_stopped(folder: &Path) -> Result<Option<Link>, Unusable> {
    let claim = fs::File::open(folder.join(Location::LOCK_FILE)).ok();
    if (claim.as_ref()).is_some_and(|claim| claim.try_lock_shared().is_err()) {
        return Ok(None);
    }
    let options = match size(&log(folder)) {
        0 => "mode=ro&immutable=1",
        // A server that was killed left its last commits in the log.
        _ if cfg!(windows) => "mode=ro&vfs=win32-none",
        _ => "mode=ro&vfs=unix-none",
    };
    let index_in_memory = "PRAGMA locking_mode = EXCLUSIVE";
    let mut link = Link::open(&uri(folder, options)?, index_in_memory, Damage::default())?;
    let leave_the_log = DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
    link.checked(link.raw.set_db_config(leave_the_log, true))?;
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

/// Writes a consistent copy of a data folder's database to a new file. Safe while it is in use.
pub async fn backup(folder: &Path, to: &Path) -> Result<(), OpenError> {
    let source = async {
        let mut connection = read_only(folder)?;
        migrate::version(&mut connection).await?;
        Ok::<_, Unusable>(connection)
    };
    let location = Location::Folder(folder.to_owned());
    let mut source = source.await.map_err(|cause| location.unusable(cause))?;
    copy(&mut source, to).await.map_err(|cause| match cause {
        Unusable::Damaged(_) => location.unusable(cause),
        cause => OpenError {
            database: to.display().to_string(),
            cause,
        },
    })
}

/// The copy takes its name only once it is whole.
async fn copy(source: &mut Connection, to: &Path) -> Result<(), Unusable> {
    if to.exists() {
        let cause = "This file exists, and a backup never writes over one.";
        return Err(Unusable::Other(cause.to_owned()));
    }
    let partial = to.with_added_extension(format!("{}.partial", std::process::id()));
    let file = create_private(&partial)?;
    let written = async {
        let vacuum = query("VACUUM INTO $1").bind(text(&partial)?);
        vacuum.execute(source).await?;
        file.sync_all()?;
        Ok(fs::rename(&partial, to)?)
    };
    written
        .await
        .inspect_err(|_| drop(fs::remove_file(&partial)))
}
