//! What format 3 keeps and format 2 did not.

use jackpeak_house::{Log, Opening};

use crate::{
    db::{Connection, Row, query},
    error::Error,
};

pub(super) async fn backfill(db: &mut Connection) -> Result<(), Error> {
    let mut after = i64::MIN;
    loop {
        let select = query(
            "SELECT number, game, deal, moves FROM games
             WHERE number > $1 AND game <> 'vegas' ORDER BY number LIMIT 1000",
        );
        let page = select.bind(after).fetch_all(&mut *db).await?;
        if page.is_empty() {
            break;
        }
        for row in page {
            after = row.int("number")?;
            // A game that does not replay gets neither, and is set aside when it is opened.
            let Some(log) = replay(&row) else { continue };
            query("UPDATE games SET move_count = $1, longest_run = $2 WHERE number = $3")
                .bind(log.move_count().map(i64::from))
                .bind(log.longest_run())
                .bind(after)
                .execute(&mut *db)
                .await?;
        }
    }
    db.run(include_str!("../../../migrations/0003.records.sql"))
        .await
}

/// As practice, which takes every step that a real game does.
fn replay(row: &Row) -> Option<Log> {
    let game = row.parsed("game").ok()?;
    let opening = Opening::read(game, row.text("deal").ok()?).ok()?;
    Log::replay(game, &opening, true, row.text("moves").ok()?.to_owned()).ok()
}
