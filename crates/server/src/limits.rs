//! How often an address may ask, and a password be tried.
//! Each server counts for itself, in memory.

use std::{
    hash::Hash,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    time::{Duration, Instant},
};

use axum::http::HeaderMap;
use jackpeak_app::PlayerId;
use jackpeak_store::Name;

use crate::{
    allowance::{Allowance, Rate},
    problem::Problem,
    rejection::Rejection,
};

pub(crate) const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);
pub(crate) const HOUR: Duration = Duration::from_secs(60 * 60);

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

/// The address that stands for a client. One IPv6 customer has a whole /64.
pub(crate) fn customer(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}

pub(crate) fn too_many(what: &'static str, wait: Duration) -> Problem {
    let seconds = wait.as_secs() + 1;
    Rejection::RateLimited { what, seconds }.into()
}

/// An allowance of one kind of request.
struct Limit<K>(Allowance<K>, &'static str);

impl<K: Hash + Eq + Clone> Limit<K> {
    fn new(rate: Option<Rate>, what: &'static str) -> Self {
        Self(Allowance::new(rate), what)
    }

    fn spend(&self, client: &K) -> Result<(), Problem> {
        let spent = self.0.spend(client.clone(), 1, Instant::now());
        spent.map_err(|wait| too_many(self.1, wait))
    }
}

pub(crate) struct Limiter {
    trust_proxy: bool,
    visitors: Limit<IpAddr>,
    guests: Limit<IpAddr>,
    passwords_by_address: Limit<IpAddr>,
    /// The tight limit, which a guesser reaches without locking the name's owner out.
    passwords_by_pair: Limit<(String, IpAddr)>,
    passwords_by_name: Limit<String>,
    old_passwords: Limit<PlayerId>,
}

impl Limiter {
    /// With no `limits`, nothing is ever refused.
    pub(crate) fn new(limits: Option<Limits>) -> Self {
        let requests = limits.map(Limits::requests);
        let guests = limits.map(|limits| Rate::of(limits.guests_per_hour.get(), HOUR));
        let by_address = limits.map(|_| Rate::of(60, MINUTE));
        let by_name = limits.map(|_| Rate::of(10, MINUTE).at_once(100));
        let by_pair = limits.map(|_| Rate::of(1, MINUTE).at_once(10));
        Self {
            trust_proxy: limits.is_some_and(|limits| limits.trust_proxy),
            visitors: Limit::new(requests, "requests"),
            guests: Limit::new(guests, "new guests from this address"),
            passwords_by_address: Limit::new(by_address, "passwords tried from this address"),
            passwords_by_pair: Limit::new(by_pair, "attempts to sign in with this name"),
            passwords_by_name: Limit::new(by_name, "attempts to sign in with this name"),
            old_passwords: Limit::new(by_pair, "attempts to change the password"),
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
}
