//! PostgreSQL, which several servers can share.

use std::time::Duration;

use sqlx::{AnyConnection, Connection, any::AnyPoolOptions, postgres::PgConnectOptions};

use super::{Db, Dialect, connect, migrate, run};
use crate::error::Unusable;

/// Whatever the database's defaults are: a commit waits for the disk, and each statement sees
/// what was committed before it. A server that hangs while it holds a lock loses the lock.
const SETUP: &str = "
    SET default_transaction_isolation = 'read committed';
    SET idle_in_transaction_session_timeout = '10s';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'";

fn options(url: &str) -> Option<PgConnectOptions> {
    let is_postgres = url.starts_with("postgres://") || url.starts_with("postgresql://");
    url.parse().ok().filter(|_| is_postgres)
}

pub(super) fn name(url: &str) -> String {
    options(url).map_or("the database URL".to_owned(), |at| {
        let database = at.get_database().unwrap_or(at.get_username());
        let (host, port) = (at.get_host(), at.get_port());
        format!("PostgreSQL database {database} at {host}:{port}")
    })
}

async fn first_connection(url: &str, setup: &'static str) -> Result<AnyConnection, Unusable> {
    let expected = "It should look like postgres://user:password@host:5432/database.";
    options(url).ok_or_else(|| Unusable::Other(expected.to_owned()))?;
    let connected = tokio::time::timeout(Duration::from_secs(15), connect(url, setup)).await;
    Ok(connected.map_err(|_| Unusable::Other("It did not answer in 15 seconds.".to_owned()))??)
}

pub(super) async fn open(url: &str) -> Result<Db, Unusable> {
    let mut first = first_connection(url, SETUP).await?;
    migrate::migrate(&mut first, Dialect::Postgres).await?;
    first.close().await?;

    let pool = AnyPoolOptions::new()
        .max_connections(16)
        .acquire_timeout(Duration::from_secs(5))
        .after_connect(|connection, _| {
            Box::pin(async {
                run(connection, SETUP).await?;
                // Not in SETUP: a migration may take as long as it needs.
                run(connection, "SET statement_timeout = '30s'").await
            })
        })
        // A connection in steady use needs no test; one that has sat idle may have been cut.
        .test_before_acquire(false)
        .before_acquire(|connection, about| {
            Box::pin(async move {
                if about.idle_for > Duration::from_secs(1) {
                    connection.ping().await?;
                }
                Ok(true)
            })
        })
        .connect_lazy(url)?;
    Ok(Db { pool, writer: None })
}

pub(super) async fn snapshot(url: &str) -> Result<AnyConnection, Unusable> {
    let begin = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY";
    let mut connection = first_connection(url, begin).await?;
    migrate::expect_latest(&mut connection, Dialect::Postgres).await?;
    Ok(connection)
}
