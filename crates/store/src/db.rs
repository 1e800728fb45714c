//! Connections and transactions: all that differs between the two databases.

mod connection;
pub(crate) mod dialect;
mod health;
mod migrate;
mod postgres;
mod query;
mod row;
mod sqlite;

use std::{
    fmt,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use futures_util::future::BoxFuture;
use tokio::sync::Mutex;

use self::query::Size;
pub use self::sqlite::{Files, backup, unpack_backup};
pub(crate) use self::{
    connection::Connection,
    query::{Query, Source, query},
    row::Row,
};
use crate::error::{Error, OpenError, SqlError, Unusable};

/// How long a request waits for a database that says nothing.
const PATIENCE: Duration = Duration::from_secs(4);

/// Where a house keeps its data.
#[derive(Clone)]
pub enum Location {
    /// A folder that holds the SQLite file `jackpeak.db`.
    Folder(PathBuf),
    /// A `postgres://` URL.
    Postgres(String),
}

impl Location {
    /// The file of a data folder that a server keeps locked while it runs.
    pub const LOCK_FILE: &str = "jackpeak.lock";

    /// The file of the only authorities that may vouch for the database, if one is named.
    pub fn root_certificates(&self) -> Option<String> {
        match self {
            Self::Folder(_) => None,
            Self::Postgres(url) => postgres::root_certificates(url),
        }
    }

    pub(crate) fn unusable(&self, cause: impl Into<Unusable>) -> OpenError {
        OpenError {
            database: self.to_string(),
            cause: cause.into(),
        }
    }

    /// Refuses anything but a house in the latest format, and changes nothing.
    pub(crate) async fn expect_latest(&self) -> Result<(), Unusable> {
        match self {
            Self::Folder(folder) => migrate::expect_latest(&mut sqlite::read_only(folder)?).await,
            Self::Postgres(url) => {
                postgres::snapshot(url).await?.close().await;
                Ok(())
            }
        }
    }

    /// A connection that cannot write, and sees the database as it is at this moment throughout.
    pub(crate) async fn snapshot(&self) -> Result<Connection, Unusable> {
        match self {
            Self::Folder(folder) => sqlite::snapshot(folder).await,
            Self::Postgres(url) => postgres::snapshot(url).await,
        }
    }
}

/// Names the database without its password.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Folder(folder) => sqlite::file(folder).display().fmt(f),
            Self::Postgres(url) => f.write_str(&postgres::name(url)),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Db {
    engine: Engine,
    health: Arc<health::LastCheck>,
}

#[derive(Clone)]
enum Engine {
    /// SQLite takes one writer at a time, and any number of readers beside it.
    Sqlite(Arc<sqlite::Readers>, sqlite::Writer),
    Postgres(Arc<postgres::Pool>),
    /// One connection that sees one moment, and cannot write.
    Snapshot(Arc<Mutex<Connection>>),
}

/// Work to be done in one transaction.
pub(crate) trait Work<T>:
    for<'c> FnOnce(&'c mut Connection) -> BoxFuture<'c, Result<T, Error>> + Send + 'static
{
}

impl<T, F> Work<T> for F where
    F: for<'c> FnOnce(&'c mut Connection) -> BoxFuture<'c, Result<T, Error>> + Send + 'static
{
}

/// Awaits [`Db::transaction`] on a store, hiding the boxing that a borrowing closure needs.
macro_rules! transaction {
    ($store:expr, |$db:ident| $work:expr) => {
        ($store
            .db
            .transaction(move |$db| Box::pin(async move { $work })))
        .await
    };
}
pub(crate) use transaction;

impl Db {
    pub(crate) async fn open(location: &Location) -> Result<Self, OpenError> {
        let opened = match location {
            Location::Folder(folder) => sqlite::open(folder).await,
            Location::Postgres(url) => postgres::open(url).await,
        };
        Ok(Self {
            engine: opened.map_err(|cause| location.unusable(cause))?,
            health: Arc::default(),
        })
    }

    pub(crate) async fn snapshot(folder: &Path) -> Result<Self, OpenError> {
        let opened = sqlite::snapshot_in_latest_format(folder).await;
        let db = opened.map_err(|cause| Location::Folder(folder.to_owned()).unusable(cause))?;
        Ok(Self {
            engine: Engine::Snapshot(Arc::new(Mutex::new(db))),
            health: Arc::default(),
        })
    }

    /// For reading only.
    pub(crate) fn reader(&self) -> Reader<'_> {
        Reader(&self.engine)
    }

    /// Does all of `work` or none of it, even if the caller goes away.
    pub(crate) async fn transaction<T: Send + 'static>(
        &self,
        work: impl Work<T>,
    ) -> Result<T, Error> {
        match &self.engine {
            Engine::Sqlite(_, writer) => writer.transaction(work).await,
            Engine::Postgres(pool) => pool.transaction(work).await,
            Engine::Snapshot(_) => Err(SqlError::read_only().into()),
        }
    }

    /// The same, for work that rewrites whole tables.
    pub(crate) async fn large_transaction<T: Send + 'static>(
        &self,
        work: impl Work<T>,
    ) -> Result<T, Error> {
        match &self.engine {
            Engine::Sqlite(_, writer) => writer.large_transaction(work).await,
            Engine::Postgres(_) | Engine::Snapshot(_) => self.transaction(work).await,
        }
    }

    /// A transaction of one statement. Returns the number of rows that it changed.
    pub(crate) async fn statement(&self, query: Query) -> Result<u64, Error> {
        match &self.engine {
            Engine::Sqlite(_, writer) => writer.statement(query).await,
            Engine::Postgres(pool) => Ok(pool.execute(query).await?),
            Engine::Snapshot(_) => Err(SqlError::read_only().into()),
        }
    }

    /// PostgreSQL gives a client no way to overwrite a deleted row.
    pub(crate) async fn scrub(&self, patience: Duration) -> bool {
        match &self.engine {
            Engine::Sqlite(_, writer) => writer.scrub(patience).await,
            Engine::Postgres(_) | Engine::Snapshot(_) => true,
        }
    }

    pub(crate) async fn close(&self) {
        match &self.engine {
            // The writer goes last, so that it can fold the log into the main file.
            Engine::Sqlite(readers, writer) => {
                readers.close();
                writer.close().await;
            }
            Engine::Postgres(pool) => pool.close().await,
            Engine::Snapshot(_) => {}
        }
    }
}

/// Reads what has been committed, outside any transaction.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a>(&'a Engine);

impl Source for Reader<'_> {
    async fn rows(self, query: Query, size: Size) -> Result<Vec<Row>, SqlError> {
        match (self.0, size) {
            (Engine::Sqlite(readers, _), Size::OneRow) => readers.read_here(&query),
            (Engine::Sqlite(readers, _), Size::ManyRows) => readers.read_aside(query).await,
            (Engine::Postgres(pool), _) => pool.rows(query).await,
            (Engine::Snapshot(db), _) => db.lock().await.rows(query, size).await,
        }
    }
}
