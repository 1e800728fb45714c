//! One connection to either database.

use std::time::Duration;

use futures_util::future::BoxFuture;

use super::{Query, Row, Size, Source, postgres::link as postgres, sqlite::link as sqlite};
use crate::error::Error;

/// How long a request waits for a database that says nothing.
pub(super) const PATIENCE: Duration = Duration::from_secs(4);

pub(crate) enum Connection {
    Sqlite(sqlite::Link),
    Postgres(postgres::Link),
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

impl Query {
    /// Returns the number of rows changed.
    pub(crate) async fn execute(self, on: &mut Connection) -> Result<u64, Error> {
        match on {
            Connection::Sqlite(link) => link.execute(&self),
            Connection::Postgres(link) => link.execute(self).await,
        }
    }
}

impl Connection {
    /// Runs any number of statements that take no values.
    pub(super) async fn run(&mut self, script: &str) -> Result<(), Error> {
        match self {
            Self::Sqlite(link) => link.run(script),
            Self::Postgres(link) => link.run(script).await,
        }
    }

    pub(super) async fn close(self) {
        match self {
            Self::Sqlite(link) => drop(link),
            Self::Postgres(link) => link.close().await,
        }
    }
}

impl Source for &mut Connection {
    async fn rows(self, query: Query, _: Size) -> Result<Vec<Row>, Error> {
        match self {
            Connection::Sqlite(link) => link.rows(&query),
            Connection::Postgres(link) => link.rows(query).await,
        }
    }
}
