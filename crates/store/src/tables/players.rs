//! `players`, apart from what accounts keep there.

use jackpeak_app::{PlayerChange, PlayerId, PlayerRow};
use jackpeak_house::Time;

use crate::{
    db::{Connection, query},
    error::Error,
};

pub(crate) const SELECT: &str = "SELECT id, balance, highest_balance, next_seed, name, joined_at
     FROM players WHERE id = $1 AND left_at IS NULL";

pub(crate) const LONE: &str = "
    SELECT id FROM players WHERE left_at IS NULL AND name IS NULL AND stranded = 0
        AND NOT EXISTS (SELECT 1 FROM sessions WHERE player = players.id)
        AND NOT EXISTS (SELECT 1 FROM links WHERE player = players.id)
    ORDER BY id LIMIT 1";

/// Makes a player's other changes wait. Every transaction locks its player before the house.
pub(crate) async fn lock(db: &mut Connection, id: PlayerId) -> Result<Option<PlayerRow>, Error> {
    let select = query(SELECT).locking().bind(id.0);
    let row = select.fetch_optional(db).await?;
    Ok(row.map(|row| PlayerRow::read(&row)))
}

pub(crate) async fn write(db: &mut Connection, change: PlayerChange) -> Result<(), Error> {
    let (write, player) = match change {
        PlayerChange::Leaves(player, at) => return empty(db, player, at).await,
        PlayerChange::Joins(player) => (
            "INSERT INTO players (id, balance, next_seed, joined_at, highest_balance)
             VALUES ($1, $2, $3, $4, $5)",
            player,
        ),
        PlayerChange::Stays(player) => (
            "UPDATE players SET balance = $2, next_seed = $3, joined_at = $4, highest_balance = $5
             WHERE id = $1",
            player,
        ),
    };
    query(write)
        .bind(player.id.0)
        .bind(player.balance.0)
        .bind(player.next_seed)
        .bind(player.joined_at.0)
        .bind(player.highest_balance.0)
        .execute(db)
        .await?;
    Ok(())
}

/// The row itself stays, because the ledger names it.
async fn empty(db: &mut Connection, player: PlayerId, at: Time) -> Result<(), Error> {
    for delete in [
        "DELETE FROM sessions WHERE player = $1",
        "DELETE FROM links WHERE player = $1",
        "DELETE FROM games WHERE player = $1",
        "DELETE FROM tallies WHERE player = $1",
        "DELETE FROM bests WHERE player = $1",
        "DELETE FROM best_runs WHERE player = $1",
    ] {
        query(delete)
            .lengthy()
            .bind(player.0)
            .execute(&mut *db)
            .await?;
    }
    query(
        "UPDATE players SET balance = 0, name = NULL, name_key = NULL, name_look = NULL,
         password = NULL, left_at = $1 WHERE id = $2",
    )
    .bind(at.0)
    .bind(player.0)
    .execute(db)
    .await?;
    Ok(())
}
