//! An amount that each client may use, which comes back at a steady rate.

use std::{
    collections::HashMap,
    hash::Hash,
    time::{Duration, Instant},
};

use jackpeak_app::{Company, RequestError};
use parking_lot::Mutex;

pub(crate) const SECOND: Duration = Duration::from_secs(1);
pub(crate) const MINUTE: Duration = Duration::from_secs(60);
pub(crate) const HOUR: Duration = Duration::from_secs(60 * 60);

/// So many in so long.
#[derive(Clone, Copy)]
pub(crate) struct Rate {
    /// The time in which one comes back.
    each: Duration,
    at_once: u32,
}

impl Rate {
    /// All of them may be used at once.
    pub(crate) fn of(count: u32, every: Duration) -> Self {
        Self {
            each: every / count,
            at_once: count,
        }
    }

    pub(crate) fn at_once(self, at_once: u32) -> Self {
        Self { at_once, ..self }
    }
}

/// A cost that is known only afterwards can be charged then. The client waits until it is made up.
pub(crate) struct Allowance<K> {
    rate: Option<Rate>,
    clients: Mutex<Clients<K>>,
}

struct Clients<K> {
    /// When each will have all of theirs back.
    whole_at: HashMap<K, Instant>,
    tidied_at: Instant,
}

impl<K: Hash + Eq> Clients<K> {
    /// Once a minute, it also forgets those who have all of theirs.
    fn whole_at(&mut self, client: K, now: Instant) -> &mut Instant {
        if now > self.tidied_at + MINUTE {
            self.whole_at.retain(|_, whole_at| *whole_at > now);
            self.whole_at.shrink_to_fit();
            self.tidied_at = now;
        }
        self.whole_at.entry(client).or_insert(now)
    }
}

impl<K: Hash + Eq> Allowance<K> {
    /// For a player who is alone, there is always more.
    pub(crate) fn new(company: Company, rate: Rate) -> Self {
        let rate = (company == Company::Shared).then_some(rate);
        let clients = Mutex::new(Clients {
            whole_at: HashMap::new(),
            tidied_at: Instant::now(),
        });
        Self { rate, clients }
    }

    /// Charges `cost` if the client has any left, and otherwise says how long until they do.
    pub(crate) fn spend(&self, client: K, cost: u32, now: Instant) -> Result<(), Duration> {
        let Some(Rate { each, at_once }) = self.rate else {
            return Ok(());
        };
        let mut clients = self.clients.lock();
        let whole_at = clients.whole_at(client, now);
        let used = whole_at.saturating_duration_since(now);
        let wait = (used + each).saturating_sub(each * at_once);
        if !wait.is_zero() {
            return Err(wait);
        }
        *whole_at = now + used + each * cost;
        Ok(())
    }

    /// Spends `cost` now, or refuses the request as one too many of `what`.
    pub(crate) fn admit(
        &self,
        client: K,
        cost: u32,
        what: &'static str,
    ) -> Result<(), RequestError> {
        let spent = self.spend(client, cost, Instant::now());
        spent.map_err(|wait| RequestError::too_many(what, wait))
    }

    /// Charges `cost` whatever is left.
    pub(crate) fn charge(&self, client: K, cost: u32, now: Instant) {
        if let Some(rate) = self.rate {
            let mut clients = self.clients.lock();
            let whole_at = clients.whole_at(client, now);
            *whole_at = now.max(*whole_at) + rate.each * cost;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_runs_out_comes_back_and_is_never_saved_up() {
        let allowance = Allowance::new(Company::Shared, Rate::of(1, SECOND).at_once(3));
        let taken = |now| {
            (0..9)
                .filter(|_| allowance.spend('a', 1, now).is_ok())
                .count()
        };
        let now = Instant::now();
        assert_eq!(taken(now), 3);
        assert_eq!(allowance.spend('a', 1, now), Err(SECOND));
        assert_eq!(allowance.spend('b', 1, now), Ok(()));
        assert_eq!(taken(now + 2 * SECOND), 2);
        assert_eq!(taken(now + 100 * SECOND), 3);
    }

    #[test]
    fn a_debt_is_waited_out_and_outlasts_tidying() {
        let allowance = Allowance::new(Company::Shared, Rate::of(1, SECOND).at_once(3));
        let now = Instant::now();
        allowance.charge('a', 100, now);
        allowance.charge('b', 1, now);
        assert_eq!(allowance.spend('a', 0, now + 90 * SECOND), Err(8 * SECOND));
        assert_eq!(allowance.clients.lock().whole_at.len(), 1);
        assert_eq!(allowance.spend('a', 0, now + 98 * SECOND), Ok(()));
    }
}
