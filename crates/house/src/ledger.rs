//! Double-entry bookkeeping: money only ever moves from one account to another.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use crate::{Bet, Pence, PlayError, Stake};

/// A side of a transfer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Account {
    /// The source of all play money. It is the only account that goes below zero.
    House,
    /// The one jackpot.
    Jackpot,
    /// The player whom the transfer names.
    Player,
}

/// Why money moves. The reason fixes both accounts, so no transfer can lack a side.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, Serialize, Deserialize, utoipa::ToSchema,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// A new player's starting balance.
    Welcome,
    /// Another starting balance, for a player who has run out.
    Refill,
    /// The stake of a Vegas game.
    Bet,
    /// A Vegas game's Amount Won.
    Pay,
    /// The jackpot, won.
    Jackpot,
    /// A fresh jackpot.
    JackpotStart,
    /// A staked deal's share of the jackpot.
    JackpotGrowth,
    /// The balance of a player who deleted their data.
    Farewell,
    /// The jackpot, won by someone who is not in this ledger. Only loading a save file needs it.
    JackpotElsewhere,
    /// The bet of a game that was found damaged before it ended.
    Refund,
    /// Makes up for a damaged line. Only a save file has it.
    Correction,
}

impl Reason {
    /// The account that pays, and the account that is paid.
    pub const fn accounts(self) -> (Account, Account) {
        match self {
            Self::Welcome | Self::Refill | Self::Pay | Self::Refund | Self::Correction => {
                (Account::House, Account::Player)
            }
            Self::Bet | Self::Farewell => (Account::Player, Account::House),
            Self::Jackpot => (Account::Jackpot, Account::Player),
            Self::JackpotStart | Self::JackpotGrowth => (Account::House, Account::Jackpot),
            Self::JackpotElsewhere => (Account::Jackpot, Account::House),
        }
    }

    /// Whether a player is on one side.
    pub const fn names_player(self) -> bool {
        matches!(self.accounts(), (Account::Player, _) | (_, Account::Player))
    }

    /// Whether this is a player's money in one game.
    pub const fn is_for_a_game(self) -> bool {
        matches!(self, Self::Bet | Self::Pay | Self::Jackpot | Self::Refund)
    }

    /// What a transfer of `amount` for this reason does to an account's balance.
    pub fn effect(self, amount: Pence, account: Account) -> Pence {
        match self.accounts() {
            (from, _) if from == account => -amount,
            (_, to) if to == account => amount,
            _ => Pence::ZERO,
        }
    }
}

/// One line of the ledger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transfer {
    /// Why, and so between which accounts.
    pub reason: Reason,
    /// How much: always above zero.
    pub amount: Pence,
    /// The player's balance afterwards.
    pub balance: Pence,
}

/// What the host of a house may set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Policy {
    /// What a new player gets, and what a refill gives.
    pub starting_balance: Pence,
    /// What the jackpot starts at, and goes back to when won.
    pub jackpot_start: Pence,
    /// What a staked deal adds to the jackpot, in percent of its Win Rate.
    pub jackpot_growth: u16,
}

impl Policy {
    /// £100 to start, and a £10 jackpot that grows by one Win Rate a deal.
    pub const DEFAULT: Self = Self {
        starting_balance: Pence(10_000),
        jackpot_start: Pence(1_000),
        jackpot_growth: 100,
    };

    /// What a deal at this bet adds to the jackpot, rounded down to whole pence.
    pub fn jackpot_share(self, bet: Bet) -> Pence {
        Pence(bet.win_rate().0 * i64::from(self.jackpot_growth) / 100)
    }
}

/// One player's balance and the jackpot, with the transfers that have changed them since they
/// were read. The balances cannot change in any other way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Till {
    policy: Policy,
    balance: Pence,
    jackpot: Pence,
    transfers: Vec<Transfer>,
}

impl Till {
    /// The money as stored.
    pub fn new(policy: Policy, balance: Pence, jackpot: Pence) -> Self {
        Self {
            policy,
            balance,
            jackpot,
            transfers: Vec::new(),
        }
    }

    /// The house's settings.
    pub fn policy(&self) -> Policy {
        self.policy
    }

    /// The player's balance.
    pub fn balance(&self) -> Pence {
        self.balance
    }

    /// The jackpot.
    pub fn jackpot(&self) -> Pence {
        self.jackpot
    }

    /// What has moved, in order.
    pub fn transfers(&self) -> &[Transfer] {
        &self.transfers
    }

    /// Gives a new player their starting balance.
    pub fn welcome(&mut self) {
        assert_eq!(self.balance, Pence::ZERO, "only a newcomer is welcomed");
        self.post(Reason::Welcome, self.policy.starting_balance);
    }

    /// What a refill would give, if the smallest bet is out of reach.
    pub fn refill_on_offer(&self) -> Option<Pence> {
        self.balance
            .allows_refill()
            .then_some(self.policy.starting_balance)
    }

    /// Gives another starting balance.
    pub fn refill(&mut self) -> Result<(), PlayError> {
        let (offer, balance) = (self.refill_on_offer(), self.balance);
        let amount = offer.ok_or(PlayError::RefillNotNeeded { balance })?;
        self.post(Reason::Refill, amount);
        Ok(())
    }

    /// Gives back the bet of a game that cannot be played on.
    pub fn refund(&mut self, bet: Pence) {
        self.post(Reason::Refund, bet);
    }

    /// Takes back the balance of a player who is leaving.
    pub fn farewell(&mut self) {
        self.post(Reason::Farewell, self.balance);
    }

    /// Takes a bet and grows the jackpot.
    pub(crate) fn stake(&mut self, bet: Bet) -> Result<Stake, PlayError> {
        if bet.amount() > self.balance {
            return Err(PlayError::LowBalance {
                bet: bet.amount(),
                balance: self.balance,
            });
        }
        let stake = Stake {
            bet: bet.amount(),
            win_rate: bet.win_rate(),
            jackpot_share: self.policy.jackpot_share(bet),
        };
        self.post(Reason::Bet, stake.bet);
        self.post(Reason::JackpotGrowth, stake.jackpot_share);
        Ok(stake)
    }

    pub(crate) fn pay(&mut self, amount_won: Pence) {
        self.post(Reason::Pay, amount_won);
    }

    pub(crate) fn pay_jackpot(&mut self) -> Pence {
        let jackpot = self.jackpot;
        self.post(Reason::Jackpot, jackpot);
        assert_eq!(self.jackpot, Pence::ZERO, "a win takes the whole jackpot");
        self.start_jackpot();
        jackpot
    }

    /// Brings the jackpot up to its starting amount, if it is below that.
    pub fn start_jackpot(&mut self) {
        let short = self.policy.jackpot_start + -self.jackpot;
        self.post(Reason::JackpotStart, short.max(Pence::ZERO));
    }

    fn post(&mut self, reason: Reason, amount: Pence) {
        assert!(
            amount >= Pence::ZERO,
            "money moves the way that its reason says"
        );
        if amount == Pence::ZERO {
            return;
        }
        self.balance += reason.effect(amount, Account::Player);
        self.jackpot += reason.effect(amount, Account::Jackpot);
        assert!(self.balance >= Pence::ZERO, "a player never owes");
        assert!(self.jackpot >= Pence::ZERO, "the jackpot never owes");
        self.transfers.push(Transfer {
            reason,
            amount,
            balance: self.balance,
        });
    }
}
