//! The few statements that the two databases spell differently.

use jackpeak_app::Numbered;

use super::{Connection, query};
use crate::error::Error;

fn is_postgres(db: &Connection) -> bool {
    matches!(db, Connection::Postgres(_))
}

/// A number that no row of the table has ever had. One that a damaged row or line has is passed over.
pub(crate) async fn next_number(db: &mut Connection, of: Numbered) -> Result<i64, Error> {
    let (table, key, taken) = match of {
        Numbered::Game => (
            "games",
            "number",
            "SELECT 1 FROM games WHERE number = $1 UNION ALL SELECT 1 FROM ledger WHERE game = $1",
        ),
        Numbered::Player => (
            "players",
            "id",
            "SELECT 1 FROM players WHERE id = $1 UNION ALL SELECT 1 FROM ledger WHERE player = $1",
        ),
    };
    let next = match is_postgres(db) {
        true => "SELECT nextval(pg_get_serial_sequence($1, $2)) AS n",
        false => "SELECT COALESCE(MAX(seq), 0) + 1 AS n FROM sqlite_sequence WHERE name = $1",
    };
    let next = || query(next).bind(table).bind(key);
    let mut number = next().fetch_one(&mut *db).await?.int("n")?;
    while (query(taken).bind(number).fetch_optional(&mut *db).await?).is_some() {
        // PostgreSQL's sequence has moved on, and SQLite's moves only with an insert.
        number = (number + 1).max(next().fetch_one(&mut *db).await?.int("n")?);
    }
    Ok(number)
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
