//! The limits that a host may change.

use std::num::NonZeroU32;

use super::allowance::{Rate, SECOND};

const fn count(count: u32) -> NonZeroU32 {
    NonZeroU32::new(count).expect("a limit is above zero")
}

/// The limits that a host may change.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// For each player, and for each address that is not signed in. Ten seconds' worth may come
    /// at once.
    pub requests_per_second: NonZeroU32,
    /// For each address. An hour's worth may come at once.
    pub guests_per_hour: NonZeroU32,
    /// Open at one time. One address may hold half of them, unless it is a trusted proxy.
    pub connections: NonZeroU32,
    /// Whether a client's address is the last one in `X-Forwarded-For`.
    pub trust_proxy: bool,
}

impl Limits {
    /// Far above what a school behind one address needs.
    pub const DEFAULT: Self = Self {
        requests_per_second: count(200),
        guests_per_hour: count(1000),
        connections: count(4096),
        trust_proxy: false,
    };

    pub(crate) fn requests(self) -> Rate {
        let rate = self.requests_per_second.get();
        Rate::of(rate, SECOND).at_once(rate.saturating_mul(10))
    }
}
