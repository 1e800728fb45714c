//! The SQLite file in a data folder.

use std::{
    fs,
    path::{Path, PathBuf},
};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::{AnyConnection, Connection, any::AnyPoolOptions};

use super::{Db, Dialect, Location, Writer, connect, migrate, run};
use crate::error::{OpenError, Unusable};

/// `fullfsync` makes macOS really reach the disk. `secure_delete` zeroes deleted rows in the
/// main file; the log keeps older copies until it is next written over.
const WRITER: &str = "
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA secure_delete = ON;
    PRAGMA journal_size_limit = 67108864";
const READER: &str = "PRAGMA query_only = ON";

/// Reading every page of a larger file would hold up the start. `audit` reads any size.
const LARGEST_CHECKED_AT_START: u64 = 64 << 20;

pub(super) fn file(folder: &Path) -> PathBuf {
    folder.join("jackpeak.db")
}

fn text(path: &Path) -> Result<String, Unusable> {
    let text = std::path::absolute(path)?.into_os_string().into_string();
    text.map_err(|_| Unusable::Other("The path is not valid Unicode.".to_owned()))
}

fn url(folder: &Path, mode: &str) -> Result<String, Unusable> {
    let path = text(&file(folder))?;
    let path = utf8_percent_encode(&path, NON_ALPHANUMERIC);
    Ok(format!("sqlite:{path}?mode={mode}"))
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

async fn check_pages(connection: &mut AnyConnection, check: &'static str) -> Result<(), Unusable> {
    let verdict: String = sqlx::query_scalar(check).fetch_one(connection).await?;
    match verdict.as_str() {
        "ok" => Ok(()),
        fault => Err(Unusable::Damaged(fault.replace('\n', " "))),
    }
}

/// The database's size in bytes. Refuses the two kinds of damage that SQLite would take for an
/// empty database, and write over.
fn checked_size(folder: &Path) -> Result<u64, Unusable> {
    let damaged = |cause: &str| Err(Unusable::Damaged(cause.to_owned()));
    match size(&file(folder)) {
        0 if size(&folder.join("jackpeak.db-wal")) > 0 => {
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
        let mode = if interrupted { "rw" } else { "ro" };
        let mut connection = connect(&url(folder, mode)?, READER).await?;
        migrate::version(&mut connection, Dialect::Sqlite).await?;
        if bytes <= LARGEST_CHECKED_AT_START {
            check_pages(&mut connection, "PRAGMA quick_check(1)").await?;
        }
        connection.close().await?;
    }
    Ok(())
}

pub(super) async fn open(folder: &Path) -> Result<Db, Unusable> {
    inspect(folder).await?;
    if !file(folder).exists() {
        fs::create_dir_all(folder)?;
        create_private(&file(folder))?;
    }
    let url = url(folder, "rw")?;
    let mut writer = connect(&url, WRITER).await?;
    migrate::migrate(&mut writer, Dialect::Sqlite).await?;

    let pool = AnyPoolOptions::new()
        .max_connections(4)
        .test_before_acquire(false)
        .after_connect(|connection, _| Box::pin(run(connection, READER)))
        .connect_lazy(&url)?;
    let writer = Some(Writer::start(writer)?);
    Ok(Db { pool, writer })
}

async fn read_only(folder: &Path, setup: &'static str) -> Result<AnyConnection, Unusable> {
    if checked_size(folder)? == 0 {
        return Err(Unusable::Missing);
    }
    Ok(connect(&url(folder, "ro")?, setup).await?)
}

pub(super) async fn snapshot(folder: &Path) -> Result<AnyConnection, Unusable> {
    let mut connection = read_only(folder, "BEGIN").await?;
    migrate::expect_latest(&mut connection, Dialect::Sqlite).await?;
    check_pages(&mut connection, "PRAGMA integrity_check(1)").await?;
    Ok(connection)
}

/// Writes a consistent copy of a data folder's database to a new file. Safe while it is in use.
pub async fn backup(folder: &Path, to: &Path) -> Result<(), OpenError> {
    sqlx::any::install_default_drivers();
    let source = async {
        let mut connection = read_only(folder, "PRAGMA synchronous = FULL").await?;
        migrate::version(&mut connection, Dialect::Sqlite).await?;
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
async fn copy(source: &mut AnyConnection, to: &Path) -> Result<(), Unusable> {
    if to.exists() {
        let cause = "This file exists, and a backup never writes over one.";
        return Err(Unusable::Other(cause.to_owned()));
    }
    let partial = to.with_added_extension(format!("{}.partial", std::process::id()));
    let file = create_private(&partial)?;
    let written = async {
        let vacuum = sqlx::query("VACUUM INTO $1").bind(text(&partial)?);
        vacuum.execute(source).await?;
        file.sync_all()?;
        Ok(fs::rename(&partial, to)?)
    };
    written
        .await
        .inspect_err(|_| drop(fs::remove_file(&partial)))
}
