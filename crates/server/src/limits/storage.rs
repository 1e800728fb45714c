//! How much a player may store.

use std::time::Instant;

use jackpeak_app::{Company, PlayerId, RequestError};

use super::allowance::{Allowance, HOUR, Rate};

const BYTES_AN_HOUR: u32 = 8_000_000;
const BYTES_OF_A_GAME: u32 = 1000;
const BYTES_OF_A_STEP: u32 = 5;

pub(crate) struct StorageLimit(Allowance<PlayerId>);

impl StorageLimit {
    pub(crate) fn new(company: Company) -> Self {
        Self(Allowance::new(company, Rate::of(BYTES_AN_HOUR, HOUR)))
    }

    pub(crate) fn check_room(&self, player: PlayerId) -> Result<(), RequestError> {
        self.0.admit(player, 0, "games stored this hour")
    }

    /// Counts a game that was dealt with this many steps already in it.
    pub(crate) fn count_game(&self, player: PlayerId, steps: usize) {
        let bytes = BYTES_OF_A_GAME + BYTES_OF_A_STEP * steps as u32;
        self.0.charge(player, bytes, Instant::now());
    }
}
