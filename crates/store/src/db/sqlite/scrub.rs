//! Overwrites what deleting a player leaves behind.
//!
//! `secure_delete` zeroes a deleted row, but not the older copies of its page in the log, nor the
//! copies that SQLite leaves in a page's spare room when it moves rows between pages.

use std::time::Duration;

use tokio::{
    sync::oneshot,
    time::{Instant, sleep, timeout},
};

use super::{Link, Writer, link::PATIENT};
use crate::{db::query, error::Error};

/// Emptying a table zeroes all of its pages, and those of its indexes.
const REWRITE_PLAYERS: &str = "
    PRAGMA foreign_keys = OFF;
    BEGIN IMMEDIATE;
    CREATE TEMP TABLE kept AS SELECT * FROM players;
    DELETE FROM players;
    INSERT INTO players SELECT * FROM kept;
    DROP TABLE kept;
    COMMIT";

const TIME_BETWEEN_TRIES: Duration = Duration::from_millis(250);
/// A rest of this many times a rewrite's length keeps a run of deletions from holding up play.
const REST: u32 = 10;

/// Returns how long it took.
fn rewrite_players(link: &Link) -> Result<Duration, Error> {
    let began = Instant::now();
    let rewritten = link.run(REWRITE_PLAYERS);
    if rewritten.is_err() {
        link.run("ROLLBACK").ok();
    }
    link.run("PRAGMA foreign_keys = ON")?;
    rewritten.map(|()| began.elapsed())
}

/// False if a reader, such as an audit, still needs the log. Writes wait meanwhile, so it gives
/// up quickly.
fn empty_log(link: &Link) -> Result<bool, Error> {
    link.run("PRAGMA busy_timeout = 20")?;
    let outcome = link.rows(&query("PRAGMA wal_checkpoint(TRUNCATE)"));
    link.run(PATIENT)?;
    Ok(outcome?.iter().all(|row| matches!(row.int("busy"), Ok(0))))
}

impl Writer {
    /// Says whether it was done in time. If time runs out, the work goes on.
    pub(in crate::db) async fn scrub(&self, patience: Duration) -> bool {
        let (writer, asked) = (self.clone(), Instant::now());
        let (done, finished) = oneshot::channel();
        tokio::spawn(async move {
            let mut last = writer.last_scrub.lock().await;
            let began = Instant::now();
            let scrubbed = match *last {
                Some(last) if last > asked => Ok(Duration::ZERO),
                _ => (writer.scrub_now().await).inspect(|_| *last = Some(began)),
            };
            done.send(scrubbed.is_ok()).ok();
            match scrubbed {
                Ok(rewriting) => sleep(rewriting * REST).await,
                Err(error) => tracing::error!(%error, "deleted data was not overwritten"),
            }
        });
        timeout(patience, finished).await == Ok(Ok(true))
    }

    async fn scrub_now(&self) -> Result<Duration, Error> {
        let rewriting = self.between_commits(rewrite_players).await?;
        while !self.between_commits(empty_log).await? {
            sleep(TIME_BETWEEN_TRIES).await;
        }
        Ok(rewriting)
    }
}
