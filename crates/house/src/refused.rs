//! Why the house says no.

use crate::{Bet, Log, Pence, Seconds};

/// Why the house says no, as a sentence for the player. A refusal changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message is its variant's description")]
pub enum Refused {
    #[error(transparent)]
    IllegalMove(#[from] jackpeak_rules::Refusal),
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("Only the last move can be undone, and only if it turned no card over.")]
    UndoTooFar,
    #[error("TriPeaks has no undo outside practice.")]
    NoUndo,
    #[error("A game has at most {} steps. End this one to go on.", Log::MOST_STEPS)]
    TooManySteps,
    #[error("The game has moved on: it is at step {0}.")]
    StaleStep(usize),
    #[error("The game is paused.")]
    Paused,
    #[error("The game is over.")]
    GameOver,
    #[error("The game is not over yet.")]
    NotOver,
    #[error("{} pence is not a bet. The bets are {} pence.", .0.0, bets())]
    NoSuchBet(Pence),
    #[error("A time limit is 1 to {} seconds, not {}.", Seconds::MOST, .0)]
    NoSuchLimit(i64),
    #[error("An amount is in pounds, from 0.01 to 1,000,000, such as 100 or 2.50.")]
    NoSuchAmount,
    #[error("A bet of {bet} is more than your balance of {balance}.")]
    LowBalance { bet: Pence, balance: Pence },
    #[error("A refill is for when the smallest bet is out of reach. You have {0}.")]
    RefillNotNeeded(Pence),
}

fn bets() -> String {
    Bet::ALL.map(|bet| bet.amount().0.to_string()).join(", ")
}
