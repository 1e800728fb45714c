//! Slow work (searches and password hashes) runs here, so that nobody's move waits for it.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use jackpeak_app::{Cancelled, Company, Error, PlayerId, RequestError, ServiceError};
use thread_priority::{ThreadPriority, set_current_thread_priority};
use tokio::sync::{Semaphore, oneshot};

use super::{
    places::{Full, Place, Places, rest_after, share},
    requests,
};

const MOST_IN_ALL: usize = 64;
const MOST_FOR_A_PLAYER: usize = 6;
/// Past this a waiting search is refused, and a running one answers with what it has settled.
const LONGEST: Duration = Duration::from_secs(10);
/// From 0 to 99. On Linux it is a niceness of 9: a seventh of an ordinary thread's share.
const LOW_PRIORITY: u8 = 25;

pub(crate) struct SearchQueue {
    cores: Arc<Semaphore>,
    /// A permit for each byte that no running search may take.
    memory: Arc<Semaphore>,
    all_bytes: usize,
    company: Company,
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

/// Lets this thread have a core only when moves do not want it.
fn give_way() {
    let low = LOW_PRIORITY.try_into().expect("it is a priority");
    if let Err(error) = set_current_thread_priority(ThreadPriority::Crossplatform(low)) {
        tracing::debug!(%error, "a search keeps the server's priority");
    }
}

impl SearchQueue {
    /// A queue whose running searches together take no more than `all_bytes`.
    pub(crate) fn new(company: Company, cores: usize, all_bytes: usize) -> Self {
        // At least two, so that one slow search does not hold up all the others.
        let cores = cores.clamp(2, 8);
        Self {
            cores: Arc::new(Semaphore::new(cores)),
            memory: Arc::new(Semaphore::new(all_bytes)),
            all_bytes,
            company,
            queue: Places::new(MOST_IN_ALL, share(company, 1).min(cores)),
        }
    }

    pub(crate) fn under_way(&self) -> usize {
        self.queue.taken()
    }

    #[cfg(test)]
    pub(crate) fn free_bytes(&self) -> usize {
        self.memory.available_permits()
    }

    /// Runs a search that takes at most `bytes`, once there is a core and that much memory for it.
    /// Searches start in order, so small ones cannot keep a large one waiting for ever.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        player: Option<PlayerId>,
        bytes: usize,
        search: impl FnOnce(Cancelled) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let failed =
            |cause| Error::Service(ServiceError::SearchFailed, format!("a search: {cause}"));
        let fitting = u32::try_from(bytes)
            .ok()
            .filter(|_| bytes <= self.all_bytes);
        let bytes = fitting.ok_or_else(|| failed(format!("{bytes} bytes are over the budget")))?;
        let (place, asker) = (self.place(player)?, Asker::default());
        requests::step_aside();
        let wait = async {
            let turn = place.turn().await;
            let memory = self.memory.clone().acquire_many_owned(bytes).await;
            (turn, memory, self.cores.clone().acquire_owned().await)
        };
        let turn = tokio::time::timeout(LONGEST, wait).await;
        let turn = turn.map_err(|_| ServiceError::Busy)?;
        let (gone, company) = (asker.0.clone(), self.company);
        let (answer, answered) = oneshot::channel();
        // A thread of its own, since one that has given way cannot take its priority back.
        let thread = thread::Builder::new().name("search".to_owned());
        let started = thread.spawn(move || {
            if company == Company::Shared {
                give_way();
            }
            // Held until the search has really stopped, so that hanging up gains nothing.
            let ((turn, memory, core), began) = (turn, Instant::now());
            let found = search(&|| gone.load(Ordering::Relaxed) || began.elapsed() > LONGEST);
            drop((memory, core));
            let rest = player.and(rest_after(company, began.elapsed()));
            let resting = rest.zip(Some((place, turn)));
            answer.send(found).ok();
            if let Some((rest, _held)) = resting {
                thread::sleep(rest);
            }
        });
        started.map_err(|error| failed(error.to_string()))?;
        (answered.await).map_err(|_| failed("it panicked".to_owned()))
    }

    /// Refuses a player whose search would be refused, before anything is loaded for it.
    pub(crate) fn check_room(&self, player: PlayerId) -> Result<(), Error> {
        self.place(Some(player)).map(drop)
    }

    fn place(&self, player: Option<PlayerId>) -> Result<Place<Option<PlayerId>>, Error> {
        let share = player.map_or(MOST_IN_ALL, |_| share(self.company, MOST_FOR_A_PLAYER));
        self.queue.take(player, share).map_err(|full| match full {
            Full::ForEveryone => ServiceError::Busy.into(),
            Full::ForThisHolder => RequestError::TooManySearches.into(),
        })
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::{Company::Shared, *};

    const BUDGET: usize = 100;

    fn queue(company: Company) -> SearchQueue {
        SearchQueue::new(company, 8, BUDGET)
    }

    fn until_cancelled(cancelled: Cancelled) {
        while !cancelled() {
            thread::sleep(Duration::from_millis(1));
        }
    }

    #[tokio::test]
    async fn searches_wait_for_memory_in_order_however_many_cores_are_free() {
        let searches = queue(Shared);
        let running = || 8 - searches.cores.available_permits();
        let start = |player, bytes| {
            let mut search = Box::pin(searches.run(Some(PlayerId(player)), bytes, until_cancelled));
            assert!((&mut search).now_or_never().is_none());
            search
        };
        let (first, _second) = (start(1, 40), start(2, 40));
        assert_eq!((running(), searches.free_bytes()), (2, 20));
        let mut large = Box::pin(searches.run(Some(PlayerId(3)), 60, |_| 7));
        assert!((&mut large).now_or_never().is_none());
        let _small = start(4, 10);
        assert_eq!(running(), 2);

        drop(first);
        assert_eq!(large.await, Ok(7));
    }

    #[tokio::test]
    async fn a_search_keeps_its_memory_until_it_has_really_stopped() {
        let (searches, (stop, may_stop)) = (queue(Shared), std::sync::mpsc::channel::<()>());
        let deaf = searches.run(None, BUDGET, move |_| may_stop.recv().ok());
        assert!(deaf.now_or_never().is_none());
        assert_eq!(searches.free_bytes(), 0);

        drop(stop);
        assert_eq!(searches.run(None, BUDGET, |_| 7).await, Ok(7));
        assert_eq!(searches.free_bytes(), BUDGET);
    }

    #[tokio::test]
    async fn a_search_that_is_over_the_whole_budget_fails_at_once() {
        let failed = queue(Shared).run(None, BUDGET + 1, |_| ()).now_or_never();
        assert!(matches!(
            failed,
            Some(Err(Error::Service(ServiceError::SearchFailed, _)))
        ));
    }

    #[tokio::test]
    async fn a_full_queue_refuses_at_once_and_hanging_up_cancels_and_frees_it() {
        let searches = queue(Shared);
        let (stopped, mut has_stopped) = tokio::sync::mpsc::unbounded_channel();
        let mut waiting = Vec::new();
        for _ in 0..MOST_IN_ALL {
            let stopped = stopped.clone();
            let mut search = Box::pin(searches.run(None, 1, move |cancelled| {
                let began = Instant::now();
                while !cancelled() {
                    thread::sleep(Duration::from_millis(1));
                }
                stopped.send(began.elapsed() < LONGEST).ok();
            }));
            assert!((&mut search).now_or_never().is_none());
            waiting.push(search);
        }

        let refused = searches.run(None, 1, |_| ()).now_or_never().unwrap();
        assert_eq!(refused, Err(ServiceError::Busy.into()));

        drop(waiting);
        assert_eq!(has_stopped.recv().await, Some(true));
        assert_eq!(searches.run(None, 1, |_| 7).await.unwrap(), 7);
        assert_eq!(searches.under_way(), 0);
    }

    #[tokio::test]
    async fn a_players_searches_run_one_at_a_time_and_leave_a_core_for_others() {
        let (searches, greedy) = (queue(Shared), Some(PlayerId(1)));
        let mut theirs =
            [(); MOST_FOR_A_PLAYER].map(|()| Box::pin(searches.run(greedy, 1, until_cancelled)));
        assert!(theirs.iter_mut().all(|it| it.now_or_never().is_none()));
        let refused = searches.run(greedy, 1, |_| ()).now_or_never().unwrap();
        assert_eq!(refused, Err(RequestError::TooManySearches.into()));
        assert_eq!(searches.check_room(PlayerId(1)), refused);
        assert!(searches.cores.available_permits() > 0);
        assert_eq!(searches.run(Some(PlayerId(2)), 1, |_| 7).await, Ok(7));
    }

    #[cfg(target_os = "linux")]
    #[tokio::test]
    async fn in_a_shared_house_a_search_gives_way_to_moves() {
        fn niceness() -> i8 {
            let stat = std::fs::read_to_string("/proc/thread-self/stat").unwrap();
            let after_name = stat.rsplit(')').next().unwrap();
            let field = after_name.split_whitespace().nth(16);
            field.unwrap().parse().unwrap()
        }
        let usual = niceness();
        let of_a_search = async |company| queue(company).run(None, 1, |_| niceness()).await;
        assert!(of_a_search(Shared).await.unwrap() >= 9);
        assert_eq!(of_a_search(Company::Alone).await, Ok(usual));
        assert_eq!(niceness(), usual);
    }

    #[tokio::test]
    async fn a_players_next_search_waits_out_a_rest() {
        const WORK: Duration = Duration::from_millis(20);
        let (searches, player) = (queue(Shared), Some(PlayerId(1)));
        let work = |_: Cancelled| {
            thread::sleep(WORK);
            Instant::now()
        };
        let ended = searches.run(player, 1, work).await.unwrap();
        let next = searches.run(player, 1, |_| Instant::now()).await.unwrap();
        assert!(next >= ended + 5 * WORK);
    }

    #[tokio::test]
    async fn a_search_that_panics_fails_alone() {
        let searches = queue(Shared);
        let failed = searches
            .run::<()>(None, BUDGET, |_| panic!("on purpose"))
            .await;
        assert!(matches!(
            failed,
            Err(Error::Service(ServiceError::SearchFailed, _))
        ));
        assert_eq!(searches.run(None, BUDGET, |_| 7).await, Ok(7));
    }
}
