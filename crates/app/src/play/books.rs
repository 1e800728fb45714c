//! From a till's transfers to lines of the ledger, and the balances that follow from them.

use jackpeak_house::{Account, Pence, Reason, Till, Time};

use crate::{
    Changes, Error, HouseRow, LineRow, Loaded, PlayerChange, PlayerRow, RequestError, Result,
    ServiceError,
};

/// A player's money and the house's, as loaded for one change. Closing them is the only way to
/// write a balance, and uses them up.
pub(crate) struct Books {
    pub(crate) till: Till,
    house: HouseRow,
    player: Option<PlayerRow>,
}

impl Books {
    /// No money moves on a stand-in for a bad value.
    pub(crate) fn open(house: HouseRow, player: Option<PlayerRow>) -> Result<Self> {
        if let Some(column) = (house.unreadable).or(player.as_ref().and_then(|it| it.unreadable)) {
            return Err(Error::Service(ServiceError::Damaged, column.to_owned()));
        }
        let balance = player.as_ref().map_or(Pence::ZERO, |player| player.balance);
        Ok(Self {
            till: Till::new(house.policy, balance, house.jackpot),
            house,
            player,
        })
    }

    /// The books of the player that a change was loaded for.
    pub(crate) fn of_player(loaded: Loaded) -> Result<Self> {
        let player = loaded.player.ok_or(RequestError::NoPlayer)?;
        Self::open(loaded.house, Some(player))
    }

    /// The changes that the till's transfers make. The house is written only if money moved.
    pub(crate) fn close(self, game: Option<i64>, at: Time) -> Changes {
        let Self {
            till,
            mut house,
            mut player,
        } = self;
        let total = |house: &HouseRow, player: &Option<PlayerRow>| {
            house.balance + house.jackpot + player.as_ref().map_or(Pence::ZERO, |it| it.balance)
        };
        let before = total(&house, &player);
        let lines: Vec<_> = (till.transfers().iter())
            .map(|it| post(&mut house, player.as_mut(), it.reason, it.amount, game, at))
            .collect();

        let balance = player.as_ref().map_or(Pence::ZERO, |it| it.balance);
        assert_eq!(total(&house, &player), before, "money only ever moves");
        assert_eq!(
            (balance, house.jackpot),
            (till.balance(), till.jackpot()),
            "the ledger's lines explain the balances"
        );
        Changes {
            player: player.map(PlayerChange::Stays),
            house: (!lines.is_empty()).then_some(house),
            lines,
            ..Changes::default()
        }
    }
}

/// Makes the ledger's next line, and brings the accounts up to it.
pub(crate) fn post(
    house: &mut HouseRow,
    player: Option<&mut PlayerRow>,
    reason: Reason,
    amount: Pence,
    game: Option<i64>,
    at: Time,
) -> LineRow {
    let effect = |account| reason.effect(amount, account);
    let player = player.filter(|_| reason.names_player());
    let mut line = LineRow {
        number: house.last_line + 1,
        at,
        reason,
        amount,
        player: player.map(|player| {
            player.balance += effect(Account::Player);
            player.highest_balance = player.highest_balance.max(player.balance);
            (player.id, player.balance)
        }),
        game,
        seal: String::new(),
        unreadable: None,
    };
    line.seal = line.seal_after(&house.last_seal);
    house.balance += effect(Account::House);
    house.jackpot += effect(Account::Jackpot);
    house.last_line = line.number;
    house.last_seal.clone_from(&line.seal);
    line
}
