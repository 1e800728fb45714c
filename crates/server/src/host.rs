//! What a host can do about the players, from outside any server.

use jackpeak_app::{self as app, Company, PlayerId, RequestError};
use jackpeak_store::{LinkMaker, Naming, Store};

use crate::{
    links,
    machine::{House, house, now},
    names,
};

/// A host's tools. They are safe while servers run.
pub struct Host(House);

/// Why a host's tool did nothing.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct HostError(String);

impl From<RequestError> for HostError {
    fn from(error: RequestError) -> Self {
        Self(error.to_string())
    }
}

impl From<app::Error> for HostError {
    fn from(error: app::Error) -> Self {
        Self(match error {
            app::Error::Request(RequestError::NoPlayer) => "That player has left.".to_owned(),
            // A host is told what the database said.
            app::Error::Service(_, said) if !said.is_empty() => said,
            other => other.to_string(),
        })
    }
}

impl From<jackpeak_store::Error> for HostError {
    fn from(error: jackpeak_store::Error) -> Self {
        app::Error::from(error).into()
    }
}

impl Host {
    /// The tools for the house in a store.
    pub fn new(store: Store) -> Self {
        Self(house(store, Company::Shared))
    }

    /// Gives any player a name, by the rules that players follow. Returns it as it is shown.
    pub async fn rename(&self, player: PlayerId, typed: &str) -> Result<String, HostError> {
        let name = names::choose(typed)?;
        let shown = name.shown.clone();
        let store = self.0.storage();
        (store.set_name(player, name, names::look, Naming::Anyone)).await?;
        Ok(shown)
    }

    /// A link to the house at `address` that signs a player in once, and lets them set a password.
    pub async fn link(
        &self,
        player: PlayerId,
        address: &str,
        minutes: u32,
    ) -> Result<String, HostError> {
        Ok(links::make(self.0.storage(), player, LinkMaker::Host, address, minutes).await?)
    }

    /// Deletes a player's data, as they could themselves.
    pub async fn remove(&self, player: PlayerId) -> Result<(), HostError> {
        Ok(self.0.leave(player).await?)
    }

    /// Removes the guests who have never begun a game, and counts them.
    pub async fn prune(&self) -> Result<u64, HostError> {
        let (store, mut first, mut removed) = (self.0.storage(), PlayerId(0), 0);
        loop {
            let players = store.members(first, 100).await?;
            let Some(last) = players.last() else {
                return Ok(removed);
            };
            first = PlayerId(last.id.0 + 1);
            for guest in players
                .iter()
                .filter(|it| it.name.is_none() && it.games == 0)
            {
                // They may have dealt since they were listed. Once signed out, they cannot.
                if store.sign_out_if_idle(guest.id, now()).await? {
                    self.remove(guest.id).await?;
                    removed += 1;
                }
            }
        }
    }
}
