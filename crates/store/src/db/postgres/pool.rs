//! A server's connections to PostgreSQL. When one breaks, all of its age are given up: after a
//! failover or a restart the others are as dead, and each would cost a request its deadline.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use parking_lot::Mutex;
use sqlx::postgres::PgConnectOptions;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::link::{Link, SETUP};
use crate::{
    db::{
        Query, Row,
        connection::{Connection, PATIENCE, Work},
    },
    error::Error,
};

/// Transactions may all be waiting for one lock, so reads and plain moves have connections of their
/// own. Neither kind queues behind the other.
const MOST_STATEMENTS: u32 = 10;
const MOST_TRANSACTIONS: u32 = 6;

/// A server that hangs while it holds a lock loses the lock. Its statements that were queueing for
/// the lock give up before then, or each would take it in turn and hold it as long.
const TIME_LIMITS: &str = "
    SET statement_timeout = '3500ms';
    SET idle_in_transaction_session_timeout = '5s'";

/// A connection in steady use needs no test; one that has sat idle for this long may have been cut.
const TESTED_AFTER: Duration = Duration::from_secs(1);
const TIME_FOR_THE_TEST: Duration = Duration::from_secs(1);

pub(crate) struct Pool {
    options: PgConnectOptions,
    statements: Arc<Semaphore>,
    transactions: Arc<Semaphore>,
    last_commit: Mutex<Instant>,
    idle: Mutex<Idle>,
}

#[derive(Default)]
struct Idle {
    links: Vec<(Link, Instant)>,
    /// How many times the connections have been given up.
    generation: u64,
}

/// The right to use a connection.
struct Lease {
    generation: u64,
    _place: OwnedSemaphorePermit,
}

/// Work goes on when its caller hangs up, since a connection left halfway would be lost.
async fn detached<T: Send + 'static>(
    work: impl Future<Output = Result<T, Error>> + Send + 'static,
) -> Result<T, Error> {
    tokio::spawn(work).await.map_err(|_| Error::panicked())?
}

impl Pool {
    pub(super) fn new(options: PgConnectOptions) -> Arc<Self> {
        Arc::new(Self {
            options,
            statements: Arc::new(Semaphore::new(MOST_STATEMENTS as usize)),
            transactions: Arc::new(Semaphore::new(MOST_TRANSACTIONS as usize)),
            last_commit: Mutex::new(Instant::now()),
            idle: Mutex::default(),
        })
    }

    pub(in crate::db) async fn rows(self: &Arc<Self>, query: Query) -> Result<Vec<Row>, Error> {
        let pool = self.clone();
        detached(async move {
            let (mut link, lease) = pool.take_for_a_statement().await?;
            let rows = link.rows(query).await;
            pool.give_back(link, lease);
            rows
        })
        .await
    }

    pub(in crate::db) async fn execute(self: &Arc<Self>, query: Query) -> Result<u64, Error> {
        let pool = self.clone();
        detached(async move {
            let (mut link, lease) = pool.take_for_a_statement().await?;
            let changed = link.execute(query).await;
            pool.give_back(link, lease);
            changed
        })
        .await
    }

    pub(in crate::db) async fn transaction<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl Work<T>,
    ) -> Result<T, Error> {
        let pool = self.clone();
        detached(async move {
            let take = pool.take(&pool.transactions);
            let (link, lease) = pool.while_others_commit(take).await?;
            let mut db = Connection::Postgres(link);
            let result = async {
                db.run("BEGIN").await?;
                let value = work(&mut db).await?;
                db.run("COMMIT").await?;
                *pool.last_commit.lock() = Instant::now();
                Ok(value)
            };
            let result = result.await;
            if let Connection::Postgres(mut link) = db
                && (result.is_ok() || link.is_broken() || link.run("ROLLBACK").await.is_ok())
            {
                pool.give_back(link, lease);
            }
            result
        })
        .await
    }

    /// A long queue is not a silent database, so patience starts again at each commit.
    async fn while_others_commit<T>(
        &self,
        wait: impl Future<Output = Result<T, Error>>,
    ) -> Result<T, Error> {
        let (mut wait, mut since) = (std::pin::pin!(wait), Instant::now());
        while since.elapsed() < PATIENCE {
            let deadline = (since + PATIENCE).into();
            if let Ok(done) = tokio::time::timeout_at(deadline, &mut wait).await {
                return done;
            }
            since = since.max(*self.last_commit.lock());
        }
        Err(Error::silent_for(PATIENCE))
    }

    /// Waits for the work under way, all of which has a deadline.
    pub(in crate::db) async fn close(&self) {
        for (places, all) in [
            (&self.transactions, MOST_TRANSACTIONS),
            (&self.statements, MOST_STATEMENTS),
        ] {
            let _all = places.acquire_many(all).await;
            places.close();
        }
        let links = std::mem::take(&mut self.idle.lock().links);
        join_all(links.into_iter().map(|(link, _)| link.close())).await;
    }

    async fn take_for_a_statement(&self) -> Result<(Link, Lease), Error> {
        let taken = tokio::time::timeout(PATIENCE, self.take(&self.statements)).await;
        taken.map_err(|_| Error::silent_for(PATIENCE))?
    }

    async fn take(&self, places: &Arc<Semaphore>) -> Result<(Link, Lease), Error> {
        let place = places.clone().acquire_owned().await;
        let _place = place.map_err(|_| Error::closed())?;
        let (found, mut generation) = {
            let mut idle = self.idle.lock();
            (idle.links.pop(), idle.generation)
        };
        if let Some((mut link, since)) = found {
            if since.elapsed() < TESTED_AFTER || link.answers_within(TIME_FOR_THE_TEST).await {
                return Ok((link, Lease { generation, _place }));
            }
            generation = self.give_up(generation);
        }
        let setup = format!("{SETUP}; {TIME_LIMITS}");
        let link = Link::open(&self.options, &setup, PATIENCE).await?;
        Ok((link, Lease { generation, _place }))
    }

    fn give_back(&self, link: Link, lease: Lease) {
        if link.is_broken() {
            self.give_up(lease.generation);
            return;
        }
        let mut idle = self.idle.lock();
        if idle.generation == lease.generation {
            idle.links.push((link, Instant::now()));
        }
    }

    /// Returns the generation that follows.
    fn give_up(&self, generation: u64) -> u64 {
        let mut idle = self.idle.lock();
        if idle.generation == generation {
            idle.generation += 1;
            idle.links.clear();
        }
        idle.generation
    }
}
