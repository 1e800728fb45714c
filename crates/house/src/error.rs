//! Why the house says no.

use jackpeak_rules::Illegal;

use crate::{Bet, Pence};

/// Why the house says no. It displays as a sentence for the player. A refusal changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, strum::VariantNames)]
#[serde(tag = "code", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[expect(missing_docs, reason = "each message is its variant's description")]
pub enum PlayError {
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("Only the last move can be undone, and only if it turned no card over.")]
    UndoTooFar,
    #[error("TriPeaks has no undo outside practice.")]
    NoUndo,
    #[error("A game has at most {most} steps. End this one to go on.")]
    TooManySteps { most: usize },
    #[error("The game has moved on: it is at step {step}.")]
    StaleStep { step: usize },
    #[error("The game is paused.")]
    Paused,
    #[error("The game is over.")]
    GameOver,
    #[error("The game is not over yet.")]
    NotOver,
    #[error("{} pence is not a bet. The bets are {} pence.", .pence.0, bets())]
    NoSuchBet { pence: Pence },
    #[error("A time limit is 1 to {most} seconds, not {seconds}.")]
    NoSuchLimit { seconds: i64, most: i64 },
    #[error("An amount is in pounds, from 0.01 to 1,000,000, such as 100 or 2.50.")]
    NoSuchAmount,
    #[error("A bet of {bet} is more than your balance of {balance}.")]
    LowBalance { bet: Pence, balance: Pence },
    #[error("A refill is for when the smallest bet is out of reach. You have {balance}.")]
    RefillNotNeeded { balance: Pence },
    #[error("{0}")]
    #[serde(untagged)]
    IllegalMove(Illegal),
}

impl PlayError {
    /// The code of each cause that is the house's own. An illegal move has the rules' code.
    pub fn codes() -> impl Iterator<Item = &'static str> {
        let codes = <Self as strum::VariantNames>::VARIANTS.iter().copied();
        codes.filter(|&code| code != "illegal_move")
    }
}

impl From<Illegal> for PlayError {
    fn from(refusal: Illegal) -> Self {
        Self::IllegalMove(refusal)
    }
}

fn bets() -> String {
    Bet::ALL.map(|bet| bet.amount().0.to_string()).join(", ")
}
