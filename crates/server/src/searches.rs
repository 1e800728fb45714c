//! Slow work (searches and password hashes) runs here, so that nobody's move waits for it.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use jackpeak_app::{Cancelled, Denial, Error, Failure, PlayerId};
use tokio::sync::Semaphore;

use crate::places::{Full, Place, Places};

const MOST_IN_ALL: usize = 64;
const MOST_FOR_A_PLAYER: usize = 6;
/// Past this a waiting search is refused, and a running one answers with what it has settled.
const LONGEST: Duration = Duration::from_secs(10);

pub(crate) struct Searches {
    cores: Arc<Semaphore>,
    /// Whether there are other players to leave room for.
    shared: bool,
    /// The searches running or waiting, by player; `None` is all who are not signed in.
    queue: Places<Option<PlayerId>>,
}

/// Cancels a search when it is dropped, as happens when a client hangs up.
#[derive(Default)]
struct Asker(Arc<AtomicBool>);

impl Drop for Asker {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Searches {
    pub(crate) fn new(shared: bool) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            // At least two, so that one slow search does not hold up all the others.
            cores: Arc::new(Semaphore::new(cores.clamp(2, 8))),
            shared,
            queue: Places::new(MOST_IN_ALL),
        }
    }

    pub(crate) fn under_way(&self) -> usize {
        self.queue.taken()
    }

    pub(crate) async fn run<T: Send + 'static>(
        &self,
        player: Option<PlayerId>,
        search: impl FnOnce(Cancelled) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let (_place, asker) = (self.place(player)?, Asker::default());
        let core = tokio::time::timeout(LONGEST, self.cores.clone().acquire_owned());
        let core = core.await.map_err(|_| Failure::Busy)?;
        let gone = asker.0.clone();
        let searched = tokio::task::spawn_blocking(move || {
            let (_core, began) = (core, Instant::now());
            search(&|| gone.load(Ordering::Relaxed) || began.elapsed() > LONGEST)
        });
        let failed = |error| Error::Failed(Failure::SearchFailed, format!("a search: {error}"));
        searched.await.map_err(failed)
    }

    fn place(&self, player: Option<PlayerId>) -> Result<Place<Option<PlayerId>>, Error> {
        let share = match player {
            Some(_) if self.shared => MOST_FOR_A_PLAYER,
            _ => MOST_IN_ALL,
        };
        self.queue.take(player, share).map_err(|full| match full {
            Full::ForEveryone => Failure::Busy.into(),
            Full::ForThisHolder => Denial::TooManySearches.into(),
        })
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_full_queue_refuses_at_once_and_hanging_up_cancels_and_frees_it() {
        let searches = Searches::new(true);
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
        assert_eq!(refused, Err(Failure::Busy.into()));

        drop(waiting);
        assert_eq!(has_stopped.recv().await, Some(true));
        assert_eq!(searches.under_way(), 0);
        assert_eq!(searches.run(None, |_| 7).await.unwrap(), 7);
    }
}
