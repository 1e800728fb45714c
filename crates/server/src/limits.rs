//! How often a client may ask. Each server counts for itself, in memory.

use std::{
    convert::Infallible,
    hash::Hash,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    time::Duration,
};

use axum::http::HeaderMap;
use governor::{DefaultKeyedRateLimiter, Quota, clock::Clock};
use jackpeak_app::PlayerId;
use jackpeak_store::Name;

use crate::{problem::Problem, rejection::Rejection};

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
}

/// The address that stands for a client. One IPv6 customer has a whole /64.
pub(crate) fn customer(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}

struct Rate<K: Hash + Eq + Clone> {
    buckets: Option<DefaultKeyedRateLimiter<K>>,
    what: &'static str,
}

impl<K: Hash + Eq + Clone> Rate<K> {
    fn new(quota: Option<Quota>, what: &'static str) -> Self {
        let buckets = quota.map(DefaultKeyedRateLimiter::keyed);
        Self { buckets, what }
    }

    fn spend(&self, key: &K) -> Result<(), Problem> {
        let Some(buckets) = &self.buckets else {
            return Ok(());
        };
        buckets.check_key(key).map_err(|until| {
            let seconds = until.wait_time_from(buckets.clock().now()).as_secs() + 1;
            let what = self.what;
            Rejection::RateLimited { what, seconds }.into()
        })
    }

    fn tidy(&self) {
        if let Some(buckets) = &self.buckets {
            buckets.retain_recent();
            buckets.shrink_to_fit();
        }
    }
}

pub(crate) struct Limiter {
    trust_proxy: bool,
    players: Rate<PlayerId>,
    visitors: Rate<IpAddr>,
    guests: Rate<IpAddr>,
    passwords_by_address: Rate<IpAddr>,
    /// The tight limit, which a guesser reaches without locking the name's owner out.
    passwords_by_pair: Rate<(String, IpAddr)>,
    passwords_by_name: Rate<String>,
    old_passwords: Rate<PlayerId>,
}

impl Limiter {
    /// With no `limits`, nothing is ever refused.
    pub(crate) fn new(limits: Option<Limits>) -> Self {
        let requests = limits.map(|limits| {
            let rate = limits.requests_per_second;
            Quota::per_second(rate).allow_burst(rate.saturating_mul(count(10)))
        });
        let guests = limits.map(|limits| Quota::per_hour(limits.guests_per_hour));
        let by_address = limits.map(|_| Quota::per_minute(count(60)));
        let by_name = limits.map(|_| Quota::per_minute(count(10)).allow_burst(count(100)));
        let by_pair = limits.map(|_| Quota::per_minute(count(1)).allow_burst(count(10)));
        Self {
            trust_proxy: limits.is_some_and(|limits| limits.trust_proxy),
            players: Rate::new(requests, "requests"),
            visitors: Rate::new(requests, "requests"),
            guests: Rate::new(guests, "new guests from this address"),
            passwords_by_address: Rate::new(by_address, "passwords tried from this address"),
            passwords_by_pair: Rate::new(by_pair, "attempts to sign in with this name"),
            passwords_by_name: Rate::new(by_name, "attempts to sign in with this name"),
            old_passwords: Rate::new(by_pair, "attempts to change the password"),
        }
    }

    /// The address that a request counts against.
    pub(crate) fn address(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let forwarded = || {
            let line = headers.get_all("x-forwarded-for").iter().next_back()?;
            line.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
        };
        customer(self.trust_proxy.then(forwarded).flatten().unwrap_or(peer))
    }

    pub(crate) fn player_asks(&self, player: PlayerId) -> Result<(), Problem> {
        self.players.spend(&player)
    }

    pub(crate) fn visitor_asks(&self, address: IpAddr) -> Result<(), Problem> {
        self.visitors.spend(&address)
    }

    pub(crate) fn guest_joins(&self, address: IpAddr) -> Result<(), Problem> {
        self.guests.spend(&address)
    }

    pub(crate) fn password_hashed(&self, address: IpAddr) -> Result<(), Problem> {
        self.passwords_by_address.spend(&address)
    }

    pub(crate) fn name_tried(&self, name: &Name, address: IpAddr) -> Result<(), Problem> {
        self.passwords_by_pair.spend(&(name.key.clone(), address))?;
        self.passwords_by_name.spend(&name.key)
    }

    pub(crate) fn old_password_tried(&self, player: PlayerId) -> Result<(), Problem> {
        self.old_passwords.spend(&player)
    }

    /// Forgets clients that have gone quiet, for as long as it is polled.
    pub(crate) async fn tidy(&self) -> Infallible {
        loop {
            tokio::time::sleep(Duration::from_secs(60)).await;
            self.players.tidy();
            self.visitors.tidy();
            self.guests.tidy();
            self.passwords_by_address.tidy();
            self.passwords_by_pair.tidy();
            self.passwords_by_name.tidy();
            self.old_passwords.tidy();
        }
    }
}
