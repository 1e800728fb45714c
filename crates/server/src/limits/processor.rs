//! A player's share of the threads that answer requests. Counting requests is not enough: one late
//! in a long game costs ten times as much as another, and a burst of those holds up everybody.

use std::time::{Duration, Instant};

use jackpeak_app::{Company, PlayerId};
use parking_lot::Mutex;

use super::{
    allowance::{Allowance, Rate, SECOND},
    settings::Limits,
};

/// For each request that a player may make in a second. By default it makes a twentieth of a core.
const MICROSECONDS_A_REQUEST: u32 = 250;
/// A thread that the system put aside halfway was not the player's doing.
const MOST_CHARGED: Duration = Duration::from_millis(10);
/// Another player who has asked within this time is still there.
const PRESENCE_LASTS: Duration = Duration::from_secs(2);

/// Slows a player who works the server hard while others play. Alone, nobody is slowed.
pub(crate) struct ProcessorShare {
    microseconds: Allowance<PlayerId>,
    askers: Mutex<Askers>,
}

#[derive(Default)]
struct Askers {
    last: Option<PlayerId>,
    /// When a request last came from another player than the one before it.
    changed_at: Option<Instant>,
}

impl ProcessorShare {
    pub(crate) fn new(limits: Limits) -> Self {
        let requests = (limits.requests_per_second).max(Limits::DEFAULT.requests_per_second);
        let a_second = requests.get().saturating_mul(MICROSECONDS_A_REQUEST);
        let rate = Rate::of(a_second, SECOND).at_once(a_second / 2);
        Self {
            microseconds: Allowance::new(Company::Shared, rate),
            askers: Mutex::default(),
        }
    }

    /// Notes a request, and says how long it must wait, if at all.
    pub(crate) fn delay(&self, player: PlayerId, now: Instant) -> Option<Duration> {
        let mut askers = self.askers.lock();
        if (askers.last.replace(player)).is_some_and(|last| last != player) {
            askers.changed_at = Some(now);
        }
        drop(askers);
        self.microseconds.spend(player, 0, now).err()
    }

    /// Counts time for which a player's request held a thread.
    pub(crate) fn charge(&self, player: PlayerId, held: Duration, now: Instant) {
        let changed_at = self.askers.lock().changed_at;
        if changed_at.is_some_and(|at| now < at + PRESENCE_LASTS) {
            let cost = held.min(MOST_CHARGED).as_micros() as u32;
            self.microseconds.charge(player, cost, now);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GREEDY: PlayerId = PlayerId(1);
    const OTHER: PlayerId = PlayerId(2);
    const COST: Duration = Duration::from_millis(1);

    /// How many requests the greedy player gets through in ten seconds.
    fn served(others_play: bool) -> u32 {
        let (share, began) = (ProcessorShare::new(Limits::DEFAULT), Instant::now());
        let (mut now, mut served) = (began, 0);
        while now < began + 10 * SECOND {
            if others_play {
                assert_eq!(share.delay(OTHER, now), None);
                share.charge(OTHER, COST / 10, now);
            }
            now += share.delay(GREEDY, now).unwrap_or_default() + COST;
            share.charge(GREEDY, COST, now);
            served += 1;
        }
        served
    }

    #[test]
    fn beside_others_a_player_gets_a_twentieth_of_a_core() {
        assert!((500..530).contains(&served(true)), "{}", served(true));
    }

    #[test]
    fn alone_a_player_never_waits() {
        assert_eq!(served(false), 10_000);
    }

    #[test]
    fn a_thread_that_was_put_aside_costs_its_player_nothing() {
        let (share, now) = (ProcessorShare::new(Limits::DEFAULT), Instant::now());
        share.delay(OTHER, now);
        share.delay(GREEDY, now);
        share.charge(GREEDY, 5 * SECOND, now);
        assert_eq!(share.delay(GREEDY, now), None);
    }
}
