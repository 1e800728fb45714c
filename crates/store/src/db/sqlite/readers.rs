//! SQLite's readers, which never wait for its writer.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::Semaphore;

use super::link::{Damage, Link, READER};
use crate::{
    db::{Query, Row},
    error::Error,
};

const MOST_ASIDE: usize = 4;

pub(crate) struct Readers {
    uri: String,
    damage: Damage,
    /// No more than the threads that have read at one time. `None` once closed.
    idle: Mutex<Option<Vec<Link>>>,
    aside: Arc<Semaphore>,
}

impl Readers {
    pub(super) fn new(uri: String, damage: Damage) -> Arc<Self> {
        Arc::new(Self {
            uri,
            damage,
            idle: Mutex::new(Some(Vec::new())),
            aside: Arc::new(Semaphore::new(MOST_ASIDE)),
        })
    }

    /// Finding one row takes less time than handing the work to another thread would.
    pub(in crate::db) fn read_here(&self, query: &Query) -> Result<Vec<Row>, Error> {
        let link = self.idle.lock().as_mut().ok_or_else(Error::closed)?.pop();
        let link = link.map_or_else(|| Link::open(&self.uri, READER, self.damage.clone()), Ok)?;
        let rows = link.rows(query);
        if let Some(idle) = self.idle.lock().as_mut() {
            idle.push(link);
        }
        rows
    }

    /// Reads on a thread that no request is waiting to run on.
    pub(in crate::db) async fn read_aside(
        self: &Arc<Self>,
        query: Query,
    ) -> Result<Vec<Row>, Error> {
        let (readers, turn) = (self.clone(), self.aside.clone().acquire_owned().await);
        let read = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            readers.read_here(&query)
        });
        read.await.map_err(|_| Error::panicked())?
    }

    /// Fails if any connection has met a corrupt page since the start.
    pub(in crate::db) fn damage_seen(&self) -> Result<(), Error> {
        (self.damage.get().cloned()).map_or(Ok(()), |cause| Err(Error::Damaged(cause)))
    }

    pub(in crate::db) fn close(&self) {
        self.idle.lock().take();
    }
}
