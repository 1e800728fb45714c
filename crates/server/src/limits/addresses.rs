//! What one address may have: connections, requests that are not signed in, and new guests.

use std::net::{IpAddr, Ipv6Addr};

use axum::http::HeaderMap;
use jackpeak_app::{Company, RequestError};

use super::{
    allowance::{Allowance, HOUR, Rate},
    places::{Place, Places},
    settings::Limits,
};

/// The address that stands for a client. One IPv6 customer has a whole /64.
fn customer(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}

pub(crate) struct AddressLimits {
    trust_proxy: bool,
    connections: Places<IpAddr>,
    connections_each: usize,
    requests: Allowance<IpAddr>,
    guests: Allowance<IpAddr>,
}

impl AddressLimits {
    pub(crate) fn new(company: Company, limits: Limits) -> Self {
        let most = limits.connections.get() as usize;
        Self {
            trust_proxy: limits.trust_proxy,
            connections: Places::new(most, 1),
            connections_each: most.div_ceil(if limits.trust_proxy { 1 } else { 2 }),
            requests: Allowance::new(company, limits.requests()),
            guests: Allowance::new(company, Rate::of(limits.guests_per_hour.get(), HOUR)),
        }
    }

    /// A place to hold while a connection is open.
    pub(crate) fn connection(&self, peer: IpAddr) -> Option<Place<IpAddr>> {
        (self.connections.take(customer(peer), self.connections_each)).ok()
    }

    /// Counts a request, and gives the address that it counts against.
    pub(crate) fn request(
        &self,
        peer: IpAddr,
        headers: &HeaderMap,
    ) -> Result<IpAddr, RequestError> {
        let forwarded = || {
            let line = headers.get_all("x-forwarded-for").iter().next_back()?;
            line.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
        };
        let address = customer(self.trust_proxy.then(forwarded).flatten().unwrap_or(peer));
        self.requests.admit(address, 1, "requests")?;
        Ok(address)
    }

    pub(crate) fn new_guest(&self, address: IpAddr) -> Result<(), RequestError> {
        (self.guests).admit(address, 1, "new guests from this address")
    }
}
