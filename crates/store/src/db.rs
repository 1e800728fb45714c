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

use tokio::sync::Mutex;

pub use self::sqlite::{Files, backup, unpack_backup};
use self::{connection::Work, query::Size, sqlite::Commit};

pub(crate) use self::{
    connection::Connection,
    query::{Query, Source, query},
    row::Row,
    sqlite::open_backup,
};
use crate::error::{Error, Unusable};

/// Where a house keeps its data.
#[derive(Clone)]
pub enum Location {
    /// A folder that holds the SQLite file `jackpeak.db`.
    Folder(PathBuf),
    /// A `postgres://` URL.
    Postgres(String),
}

impl Location {
    /// The file of the only authorities that may vouch for the database, if one is named.
    pub fn root_certificates(&self) -> Option<String> {
        match self {
            Self::Folder(_) => None,
            Self::Postgres(url) => postgres::root_certificates(url),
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
            Self::Folder(folder) => sqlite::files::file(folder).display().fmt(f),
            Self::Postgres(url) => f.write_str(&postgres::name(url)),
        }
    }
}

#[derive(Clone)]
pub(crate) enum Db {
    /// SQLite takes one writer at a time, and any number of readers beside it.
    Sqlite(Arc<sqlite::Readers>, sqlite::Writer),
    Postgres(Arc<postgres::Pool>),
    /// One connection that sees one moment, and cannot write.
    Snapshot(Arc<Mutex<Connection>>),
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
    pub(crate) async fn open(location: &Location) -> Result<Self, Unusable> {
        Ok(match location {
            Location::Folder(folder) => {
                let (readers, writer) = sqlite::open(folder).await?;
                Self::Sqlite(readers, writer)
            }
            Location::Postgres(url) => Self::Postgres(postgres::open(url).await?),
        })
    }

    pub(crate) async fn snapshot(folder: &Path) -> Result<Self, Unusable> {
        let db = sqlite::in_latest_format(sqlite::read_only(folder)?).await?;
        Ok(Self::Snapshot(Arc::new(Mutex::new(db))))
    }

    /// Does all of `work` or none of it, even if the caller goes away.
    pub(crate) async fn transaction<T: Send + 'static>(
        &self,
        work: impl Work<T>,
    ) -> Result<T, Error> {
        match self {
            Self::Sqlite(_, writer) => writer.transaction(work).await,
            Self::Postgres(pool) => pool.transaction(work).await,
            Self::Snapshot(_) => Err(Error::read_only()),
        }
    }

    /// The same, for work that rewrites whole tables.
    pub(crate) async fn large_transaction<T: Send + 'static>(
        &self,
        work: impl Work<T>,
    ) -> Result<T, Error> {
        match self {
            Self::Sqlite(_, writer) => writer.commit(Commit::Alone, work).await,
            Self::Postgres(_) | Self::Snapshot(_) => self.transaction(work).await,
        }
    }

    /// A transaction of one statement. Returns the number of rows that it changed.
    pub(crate) async fn statement(&self, query: Query) -> Result<u64, Error> {
        match self {
            Self::Sqlite(_, writer) => writer.statement(query).await,
            Self::Postgres(pool) => pool.execute(query).await,
            Self::Snapshot(_) => Err(Error::read_only()),
        }
    }

    /// PostgreSQL gives a client no way to overwrite a deleted row.
    pub(crate) async fn scrub(&self, patience: Duration) -> bool {
        match self {
            Self::Sqlite(_, writer) => writer.scrub(patience).await,
            Self::Postgres(_) | Self::Snapshot(_) => true,
        }
    }

    pub(crate) async fn close(&self) {
        match self {
            // The writer goes last, so that it can fold the log into the main file.
            Self::Sqlite(readers, writer) => {
                readers.close();
                writer.close().await;
            }
            Self::Postgres(pool) => pool.close().await,
            Self::Snapshot(_) => {}
        }
    }
}

/// Reads what has been committed, outside any transaction.
impl Source for &Db {
    async fn rows(self, query: Query, size: Size) -> Result<Vec<Row>, Error> {
        match (self, size) {
            (Db::Sqlite(readers, _), Size::OneRow) => readers.read_here(&query),
            (Db::Sqlite(readers, _), Size::ManyRows) => readers.read_aside(query).await,
            (Db::Postgres(pool), _) => pool.rows(query).await,
            (Db::Snapshot(db), _) => db.lock().await.rows(query, size).await,
        }
    }
}
