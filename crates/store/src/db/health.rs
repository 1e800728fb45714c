//! Could a write succeed?

use tokio::time::Instant;

use super::{Db, connection::PATIENCE, query};
use crate::{Store, error::Error};

/// Reads the places where the next line of the ledger would go: the end of the table and of each
/// of its indexes.
const LEDGER_END: &str = "
    SELECT last_line, last_seal,
           (SELECT MAX(line) FROM ledger) AS line,
           (SELECT seal FROM ledger ORDER BY line DESC LIMIT 1) AS seal,
           (SELECT MAX(player) FROM ledger WHERE player IS NOT NULL) AS player,
           (SELECT MAX(game) FROM ledger WHERE game IS NOT NULL) AS game,
           (SELECT MAX(line) FROM ledger WHERE reason = 'jackpot') AS jackpot
    FROM house";

impl Store {
    /// Succeeds only if a real write does, and the ledger could take its next line. All who ask
    /// while one check is under way share its result.
    pub async fn check_health(&self) -> Result<(), Error> {
        let asked = Instant::now();
        let check = async {
            let mut last = self.last_check.lock().await;
            if let Some((_, found)) = last.as_ref().filter(|(ended, _)| *ended > asked) {
                return found.clone();
            }
            let found = self.try_writing().await;
            *last = Some((Instant::now(), found.clone()));
            found
        };
        let checked = tokio::time::timeout(PATIENCE, check).await;
        checked.map_err(|_| Error::silent_for(PATIENCE))?
    }

    async fn try_writing(&self) -> Result<(), Error> {
        if let Db::Sqlite(readers, _) = &self.db {
            readers.damage_seen()?;
        }
        let end = query(LEDGER_END).fetch_one(&self.db).await?;
        let found = (
            end.maybe_int("line")?.unwrap_or_default(),
            end.maybe_text("seal")?.unwrap_or_default(),
        );
        if found != (end.int("last_line")?, end.text("last_seal")?) {
            let fault = "the ledger does not end where the house last wrote to it";
            return Err(Error::damaged(fault));
        }
        // A row of its own, so that the check never waits for a lock that a deal holds.
        let beat = query("UPDATE heartbeat SET beats = beats + 1");
        self.db.statement(beat).await.map(drop)
    }
}
