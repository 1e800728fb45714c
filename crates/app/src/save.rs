//! The save file, which moves a player whole from one device to another.
//!
//! Saving goes storage → [`pack`] → [`format3`], and loading goes [`format3`] → [`restore`] →
//! storage, a part at a time. An older format is read as rows, and packed like storage.

mod format2;
mod format3;
mod json;
mod pack;
mod refusals;
mod restore;
mod saving;
mod summary;

use std::io::{Read, Seek};

use jackpeak_house::Reason;

use self::{
    format3::{Entry, Line},
    json::Json,
    refusals::damaged,
    restore::{Entries, Restoring},
};
pub use self::{saving::Saving, summary::SaveSummary};
use crate::{App, Company, Error, Machine, PlayerId, PlayerRow, RequestError, Result, Storage};

/// A save file, which is yet to be read.
pub struct Save(Json);

impl Save {
    /// The largest file.
    pub const MOST_BYTES: usize = refusals::MOST_BYTES;
    /// The name to offer for the file.
    pub const FILE_NAME: &str = "jackpeak-save.json";
    /// The refusal of a larger file.
    pub const TOO_LARGE: RequestError = refusals::TOO_LARGE;

    /// The save in a file of UTF-8.
    pub fn new(file: impl Read + Seek + Send + 'static) -> Self {
        Self(Json::new(Box::new(file)))
    }

    /// Replays every game and audits the money, and says what the file holds. This takes a while.
    pub fn check(self) -> Result<SaveSummary> {
        let anyone = PlayerRow {
            id: PlayerId(1),
            ..PlayerRow::default()
        };
        let mut restoring = Restoring::new(entries(self.0)?, anyone);
        restoring.try_for_each(|part| part.map(drop))?;
        Ok(restoring.summary())
    }
}

fn entries(mut file: Json) -> Result<Entries, RequestError> {
    if file.size()? > Save::MOST_BYTES as u64 {
        return Err(Save::TOO_LARGE);
    }
    let format = file.go_to(&["jackpeak_save"]).and_then(|()| file.value());
    match format.map_err(|_| RequestError::NotASave)? {
        0..=2_u32 => Ok(Box::new(format2::Reader::new(file)?)),
        format3::FORMAT => Ok(Box::new(format3::Reader::new(file)?)),
        _ => Err(RequestError::SaveTooNew),
    }
}

impl<S: Storage, M: Machine> App<S, M> {
    /// A save holds the hidden cards of unfinished games, and loading one sets the jackpot. So
    /// neither is for a house that players share.
    pub fn check_alone(&self) -> Result<()> {
        match self.company {
            Company::Alone => Ok(()),
            Company::Shared => Err(RequestError::SharedHouse.into()),
        }
    }

    /// Puts a save in the place of all that the player has. It is checked as it is loaded, and a
    /// fault anywhere in it leaves the old data.
    pub async fn load(&self, player: PlayerId, save: Save) -> Result<()> {
        self.check_alone()?;
        self.replace(player, entries(save.0)?).await
    }

    /// Erases all that the player has, and gives them a new player's balance and jackpot.
    pub async fn start_afresh(&self, player: PlayerId) -> Result<()> {
        self.check_alone()?;
        let (now, policy) = (self.machine.now(), self.storage.house().await?.policy);
        let welcome = Line(now, Reason::Welcome.to_string(), policy.starting_balance);
        let fresh = vec![
            Entry::start(now, now, policy),
            Entry::Lines(vec![welcome]),
            Entry::End {
                balance: policy.starting_balance,
                jackpot: policy.jackpot_start,
            },
        ];
        (self.replace(player, Box::new([Ok(fresh)].into_iter()))).await
    }

    async fn replace(&self, id: PlayerId, entries: Entries) -> Result<()> {
        let stored = self
            .storage
            .player(id)
            .await?
            .ok_or(RequestError::NoPlayer)?;
        if self.storage.headcount().await? > 1 {
            return Err(RequestError::SharedHouse.into());
        }
        let player = PlayerRow {
            id,
            name: stored.name,
            next_seed: self.fresh_seed(),
            ..PlayerRow::default()
        };
        let parts = Restoring::new(entries, player);
        match self.storage.replace(parts).await {
            Err(Error::Conflict) => Err(damaged("Two of its games cannot be told apart").into()),
            replaced => replaced,
        }
    }
}
