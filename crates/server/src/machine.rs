//! The time, randomness and threads of the computer that the program runs on.

use std::time::{SystemTime, UNIX_EPOCH};

use jackpeak_app::{Company, Length, Machine, PlayerId, Result, Search};
use jackpeak_house::Time;

use crate::searches::Searches;

/// The house's clock.
pub fn now() -> Time {
    let since = SystemTime::now().duration_since(UNIX_EPOCH);
    Time(since.map_or(0, |since| since.as_millis() as i64))
}

/// The computer that the program runs on.
pub struct Computer {
    /// Hints, chores and passwords, which take milliseconds and must not wait behind the rest.
    pub(crate) short_work: Searches,
    /// Reviews, solutions and winnable deals, which may take seconds.
    pub(crate) long_work: Searches,
}

impl Computer {
    pub(crate) fn new(company: Company) -> Self {
        let shared = company == Company::Shared;
        Self {
            short_work: Searches::new(shared),
            long_work: Searches::new(shared),
        }
    }

    pub(crate) fn searches_under_way(&self) -> usize {
        self.short_work.under_way() + self.long_work.under_way()
    }
}

impl Machine for Computer {
    fn now(&self) -> Time {
        now()
    }

    fn random<const N: usize>(&self) -> [u8; N] {
        let mut bytes = [0; N];
        getrandom::fill(&mut bytes).expect("the operating system gives random bytes");
        bytes
    }

    async fn search<J: Search>(&self, player: PlayerId, search: J) -> Result<J::Found> {
        let queue = match J::LENGTH {
            Length::Short => &self.short_work,
            Length::Long => &self.long_work,
        };
        (queue.run(Some(player), |cancelled| search.run(cancelled))).await
    }
}
