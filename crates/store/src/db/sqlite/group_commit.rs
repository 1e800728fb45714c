//! SQLite's one writer. All the writes that are waiting share a commit, so many players cost one
//! wait for the disk; none is answered before that commit is durable.

use std::panic::AssertUnwindSafe;

use futures_util::{FutureExt, future::BoxFuture};
use tokio::sync::{mpsc, oneshot};

use crate::{
    db::{Connection, Query, Work, query},
    error::{Error, SqlError},
};

const LARGEST_GROUP: usize = 256;

/// Gives a caller its result, once its group has committed.
type Answer = Box<dyn FnOnce() + Send>;
/// Does a caller's work. An error means that the database failed, and spoils the whole group.
type Job = Box<dyn Work<Answer>>;

enum Order {
    Write(Job, oneshot::Sender<Error>),
    Close(oneshot::Sender<()>),
}

#[derive(Clone)]
pub(in crate::db) struct Writer(mpsc::Sender<Order>);

impl Writer {
    /// The writer has a thread of its own, so that it never queues behind the requests that are
    /// waiting for it.
    pub(super) fn start(connection: Connection) -> std::io::Result<Self> {
        let (orders, queue) = mpsc::channel(4 * LARGEST_GROUP);
        let runtime = tokio::runtime::Builder::new_current_thread().build()?;
        std::thread::Builder::new()
            .name("writer".to_owned())
            .spawn(move || runtime.block_on(serve(connection, queue)))?;
        Ok(Self(orders))
    }

    pub(in crate::db) async fn statement(&self, query: Query) -> Result<u64, Error> {
        self.submit(|db| Box::pin(async { Ok(query.execute(db).await?) }))
            .await
    }

    /// A savepoint takes back the writes of work that is refused, and spares the rest of its group.
    pub(in crate::db) async fn transaction<T: Send + 'static>(
        &self,
        work: impl Work<T>,
    ) -> Result<T, Error> {
        self.submit(|db| {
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

    async fn submit<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T, Error> {
        let (answer, answered) = oneshot::channel();
        let (fail, failed) = oneshot::channel();
        let job = job(move |db| {
            Box::pin(async move {
                match work(db).await {
                    Err(error) if error.is_failure() => Err(error),
                    result => Ok(Box::new(|| drop(answer.send(result))) as Answer),
                }
            })
        });
        let closed = || Error::from(SqlError::closed());
        let sent = self.0.send(Order::Write(job, fail)).await;
        sent.map_err(|_| closed())?;
        match answered.await {
            Ok(result) => result,
            Err(_) => Err(failed.await.unwrap_or_else(|_| closed())),
        }
    }

    pub(in crate::db) async fn close(&self) {
        let (done, closed) = oneshot::channel();
        if self.0.send(Order::Close(done)).await.is_ok() {
            closed.await.ok();
        }
    }
}

fn job(work: impl Work<Answer>) -> Job {
    Box::new(work)
}

fn execute<'c>(db: &'c mut Connection, sql: &'static str) -> BoxFuture<'c, Result<(), Error>> {
    Box::pin(async move { Ok(query(sql).execute(db).await.map(drop)?) })
}

async fn serve(mut db: Connection, mut queue: mpsc::Receiver<Order>) {
    let mut orders = Vec::new();
    let mut closers = Vec::new();
    while queue.recv_many(&mut orders, LARGEST_GROUP).await > 0 {
        let (mut jobs, mut callers) = (Vec::new(), Vec::new());
        for order in orders.drain(..) {
            match order {
                Order::Write(job, caller) => {
                    jobs.push(job);
                    callers.push(caller);
                }
                Order::Close(closer) => {
                    queue.close();
                    closers.push(closer);
                }
            }
        }
        // A panic spoils its own group, and must not end writing for good.
        let committed = AssertUnwindSafe(commit(&mut db, jobs)).catch_unwind().await;
        match committed.unwrap_or_else(|_| Err(SqlError::panicked().into())) {
            Ok(answers) => answers.into_iter().for_each(|answer| answer()),
            Err(error) => {
                // After some failures SQLite has rolled back already, and says so.
                execute(&mut db, "ROLLBACK").await.ok();
                for caller in callers {
                    caller.send(error.clone()).ok();
                }
            }
        }
    }
    db.close().await;
    drop(closers);
}

async fn commit(db: &mut Connection, jobs: Vec<Job>) -> Result<Vec<Answer>, Error> {
    let mut answers = Vec::with_capacity(jobs.len());
    execute(db, "BEGIN IMMEDIATE").await?;
    for job in jobs {
        answers.push(job(db).await?);
    }
    execute(db, "COMMIT").await?;
    Ok(answers)
}
