//! The house's clock.

use crate::PlayError;

/// A moment, in milliseconds since 1970.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
    utoipa::ToSchema,
)]
pub struct Time(pub i64);

/// The time, and how long the house has been there to answer.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// The time.
    pub time: Time,
    /// When the house last started, or failed to store a game. It knows that no page could reach it
    /// just before.
    pub open_since: Time,
    /// How `time` stands to a steady clock.
    pub offset: Offset,
}

/// How far the system's clock is ahead of a steady one. It changes only when the system's is set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offset {
    /// Names the steady clock. Each process has its own.
    pub clock: i64,
    /// The difference.
    pub ms: i64,
}

/// A time limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seconds(i64);

impl Seconds {
    /// TriPeaks' limit unless the player chooses another.
    pub const DEFAULT: Self = Self(180);
    /// The limits that the page offers.
    pub const OFFERED: [Self; 4] = [Self(60), Self(120), Self::DEFAULT, Self(300)];
    const MOST: i64 = 3600;

    /// A limit of one second to an hour.
    pub fn new(seconds: i64) -> Result<Self, PlayError> {
        match seconds {
            1..=Self::MOST => Ok(Self(seconds)),
            _ => Err(PlayError::NoSuchLimit {
                seconds,
                most: Self::MOST,
            }),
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
    /// When the page that attends a countdown was last heard from. `None` if no page does.
    pub heard_at: Option<Time>,
    /// How the system's clock was set when those two times were written.
    pub offset: Option<Offset>,
}

/// Why a countdown has stopped by itself, and when.
pub(crate) enum Lapse {
    /// It reached zero.
    RanOut(Time),
    /// Its page lost touch.
    Silent(Time),
}

impl Clock {
    /// A game with no countdown may wait for days. A gap counts as this much play at most.
    const LONGEST_THOUGHT_MS: i64 = 60_000;
    /// A page that attends is heard every second. After this long it has lost touch.
    const LONGEST_SILENCE_MS: i64 = 5000;
    /// A game is lost on time only if its page was in touch to the end.
    const LONGEST_LAST_SILENCE_MS: i64 = 2500;

    pub(crate) fn started(limit: Option<Seconds>, now: Time) -> Self {
        Self {
            limit,
            used_ms: 0,
            running_since: Some(now),
            heard_at: None,
            offset: None,
        }
    }

    /// Moves its times by as much as the system's clock has been set, which is not play.
    pub(crate) fn follow(&mut self, now: Offset) {
        if let Some(then) = self.offset.replace(now)
            && then.clock == now.clock
        {
            self.shift(now.ms - then.ms);
        }
    }

    /// Another process's steady clock cannot be read. But if its times lie in the future, the
    /// system's clock has been set back, and play goes on from the latest of them.
    pub(crate) fn come_back_to(&mut self, now: Time) {
        let latest = self
            .running_since
            .and(self.running_since.max(self.heard_at));
        let ahead = latest.map_or(0, |latest| latest.0 - now.0);
        // A request that has waited its turn at another server is a little behind too.
        if ahead > Self::LONGEST_SILENCE_MS {
            self.shift(-ahead);
        }
    }

    /// Lets the time up to `now` pass without counting it.
    pub(crate) fn skip_to(&mut self, now: Time) {
        self.running_since = self.running_since.and(Some(now));
        self.heard_at = self.heard_at.and(Some(now));
    }

    fn shift(&mut self, ms: i64) {
        let times = [&mut self.running_since, &mut self.heard_at];
        times.into_iter().flatten().for_each(|time| time.0 += ms);
    }

    pub(crate) fn used_ms_at(self, now: Time) -> i64 {
        let gap = self
            .running_since
            .map_or(0, |since| (now.0 - since.0).max(0));
        (self.used_ms + gap).min(self.most_ms())
    }

    /// The most that the time played can come to without another move.
    pub(crate) fn most_ms(self) -> i64 {
        (self.limit).map_or(self.used_ms + Self::LONGEST_THOUGHT_MS, Seconds::ms)
    }

    /// When the countdown ends, if it is running.
    fn deadline(self) -> Option<Time> {
        let left = self.limit?.ms() - self.used_ms;
        Some(Time(self.running_since?.0 + left))
    }

    /// What has become of a running countdown by `now`, if it is running no longer.
    pub(crate) fn lapse(self, now: Time) -> Option<Lapse> {
        let deadline = self.deadline()?;
        let longest = match deadline <= now {
            true => Self::LONGEST_LAST_SILENCE_MS,
            false => Self::LONGEST_SILENCE_MS,
        };
        match self.heard_at {
            Some(heard) if now.0 - heard.0 > longest => Some(Lapse::Silent(heard)),
            _ => (deadline <= now).then_some(Lapse::RanOut(deadline)),
        }
    }

    /// Notes that a page is showing a running countdown.
    pub(crate) fn attend(&mut self, now: Time) {
        if self.deadline().is_some() {
            self.heard_at = self.heard_at.max(Some(now));
        }
    }

    pub(crate) fn run(&mut self, now: Time) {
        self.stop(now);
        self.running_since = Some(now);
        self.heard_at = self.heard_at.and(Some(now));
    }

    pub(crate) fn stop(&mut self, now: Time) {
        self.used_ms = self.used_ms_at(now);
        self.running_since = None;
    }
}
