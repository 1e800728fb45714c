//! The time, randomness and threads of the computer that the program runs on.

use std::{
    thread,
    time::{Instant, SystemTime, UNIX_EPOCH},
};

use jackpeak_app::{App, Company, LARGEST, Length, Machine, PlayerId, Result, Search, Steady};
use jackpeak_house::Time;
use jackpeak_store::Store;

use crate::limits::searches::SearchQueue;

/// The memory for all searches under way, whatever the number of cores. Each queue has a part of its
/// own, or a hint would wait for a review's. The short one has room for two passwords and a hint.
const SHORT_WORK_BYTES: usize = 44_000_000;
/// Room for two winnable deals.
const MEDIUM_WORK_BYTES: usize = 30_000_000;
/// Room for any two searches, so that one slow review does not hold up all the others.
const LONG_WORK_BYTES: usize = 112_000_000;
/// A lone player's solution gets the solver's full table, and this leaves room for a review beside it.
const LONG_WORK_BYTES_ALONE: usize = 316_000_000;

/// The app, on a database and this computer.
pub type House = App<Store, Computer>;

/// The house that is kept in a store.
pub fn house(store: Store, company: Company) -> House {
    App::new(store, Computer::new(company), company)
}

/// The house's clock.
pub fn now() -> Time {
    let since = SystemTime::now().duration_since(UNIX_EPOCH);
    Time(since.map_or(0, |since| since.as_millis() as i64))
}

fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system gives random bytes");
    bytes
}

/// The computer that the program runs on.
pub struct Computer {
    /// Hints, chores and passwords, which take milliseconds and must not wait behind the rest.
    pub(crate) short_work: SearchQueue,
    /// Real games' winnable deals, and the coach's games.
    medium_work: SearchQueue,
    /// Reviews, solutions and practice deals, which may take seconds.
    pub(crate) long_work: SearchQueue,
    /// The steady clock: its name, and when it began.
    steady: (i64, Instant),
}

impl Computer {
    pub(crate) fn new(company: Company) -> Self {
        let long_bytes = match company {
            Company::Shared => LONG_WORK_BYTES,
            Company::Alone => LONG_WORK_BYTES_ALONE,
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Self {
            short_work: SearchQueue::new(company, cores, SHORT_WORK_BYTES),
            medium_work: SearchQueue::new(company, cores, MEDIUM_WORK_BYTES),
            long_work: SearchQueue::new(company, cores, long_bytes),
            steady: (
                i64::from_le_bytes(random()).rem_euclid(LARGEST),
                Instant::now(),
            ),
        }
    }

    pub(crate) fn searches_under_way(&self) -> usize {
        self.short_work.under_way() + self.medium_work.under_way() + self.long_work.under_way()
    }
}

impl Machine for Computer {
    fn now(&self) -> Time {
        now()
    }

    fn steady(&self) -> Steady {
        let (clock, began) = self.steady;
        let ms = began.elapsed().as_millis() as i64;
        Steady { clock, ms }
    }

    fn random<const N: usize>(&self) -> [u8; N] {
        random()
    }

    async fn search<J: Search>(&self, player: PlayerId, search: J) -> Result<J::Found> {
        let queue = match J::LENGTH {
            Length::Short => &self.short_work,
            Length::Medium => &self.medium_work,
            Length::Long => &self.long_work,
        };
        let bytes = search.most_bytes();
        (queue.run(Some(player), bytes, |cancelled| search.run(cancelled))).await
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use jackpeak_app::Cancelled;
    use serde::{Deserialize, Serialize};

    use super::*;

    /// A search that says it takes this many bytes. Any but a short one runs until it is cancelled.
    #[derive(Serialize, Deserialize)]
    struct Takes<const LENGTH: usize>(usize);

    impl<const LENGTH: usize> Search for Takes<LENGTH> {
        const NAME: &str = "takes";
        const LENGTH: Length = [Length::Short, Length::Medium, Length::Long][LENGTH];
        type Found = ();

        fn most_bytes(&self) -> usize {
            self.0
        }

        fn run(self, cancelled: Cancelled) {
            while Self::LENGTH != Length::Short && !cancelled() {
                thread::sleep(std::time::Duration::from_millis(1));
            }
        }
    }

    #[tokio::test]
    async fn a_hint_waits_for_neither_reviews_nor_winnable_deals() {
        let computer = Computer::new(Company::Shared);
        let review = |player| {
            computer.search(
                PlayerId(player),
                Takes::<{ Length::Long as usize }>(LONG_WORK_BYTES),
            )
        };
        let mut reviews = [1, 2].map(|player| Box::pin(review(player)));
        assert!(reviews.iter_mut().all(|it| it.now_or_never().is_none()));
        let deal = || Takes::<{ Length::Medium as usize }>(MEDIUM_WORK_BYTES / 2);
        let mut deals = [4, 5].map(|player| Box::pin(computer.search(PlayerId(player), deal())));
        assert!(deals.iter_mut().all(|it| it.now_or_never().is_none()));

        let hint = computer.search(
            PlayerId(3),
            Takes::<{ Length::Short as usize }>(SHORT_WORK_BYTES),
        );
        assert_eq!(hint.await, Ok(()));
        assert_eq!(computer.long_work.free_bytes(), 0);
        assert_eq!(computer.medium_work.free_bytes(), 0);
    }
}
