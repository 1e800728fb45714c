//! Slow work (searches and password hashes) runs here, so that nobody's move waits for it.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use axum::http::StatusCode;
use jackpeak_store::PlayerId;
use tokio::sync::Semaphore;

use crate::problem::Problem;

const MOST_IN_ALL: usize = 64;
const MOST_FOR_A_PLAYER: usize = 6;
/// Past this a search is told to stop, and answers with what it has settled.
const LONGEST: Duration = Duration::from_secs(10);

/// Says whether to stop: the asker has gone, or time is up.
pub(crate) type Cancelled<'a> = &'a dyn Fn() -> bool;

pub(crate) struct Searches {
    cores: Arc<Semaphore>,
    /// The number running or waiting for each player; `None` is all who are not signed in.
    under_way: Mutex<HashMap<Option<PlayerId>, usize>>,
}

/// A place in the queue. Dropping it, as happens when a client hangs up, cancels its search.
struct Ticket<'a> {
    searches: &'a Searches,
    asker: Option<PlayerId>,
    dropped: Arc<AtomicBool>,
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        self.dropped.store(true, Ordering::Relaxed);
        self.searches.counts().retain(|&asker, count| {
            *count -= usize::from(asker == self.asker);
            *count > 0
        });
    }
}

impl Searches {
    pub(crate) fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            // At least two, so that a hint need not wait for a review.
            cores: Arc::new(Semaphore::new(cores.clamp(2, 8))),
            under_way: Mutex::default(),
        }
    }

    pub(crate) fn under_way(&self) -> usize {
        self.counts().values().sum()
    }

    pub(crate) async fn run<T: Send + 'static>(
        &self,
        asker: Option<PlayerId>,
        search: impl FnOnce(Cancelled) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let ticket = self.ticket(asker)?;
        let core = self.cores.clone().acquire_owned().await;
        let dropped = ticket.dropped.clone();
        let searched = tokio::task::spawn_blocking(move || {
            let (_core, began) = (core, Instant::now());
            search(&|| dropped.load(Ordering::Relaxed) || began.elapsed() > LONGEST)
        });
        searched.await.map_err(|error| {
            tracing::error!(%error, "a search failed");
            let status = StatusCode::INTERNAL_SERVER_ERROR;
            Problem::new(status, "search_failed", "The search failed.")
        })
    }

    fn ticket(&self, asker: Option<PlayerId>) -> Result<Ticket<'_>, Problem> {
        let mut counts = self.counts();
        if counts.values().sum::<usize>() >= MOST_IN_ALL {
            return Err(Problem::busy("The coach is busy. Try again shortly."));
        }
        let count = counts.entry(asker).or_default();
        if asker.is_some() && *count >= MOST_FOR_A_PLAYER {
            let detail = format!("You have {MOST_FOR_A_PLAYER} searches under way already.");
            let status = StatusCode::TOO_MANY_REQUESTS;
            return Err(Problem::new(status, "rate_limited", detail).retry_after(1));
        }
        *count += 1;
        Ok(Ticket {
            searches: self,
            asker,
            dropped: Arc::default(),
        })
    }

    fn counts(&self) -> MutexGuard<'_, HashMap<Option<PlayerId>, usize>> {
        self.under_way
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_full_queue_refuses_at_once_and_hanging_up_cancels_and_frees_it() {
        let searches = Searches::new();
        let (stopped, mut has_stopped) = tokio::sync::mpsc::unbounded_channel();
        let mut waiting = Vec::new();
        for _ in 0..MOST_IN_ALL {
            let stopped = stopped.clone();
            let mut search = Box::pin(searches.run(None, move |cancelled| {
                let began = Instant::now();
                while !cancelled() {
                    std::thread::sleep(Duration::from_millis(1));
                }
                stopped.send(began.elapsed() < LONGEST).ok();
            }));
            assert!((&mut search).now_or_never().is_none());
            waiting.push(search);
        }

        let refused = searches.run(None, |_| ()).now_or_never().unwrap();
        assert!(format!("{refused:?}").contains("The coach is busy"));

        drop(waiting);
        assert_eq!(has_stopped.recv().await, Some(true));
        assert_eq!(searches.under_way(), 0);
        assert_eq!(searches.run(None, |_| 7).await.unwrap(), 7);
    }
}
