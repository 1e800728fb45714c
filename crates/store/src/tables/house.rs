//! `house`, which has one row.

use jackpeak_app::{HouseRow, PlayerId};
use jackpeak_house::{Pence, Policy};

use crate::{
    db::{Connection, Row, query},
    error::Error,
};

pub(crate) const SELECT: &str = "
    SELECT balance, jackpot, last_line, last_seal, starting_balance, jackpot_start, jackpot_growth,
           local_player
    FROM house";

pub(crate) fn read(row: &Row) -> Result<HouseRow, Error> {
    Ok(HouseRow {
        policy: Policy {
            starting_balance: Pence(row.int("starting_balance")?),
            jackpot_start: Pence(row.int("jackpot_start")?),
            jackpot_growth: row.narrow("jackpot_growth")?,
        },
        balance: Pence(row.int("balance")?),
        jackpot: Pence(row.int("jackpot")?),
        last_line: row.int("last_line")?,
        last_seal: row.text("last_seal")?.to_owned(),
        local_player: row.maybe_int("local_player")?.map(PlayerId),
    })
}

pub(crate) async fn write(db: &mut Connection, house: HouseRow) -> Result<(), Error> {
    query(
        "UPDATE house SET balance = $1, jackpot = $2, last_line = $3, last_seal = $4,
             starting_balance = $5, jackpot_start = $6, jackpot_growth = $7, local_player = $8",
    )
    .bind(house.balance.0)
    .bind(house.jackpot.0)
    .bind(house.last_line)
    .bind(house.last_seal)
    .bind(house.policy.starting_balance.0)
    .bind(house.policy.jackpot_start.0)
    .bind(i64::from(house.policy.jackpot_growth))
    .bind(house.local_player.map(|player| player.0))
    .execute(db)
    .await?;
    Ok(())
}
