//! A connection to PostgreSQL, on which nothing waits for ever.

use std::time::Duration;

use sqlx::{
    AssertSqlSafe, Column, Connection, PgConnection, Postgres, Row as _, TypeInfo,
    postgres::{PgArguments, PgConnectOptions, PgDatabaseError, PgRow, PgSeverity},
};

use crate::{
    db::{
        Query, Row,
        query::Value,
        row::{Cell, KnownColumns},
    },
    error::Error,
};

/// Whatever the database's defaults are: a commit waits for the disk, and each statement sees
/// what was committed before it.
pub(super) const SETUP: &str = "
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'";

const READ_ONLY: &str = "25006";
/// A prepared statement is missing, or is there already.
const ANOTHER_SESSION: [&str; 2] = ["26000", "42P05"];

pub(crate) struct Link {
    raw: PgConnection,
    watch: Watch,
    columns: KnownColumns,
}

/// Holds each exchange to its deadline.
struct Watch {
    patience: Duration,
    broken: bool,
}

impl Watch {
    async fn over<T>(
        &mut self,
        patience: Duration,
        exchange: impl Future<Output = sqlx::Result<T>>,
    ) -> Result<T, Error> {
        let Ok(result) = tokio::time::timeout(patience, exchange).await else {
            self.broken = true;
            return Err(Error::silent_for(patience));
        };
        result.map_err(|error| {
            // A session that began read-only stays so, and may be with a demoted server.
            self.broken |= reported(&error)
                .is_none_or(|it| it.severity() != PgSeverity::Error || it.code() == READ_ONLY);
            failure(&error)
        })
    }
}

fn reported(error: &sqlx::Error) -> Option<&PgDatabaseError> {
    error.as_database_error()?.try_downcast_ref()
}

fn failure(error: &sqlx::Error) -> Error {
    let Some(reported) = reported(error) else {
        return Error::Unavailable(error.to_string());
    };
    let cause = reported.message().to_owned();
    match reported.code() {
        "53100" => Error::DiskFull(cause),
        "XX001" | "XX002" => Error::Damaged(cause),
        "23505" => Error::Duplicate(cause),
        code if ANOTHER_SESSION.contains(&code) => Error::Unavailable(format!(
            "{cause} (a pooler such as PgBouncer must be in session mode)"
        )),
        _ => Error::Unavailable(cause),
    }
}

fn bound(query: Query) -> sqlx::query::Query<'static, Postgres, PgArguments> {
    let statement = match query.locking {
        true => sqlx::query(AssertSqlSafe(format!("{} FOR NO KEY UPDATE", query.sql))),
        false => sqlx::query(query.sql),
    };
    (query.values.into_iter()).fold(statement, |statement, value| match value {
        Value::Int(int) => statement.bind(int),
        Value::Text(text) => statement.bind(text),
    })
}

fn cells(row: &PgRow) -> Vec<Cell> {
    let cell = |place: usize| {
        let cell = match row.column(place).type_info().name() {
            "INT8" => row.try_get(place).map(|it: Option<_>| it.map(Cell::Int)),
            "INT4" => (row.try_get::<Option<i32>, _>(place)).map(|it| Some(Cell::Int(it?.into()))),
            _ => row.try_get(place).map(|it: Option<_>| it.map(Cell::Text)),
        };
        cell.map_or(Cell::Other, |cell| cell.unwrap_or(Cell::Null))
    };
    (0..row.len()).map(cell).collect()
}

impl Link {
    /// `patience` is for each statement. The caller sets the deadline for connecting.
    pub(super) async fn open(
        options: &PgConnectOptions,
        setup: &str,
        patience: Duration,
    ) -> Result<Self, Error> {
        let raw = PgConnection::connect_with(options).await;
        let mut link = Self {
            raw: raw.map_err(|error| failure(&error))?,
            watch: Watch {
                patience,
                broken: false,
            },
            columns: KnownColumns::default(),
        };
        link.run(setup).await?;
        Ok(link)
    }

    /// Whether it failed in a way that makes it useless from now on.
    pub(super) fn is_broken(&self) -> bool {
        self.watch.broken
    }

    pub(super) async fn answers_within(&mut self, patience: Duration) -> bool {
        self.watch.over(patience, self.raw.ping()).await.is_ok()
    }

    pub(in crate::db) async fn run(&mut self, script: &str) -> Result<(), Error> {
        let run = sqlx::raw_sql(AssertSqlSafe(script)).execute(&mut self.raw);
        self.watch.over(self.watch.patience, run).await.map(drop)
    }

    pub(in crate::db) async fn execute(&mut self, query: Query) -> Result<u64, Error> {
        let patience = self.patience_for(&query).await?;
        let execute = bound(query).execute(&mut self.raw);
        Ok(self.watch.over(patience, execute).await?.rows_affected())
    }

    pub(in crate::db) async fn rows(&mut self, query: Query) -> Result<Vec<Row>, Error> {
        let (sql, patience) = (query.sql, self.patience_for(&query).await?);
        let fetch = bound(query).fetch_all(&mut self.raw);
        let rows = self.watch.over(patience, fetch).await?;
        let Some(first) = rows.first() else {
            return Ok(Vec::new());
        };
        let columns = self
            .columns
            .of(sql, first.columns().iter().map(Column::name));
        let row = |row: PgRow| Row {
            columns: columns.clone(),
            cells: cells(&row),
        };
        Ok(rows.into_iter().map(row).collect())
    }

    async fn patience_for(&mut self, query: &Query) -> Result<Duration, Error> {
        if !query.lengthy {
            return Ok(self.watch.patience);
        }
        self.run("SET LOCAL statement_timeout = '60s'").await?;
        Ok(self.watch.patience + Duration::from_secs(60))
    }

    /// Says goodbye, so that PostgreSQL's log stays clean.
    pub(in crate::db) async fn close(mut self) {
        let goodbye = self.raw.close();
        self.watch.over(Duration::from_secs(1), goodbye).await.ok();
    }
}
