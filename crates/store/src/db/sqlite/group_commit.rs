//! SQLite's one writer. All the writes that are waiting share a commit, so many players cost one
//! wait for the disk; none is answered before that commit is durable.

use std::{panic::AssertUnwindSafe, sync::Arc};

use futures_util::FutureExt;
use tokio::{
    sync::{Mutex, mpsc, oneshot},
    time::Instant,
};

use super::{Anchor, Link};
use crate::{
    db::{Connection, Query, connection::Work, query},
    error::Error,
};

const LARGEST_GROUP: usize = 256;

/// Gives a caller its result, once its group has committed.
type Answer = Box<dyn FnOnce() + Send>;
/// Does a caller's work. An error means that the database failed, and spoils the whole group.
type Job = Box<dyn Work<Answer>>;
/// Work that cannot be done inside a transaction. It is given the connection, or why it may not write.
type Chore = Box<dyn FnOnce(Result<&Link, Error>) + Send>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::db) enum Commit {
    Shared,
    /// For large work, since a savepoint keeps every page that it changes in memory.
    Alone,
}

enum Order {
    BetweenCommits(Chore),
    Write(Commit, Job, oneshot::Sender<Error>),
    Close(oneshot::Sender<()>),
}

#[derive(Clone)]
pub(crate) struct Writer {
    orders: mpsc::Sender<Order>,
    /// When the last scrub that succeeded began.
    pub(super) last_scrub: Arc<Mutex<Option<Instant>>>,
}

impl Writer {
    /// The writer has a thread of its own, so that it never queues behind the requests that are
    /// waiting for it.
    pub(super) fn start(connection: Connection, anchor: Anchor) -> std::io::Result<Self> {
        let (orders, queue) = mpsc::channel(4 * LARGEST_GROUP);
        let runtime = tokio::runtime::Builder::new_current_thread().build()?;
        std::thread::Builder::new()
            .name("writer".to_owned())
            .spawn(move || runtime.block_on(serve(connection, anchor, queue)))?;
        let last_scrub = Arc::default();
        Ok(Self { orders, last_scrub })
    }

    pub(in crate::db) async fn statement(&self, query: Query) -> Result<u64, Error> {
        self.commit(Commit::Shared, |db| Box::pin(query.execute(db)))
            .await
    }

    /// A savepoint takes back the writes of work that is refused, and spares the rest of its group.
    pub(in crate::db) async fn transaction<T: Send + 'static>(
        &self,
        work: impl Work<T>,
    ) -> Result<T, Error> {
        self.commit(Commit::Shared, |db| {
            Box::pin(async {
                execute(db, "SAVEPOINT work").await?;
                let result = work(db).await;
                match &result {
                    Ok(_) => {}
                    Err(error) if error.is_failure() => return result,
                    Err(_) => execute(db, "ROLLBACK TO work").await?,
                }
                execute(db, "RELEASE work").await?;
                result
            })
        })
        .await
    }

    pub(in crate::db) async fn commit<T: Send + 'static>(
        &self,
        commit: Commit,
        work: impl Work<T>,
    ) -> Result<T, Error> {
        let (answer, answered) = oneshot::channel();
        let (fail, failed) = oneshot::channel();
        let job = job(move |db| {
            Box::pin(async move {
                match work(db).await {
                    Err(error) if commit == Commit::Alone || error.is_failure() => Err(error),
                    result => Ok(Box::new(|| drop(answer.send(result))) as Answer),
                }
            })
        });
        let sent = self.orders.send(Order::Write(commit, job, fail)).await;
        sent.map_err(|_| Error::closed())?;
        match answered.await {
            Ok(result) => result,
            Err(_) => Err(failed.await.unwrap_or_else(|_| Error::closed())),
        }
    }

    pub(super) async fn between_commits<T: Send + 'static>(
        &self,
        chore: fn(&Link) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (answer, answered) = oneshot::channel();
        let chore: Chore = Box::new(move |link| drop(answer.send(link.and_then(chore))));
        self.orders.send(Order::BetweenCommits(chore)).await.ok();
        answered.await.map_err(|_| Error::closed())?
    }

    pub(in crate::db) async fn close(&self) {
        let (done, closed) = oneshot::channel();
        if self.orders.send(Order::Close(done)).await.is_ok() {
            closed.await.ok();
        }
    }
}

fn job(work: impl Work<Answer>) -> Job {
    Box::new(work)
}

async fn execute(db: &mut Connection, sql: &'static str) -> Result<(), Error> {
    query(sql).execute(db).await.map(drop)
}

fn link(db: &Connection) -> &Link {
    match db {
        Connection::Sqlite(link) => link,
        Connection::Postgres(_) => unreachable!("only SQLite has a writer"),
    }
}

async fn serve(mut db: Connection, anchor: Anchor, mut queue: mpsc::Receiver<Order>) {
    let mut orders = Vec::new();
    let mut closers = Vec::new();
    while queue.recv_many(&mut orders, LARGEST_GROUP).await > 0 {
        let (mut jobs, mut callers) = (Vec::new(), Vec::new());
        for order in orders.drain(..) {
            match order {
                Order::BetweenCommits(chore) => chore(anchor.check(link(&db)).map(|()| link(&db))),
                Order::Write(Commit::Shared, job, caller) => {
                    jobs.push(job);
                    callers.push(caller);
                }
                Order::Write(Commit::Alone, job, caller) => {
                    commit_and_answer(&mut db, &anchor, vec![job], vec![caller]).await
                }
                Order::Close(closer) => {
                    queue.close();
                    closers.push(closer);
                }
            }
        }
        if jobs.is_empty() {
            continue;
        }
        commit_and_answer(&mut db, &anchor, jobs, callers).await;
    }
    if link(&db).is_backup() {
        link(&db).leave_the_log().ok();
    }
    db.close().await;
    drop(closers);
}

async fn commit_and_answer(
    db: &mut Connection,
    anchor: &Anchor,
    jobs: Vec<Job>,
    callers: Vec<oneshot::Sender<Error>>,
) {
    // A panic spoils its own group, and must not end writing for good.
    let committed = AssertUnwindSafe(commit(db, anchor, jobs))
        .catch_unwind()
        .await;
    match committed.unwrap_or_else(|_| Err(Error::panicked())) {
        Ok(answers) => answers.into_iter().for_each(|answer| answer()),
        Err(error) => {
            // After some failures SQLite has rolled back already, and says so.
            execute(db, "ROLLBACK").await.ok();
            for caller in callers {
                caller.send(error.clone()).ok();
            }
        }
    }
}

async fn commit(
    db: &mut Connection,
    anchor: &Anchor,
    jobs: Vec<Job>,
) -> Result<Vec<Answer>, Error> {
    let mut answers = Vec::with_capacity(jobs.len());
    // Checked first as well, so that a refused change cannot be read back as if it were stored.
    anchor.check(link(db))?;
    execute(db, "BEGIN IMMEDIATE").await?;
    for job in jobs {
        answers.push(job(db).await?);
    }
    execute(db, "COMMIT").await?;
    anchor.check(link(db))?;
    Ok(answers)
}
