//! Reading the amounts and bets that people ask for.

use std::str::FromStr;

use crate::{Bet, Pence, PlayError};

impl FromStr for Pence {
    type Err = PlayError;

    /// Reads an amount of pounds, such as `100`, `2.5` or `£1,000.00`, from £0.01 to a million.
    fn from_str(text: &str) -> Result<Self, PlayError> {
        let amount = text.trim().trim_start_matches('£');
        let (pounds, pence) = amount.split_once('.').unwrap_or((amount, ""));
        let in_thousands = pounds.split(',').skip(1).all(|group| group.len() == 3);
        match format!("{}{pence:0<2}", pounds.replace(',', "")).parse() {
            Ok(total @ 1..=100_000_000) if in_thousands && pence.len() <= 2 => Ok(Self(total)),
            _ => Err(PlayError::NoSuchAmount),
        }
    }
}

impl Bet {
    /// The bet of this amount.
    pub fn new(amount: Pence) -> Result<Self, PlayError> {
        let found = Self::ALL.into_iter().find(|bet| bet.amount() == amount);
        found.ok_or(PlayError::NoSuchBet { pence: amount })
    }
}
