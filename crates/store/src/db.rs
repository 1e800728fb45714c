//! Connections and transactions: all that differs between the two databases.

pub(crate) mod dialect;
mod group_commit;
mod migrate;
mod postgres;
mod sqlite;

use std::{fmt, path::PathBuf, str::FromStr};

use futures_util::future::BoxFuture;
use sqlx::{
    Any, AnyConnection, AnyPool, Connection, Row,
    any::{AnyArguments, AnyRow},
};

use self::group_commit::Writer;
pub use self::sqlite::backup;
use crate::error::{Error, OpenError, Unusable};

pub(crate) type Query = sqlx::query::Query<'static, Any, AnyArguments>;

/// Where a house keeps its data.
#[derive(Clone)]
pub enum Location {
    /// A folder that holds the SQLite file `jackpeak.db`.
    Folder(PathBuf),
    /// A `postgres://` URL.
    Postgres(String),
}

impl Location {
    pub(crate) fn unusable(&self, cause: impl Into<Unusable>) -> OpenError {
        OpenError {
            database: self.to_string(),
            cause: cause.into(),
        }
    }

    /// A connection that cannot write, and sees the database as it is at this moment throughout.
    pub(crate) async fn snapshot(&self) -> Result<AnyConnection, Unusable> {
        sqlx::any::install_default_drivers();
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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialect {
    Sqlite,
    Postgres,
}

#[derive(Clone)]
pub(crate) struct Db {
    pool: AnyPool,
    /// SQLite takes one writer at a time, so its writes queue here. PostgreSQL's use the pool.
    writer: Option<Writer>,
}

/// Work to be done in one transaction.
pub(crate) trait Work<T>:
    for<'c> FnOnce(&'c mut AnyConnection) -> BoxFuture<'c, Result<T, Error>> + Send + 'static
{
}

impl<T, F> Work<T> for F where
    F: for<'c> FnOnce(&'c mut AnyConnection) -> BoxFuture<'c, Result<T, Error>> + Send + 'static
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
        sqlx::any::install_default_drivers();
        let opened = match location {
            Location::Folder(folder) => sqlite::open(folder).await,
            Location::Postgres(url) => postgres::open(url).await,
        };
        opened.map_err(|cause| location.unusable(cause))
    }

    /// For reading only.
    pub(crate) fn reader(&self) -> &AnyPool {
        &self.pool
    }

    /// Does all of `work` or none of it, even if the caller goes away.
    pub(crate) async fn transaction<T: Send + 'static>(
        &self,
        work: impl Work<T>,
    ) -> Result<T, Error> {
        if let Some(writer) = &self.writer {
            return writer.transaction(work).await;
        }
        let pool = self.pool.clone();
        let task = tokio::spawn(async move {
            let mut transaction = pool.begin().await?;
            let value = work(&mut transaction).await?;
            transaction.commit().await?;
            Ok(value)
        });
        task.await.map_err(|_| sqlx::Error::WorkerCrashed)?
    }

    /// A transaction of one statement. Returns the number of rows that it changed.
    pub(crate) async fn statement(&self, query: Query) -> Result<u64, Error> {
        match &self.writer {
            Some(writer) => writer.statement(query).await,
            None => Ok(query.execute(&self.pool).await?.rows_affected()),
        }
    }

    pub(crate) async fn close(&self) {
        // The writer goes last, so that it can fold SQLite's log into the main file.
        self.pool.close().await;
        if let Some(writer) = &self.writer {
            writer.close().await;
        }
    }
}

/// A `SELECT` that keeps other writers from its rows until the transaction ends. SQLite's one
/// writer holds the whole database already.
pub(crate) fn locking(connection: &AnyConnection, select: &'static str) -> Query {
    match connection.backend_name() {
        "PostgreSQL" => sqlx::query(sqlx::AssertSqlSafe(format!("{select} FOR NO KEY UPDATE"))),
        _ => sqlx::query(select),
    }
}

async fn run(connection: &mut AnyConnection, sql: &'static str) -> Result<(), sqlx::Error> {
    sqlx::raw_sql(sql).execute(connection).await.map(drop)
}

async fn connect(url: &str, setup: &'static str) -> Result<AnyConnection, sqlx::Error> {
    let mut connection = AnyConnection::connect(url).await?;
    run(&mut connection, setup).await?;
    Ok(connection)
}

/// Reads the three kinds of column that the tables use.
pub(crate) trait Columns {
    fn int(&self, column: &str) -> Result<i64, Error>;
    fn maybe_int(&self, column: &str) -> Result<Option<i64>, Error>;
    fn maybe_text(&self, column: &str) -> Result<Option<&str>, Error>;

    fn text(&self, column: &str) -> Result<&str, Error> {
        let text = self.maybe_text(column)?;
        text.ok_or_else(|| Error::damaged(format_args!("{column} is missing")))
    }

    fn parsed<T: FromStr<Err: fmt::Display>>(&self, column: &str) -> Result<T, Error> {
        let parsed = self.text(column)?.parse();
        parsed.map_err(|cause| Error::damaged(format_args!("{column}: {cause}")))
    }

    fn narrow<T: TryFrom<i64>>(&self, column: &str) -> Result<T, Error> {
        let narrowed = self.int(column)?.try_into();
        narrowed.map_err(|_| Error::damaged(format_args!("{column} is out of range")))
    }
}

impl Columns for AnyRow {
    fn int(&self, column: &str) -> Result<i64, Error> {
        Ok(self.try_get(column)?)
    }

    fn maybe_int(&self, column: &str) -> Result<Option<i64>, Error> {
        Ok(self.try_get(column)?)
    }

    fn maybe_text(&self, column: &str) -> Result<Option<&str>, Error> {
        Ok(self.try_get(column)?)
    }
}
