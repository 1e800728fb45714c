//! The few statements that the two databases spell differently.

use jackpeak_app::Numbered;

use super::{Connection, query};
use crate::error::Error;

fn is_postgres(db: &Connection) -> bool {
    matches!(db, Connection::Postgres(_))
}

/// For games and for players: what `$next` selects as `n`, and how many rows and lines have that
/// number. It is one statement because every deal waits for it.
macro_rules! with_uses {
    ($of:expr, $next:literal) => {
        match $of {
            Numbered::Game => query(concat!(
                "SELECT n, (SELECT COUNT(*) FROM games WHERE number = n)
                         + (SELECT COUNT(*) FROM ledger WHERE game = n) AS uses FROM ",
                $next
            ))
            .bind("games")
            .bind("number"),
            Numbered::Player => query(concat!(
                "SELECT n, (SELECT COUNT(*) FROM players WHERE id = n)
                         + (SELECT COUNT(*) FROM ledger WHERE player = n) AS uses FROM ",
                $next
            ))
            .bind("players")
            .bind("id"),
        }
    };
}

/// A number that no row of the table has ever had. One that a damaged row or line has is passed over.
pub(crate) async fn next_number(db: &mut Connection, of: Numbered) -> Result<i64, Error> {
    let mut least = 1_i64;
    loop {
        let next = match is_postgres(db) {
            true => with_uses!(
                of,
                "(SELECT GREATEST(nextval(pg_get_serial_sequence($1, $2)), $3) AS n) AS next"
            ),
            false => with_uses!(
                of,
                "(SELECT MAX(COALESCE(MAX(seq), 0) + 1, $3) AS n FROM sqlite_sequence WHERE name = $1)"
            ),
        };
        let row = next.bind(least).fetch_one(&mut *db).await?;
        let number = row.int("n")?;
        if row.int("uses")? == 0 {
            return Ok(number);
        }
        least = number + 1;
    }
}

/// For after games were inserted under numbers of their own. SQLite keeps up by itself.
pub(crate) async fn number_on_from_games(db: &mut Connection) -> Result<(), Error> {
    if is_postgres(db) {
        let catch_up = "SELECT setval(pg_get_serial_sequence('games', 'number'), MAX(number))
                        FROM games";
        db.run(catch_up).await?;
    }
    Ok(())
}

/// Steps round the triggers that keep the ledger append-only, for a house that is being replaced.
pub(crate) async fn empty_ledger(db: &mut Connection) -> Result<(), Error> {
    let (unguard, guard) = match is_postgres(db) {
        true => (
            "ALTER TABLE ledger DISABLE TRIGGER ledger_append_only",
            "ALTER TABLE ledger ENABLE TRIGGER ledger_append_only",
        ),
        false => (
            "DROP TRIGGER ledger_no_delete",
            "CREATE TRIGGER ledger_no_delete BEFORE DELETE ON ledger
             BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END",
        ),
    };
    db.run(unguard).await?;
    let some = "DELETE FROM ledger WHERE line IN (SELECT line FROM ledger LIMIT 1000)";
    while query(some).execute(db).await? > 0 {}
    // No list holds a line whose number has been erased.
    db.run("DELETE FROM ledger").await?;
    db.run(guard).await
}
