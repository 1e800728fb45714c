//! The house's clock.

use crate::Refused;

/// A moment, in milliseconds since 1970.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, utoipa::ToSchema,
)]
pub struct Time(pub i64);

/// A time limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seconds(i64);

impl Seconds {
    /// TriPeaks' limit unless the player chooses another.
    pub const DEFAULT: Self = Self(180);
    pub(crate) const MOST: i64 = 3600;

    /// A limit of one second to an hour.
    pub fn new(seconds: i64) -> Result<Self, Refused> {
        match seconds {
            1..=Self::MOST => Ok(Self(seconds)),
            _ => Err(Refused::NoSuchLimit(seconds)),
        }
    }

    /// The plain number.
    pub const fn get(self) -> i64 {
        self.0
    }

    pub(crate) const fn ms(self) -> i64 {
        self.0 * 1000
    }
}

/// How long a game has been played, as of its last move, pause or resumption.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// The countdown, if there is one.
    pub limit: Option<Seconds>,
    /// The time played up to `running_since`.
    pub used_ms: i64,
    /// When `used_ms` was last brought up to date. `None` while the clock is stopped.
    pub running_since: Option<Time>,
}

impl Clock {
    /// A game with no countdown may wait for days. A gap counts as this much play at most.
    const LONGEST_THOUGHT_MS: i64 = 60_000;

    pub(crate) fn started(limit: Option<Seconds>, now: Time) -> Self {
        Self {
            limit,
            used_ms: 0,
            running_since: Some(now),
        }
    }

    pub(crate) fn used_ms_at(self, now: Time) -> i64 {
        // A system clock that steps back must not give time away.
        let gap = self
            .running_since
            .map_or(0, |since| (now.0 - since.0).max(0));
        match self.limit {
            Some(limit) => (self.used_ms + gap).min(limit.ms()),
            None => self.used_ms + gap.min(Self::LONGEST_THOUGHT_MS),
        }
    }

    /// When the countdown ends, if it is running.
    pub(crate) fn deadline(self) -> Option<Time> {
        let left = self.limit?.ms() - self.used_ms;
        Some(Time(self.running_since?.0 + left))
    }

    pub(crate) fn run(&mut self, now: Time) {
        self.stop(now);
        self.running_since = Some(now);
    }

    pub(crate) fn stop(&mut self, now: Time) {
        self.used_ms = self.used_ms_at(now);
        self.running_since = None;
    }
}
