//! How often a password may be tried.

use std::net::IpAddr;

use jackpeak_app::{Company, PlayerId, RequestError};
use jackpeak_store::Name;

use super::allowance::{Allowance, MINUTE, Rate};

pub(crate) struct PasswordLimits {
    by_address: Allowance<IpAddr>,
    /// The tight limit, which a guesser reaches without locking the name's owner out.
    by_pair: Allowance<(String, IpAddr)>,
    by_name: Allowance<String>,
    by_player: Allowance<PlayerId>,
}

impl PasswordLimits {
    pub(crate) fn new(company: Company) -> Self {
        let tight = Rate::of(1, MINUTE).at_once(10);
        Self {
            by_address: Allowance::new(company, Rate::of(60, MINUTE)),
            by_pair: Allowance::new(company, tight),
            by_name: Allowance::new(company, Rate::of(10, MINUTE).at_once(100)),
            by_player: Allowance::new(company, tight),
        }
    }

    pub(crate) fn hash(&self, address: IpAddr) -> Result<(), RequestError> {
        (self.by_address).admit(address, 1, "passwords tried from this address")
    }

    pub(crate) fn sign_in(&self, name: &Name, address: IpAddr) -> Result<(), RequestError> {
        let what = "attempts to sign in with this name";
        self.hash(address)?;
        self.by_pair.admit((name.key.clone(), address), 1, what)?;
        self.by_name.admit(name.key.clone(), 1, what)
    }

    pub(crate) fn change(&self, player: PlayerId) -> Result<(), RequestError> {
        (self.by_player).admit(player, 1, "attempts to change the password")
    }
}
