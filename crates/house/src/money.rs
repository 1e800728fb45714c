//! Play money and bets.

use std::{
    fmt,
    ops::{Add, AddAssign, Mul, Neg},
};

use serde::{Deserialize, Serialize};

/// Play money, in whole pence.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    utoipa::ToSchema,
)]
pub struct Pence(pub i64);

impl Pence {
    /// No money.
    pub const ZERO: Self = Self(0);

    /// Whether the smallest bet is out of this balance's reach.
    pub fn allows_refill(self) -> bool {
        self < Bet::ALL[0].amount()
    }
}

impl Add for Pence {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        // Only a tampered ledger comes near the ends, and an audit must survive reading one.
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Pence {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Neg for Pence {
    type Output = Self;

    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

impl Mul<u8> for Pence {
    type Output = Self;

    fn mul(self, cards: u8) -> Self {
        Self(self.0.saturating_mul(cards.into()))
    }
}

impl fmt::Display for Pence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        let pence = self.0.unsigned_abs();
        write!(f, "{sign}£{}.{:02}", pence / 100, pence % 100)
    }
}

/// One of the bets that the house takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bet(i64);

impl Bet {
    /// Every bet, lowest first.
    pub const ALL: [Self; 5] = [Self(52), Self(104), Self(260), Self(520), Self(1040)];
    /// The bet unless the player chooses another.
    pub const DEFAULT: Self = Self(104);

    /// The bet of a game already played, whether or not the house still takes it: any amount whose
    /// Win Rate is whole pence.
    pub(crate) fn once_taken(Pence(pence): Pence) -> Option<Self> {
        ((1..=100_000_000).contains(&pence) && pence % 52 == 0).then_some(Self(pence))
    }

    /// What the bet costs.
    pub const fn amount(self) -> Pence {
        Pence(self.0)
    }

    /// The pay for each foundation card: 5/52 of the bet.
    pub const fn win_rate(self) -> Pence {
        Pence(self.0 * 5 / 52)
    }
}

/// The money terms of one game, as they were at its deal. They do not follow today's bets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stake {
    /// What the game cost.
    pub bet: Pence,
    /// The pay for each foundation card.
    pub win_rate: Pence,
    /// What the deal added to the jackpot.
    pub jackpot_share: Pence,
}

/// The cards that bring a profit, half as much again, double the bet, and the jackpot. They are the
/// same at every bet, and change no pay.
pub const MILESTONES: [u8; 4] = [11, 16, 21, 52];

impl Stake {
    /// Whether this is a bet with its own Win Rate.
    pub fn adds_up(self) -> bool {
        Bet::once_taken(self.bet).is_some_and(|bet| bet.win_rate() == self.win_rate)
    }

    /// The first card that brings a profit. `None` if cards pay nothing.
    pub fn break_even(self) -> Option<u8> {
        (self.bet.0.checked_div(self.win_rate.0)? + 1)
            .try_into()
            .ok()
    }
}
