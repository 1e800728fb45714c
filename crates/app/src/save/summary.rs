//! What a save file holds, in brief.

use jackpeak_house::{Pence, Time};
use serde::Serialize;
use utoipa::ToSchema;

use super::format3::Entry;

/// What a save file holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
pub struct SaveSummary {
    /// When it was written.
    pub saved_at: Time,
    /// The player's balance.
    pub balance: Pence,
    /// The jackpot.
    pub jackpot: Pence,
    /// The number of games.
    pub games: usize,
    /// How many of them are unfinished.
    pub unfinished: usize,
    /// How many of them are damaged, and set aside.
    pub set_aside: usize,
}

impl SaveSummary {
    pub(super) fn count(&mut self, entry: &Entry) {
        match entry {
            Entry::Start { saved_at, .. } => self.saved_at = *saved_at,
            Entry::Game(game) => {
                self.games += 1;
                self.set_aside += usize::from(game.set_aside);
                self.unfinished += usize::from(game.ending.is_none() && !game.set_aside);
            }
            Entry::Lines(_) => {}
            Entry::End { balance, jackpot } => {
                (self.balance, self.jackpot) = (*balance, *jackpot);
            }
        }
    }
}
