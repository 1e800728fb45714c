//! `house`, which has one row.

use jackpeak_app::{HouseRow, LARGEST};

use crate::{
    db::{Connection, Query, query},
    error::Error,
};

/// A `last_line` that the ledger goes on after is as bad as none.
pub(crate) fn select() -> Query {
    let select = "
    SELECT balance, jackpot, last_seal, starting_balance, jackpot_start, jackpot_growth,
           local_player,
           CASE WHEN last_line >= (SELECT COALESCE(MAX(line), 0) FROM ledger
                                   WHERE line < $1 AND line = CAST(line AS BIGINT))
               THEN last_line END AS last_line
    FROM house";
    query(select).bind(LARGEST)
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
    .bind(house.policy.jackpot_growth)
    .bind(house.local_player.map(|player| player.0))
    .execute(db)
    .await?;
    Ok(())
}
