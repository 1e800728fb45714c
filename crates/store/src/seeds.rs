//! The seeds that wait for players' next games.
//!
//! A restored backup holds seeds that later receipts have given away, and nothing tells a restore
//! from a restart. So every start replaces them all.

use std::sync::atomic::Ordering::Relaxed;

use crate::{
    Error, Store,
    db::{Connection, query, transaction},
};

/// So few that a player on another server hardly waits for their lock.
const PLAYERS_AT_ONCE: i64 = 256;

impl Store {
    /// Gives every player a new seed. If the database cannot be written now, that is done before
    /// the next deal instead.
    pub async fn renew_seeds(&self) -> Result<(), Error> {
        self.seeds_are_due.store(true, Relaxed);
        match self.renew_seeds_if_due().await {
            Err(error) if error.is_failure() => Ok(()),
            renewed => renewed,
        }
    }

    pub(crate) async fn renew_seeds_if_due(&self) -> Result<(), Error> {
        if self.seeds_are_due.load(Relaxed) {
            let mut after = Some(i64::MIN);
            while let Some(id) = after {
                after = transaction!(self, |db| renew_after(db, id).await)?;
            }
            self.seeds_are_due.store(false, Relaxed);
        }
        Ok(())
    }
}

/// Renews the next player's seed, and those of the numbers close after. Gives the last such number.
async fn renew_after(db: &mut Connection, after: i64) -> Result<Option<i64>, Error> {
    let next = query("SELECT MIN(id) AS id FROM players WHERE id > $1").bind(after);
    let Some(first) = next.fetch_one(&mut *db).await?.maybe_int("id")? else {
        return Ok(None);
    };
    let last = first.saturating_add(PLAYERS_AT_ONCE - 1);
    // Servers that start together lock in one order.
    let lock = query("SELECT id FROM players WHERE id BETWEEN $1 AND $2 ORDER BY id").locking();
    lock.bind(first).bind(last).fetch_all(&mut *db).await?;
    let mut seeds = vec![0; 32 * PLAYERS_AT_ONCE as usize];
    getrandom::fill(&mut seeds).expect("the operating system gives random bytes");
    let renew = query(
        "UPDATE players SET next_seed = substr($3, CAST((id - $1) * 64 + 1 AS INTEGER), 64)
         WHERE id BETWEEN $1 AND $2",
    );
    let renew = renew.bind(first).bind(last).bind(hex::encode(seeds));
    renew.execute(db).await?;
    Ok(Some(last))
}
