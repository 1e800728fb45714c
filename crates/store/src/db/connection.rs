//! One connection to either database.

use super::{Query, Row, Size, Source, postgres, sqlite};
use crate::error::SqlError;

pub(crate) enum Connection {
    Sqlite(sqlite::Link),
    Postgres(postgres::Link),
}

impl Connection {
    pub(super) async fn execute(&mut self, query: Query) -> Result<u64, SqlError> {
        match self {
            Self::Sqlite(link) => link.execute(&query),
            Self::Postgres(link) => link.execute(query).await,
        }
    }

    /// Runs any number of statements that take no values.
    pub(super) async fn run(&mut self, script: &str) -> Result<(), SqlError> {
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
    async fn rows(self, query: Query, _: Size) -> Result<Vec<Row>, SqlError> {
        match self {
            Connection::Sqlite(link) => link.rows(&query),
            Connection::Postgres(link) => link.rows(query).await,
        }
    }
}
