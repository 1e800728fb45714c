//! `ledger`.

use jackpeak_app::{LARGEST, LineRow, PlayerId, Span, StatementRow, WinnerRow};
use jackpeak_house::{Pence, Time};

use crate::{
    db::{Connection, Query, Row, query},
    error::Error,
};

pub(crate) async fn append(db: &mut Connection, line: LineRow) -> Result<(), Error> {
    let (from, to) = line.reason.accounts();
    query("INSERT INTO ledger VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)")
        .bind(line.number)
        .bind(line.at.0)
        .bind(line.reason.to_string())
        .bind(from.to_string())
        .bind(to.to_string())
        .bind(line.amount.0)
        .bind(line.player.map(|(id, _)| id.0))
        .bind(line.player.map(|(_, balance)| balance.0))
        .bind(line.game)
        .bind(line.seal)
        .execute(db)
        .await?;
    Ok(())
}

pub(crate) fn statement(player: PlayerId, span: Span) -> Query {
    // `IN` for the same reason as in `games::history`.
    query(
        "SELECT line, at, reason, amount, player, balance, game, seal,
                (SELECT id FROM games WHERE number = ledger.game) AS game_id
         FROM ledger WHERE player IN ($1, $1) AND line < $2
         ORDER BY player DESC, line DESC LIMIT $3",
    )
    .bind(player.0)
    .bind(span.before)
    .bind(span.most)
}

pub(crate) fn read_with_game(row: &Row) -> StatementRow {
    StatementRow {
        line: LineRow::read(row),
        game_id: row.text("game_id").ok().map(str::to_owned),
    }
}

pub(crate) fn after(line: i64, most: u16) -> Query {
    query("SELECT * FROM ledger WHERE line > $1 AND line < $2 ORDER BY line LIMIT $3")
        .bind(line)
        .bind(LARGEST)
        .bind(most)
}

pub(crate) fn winners(most: u16) -> Query {
    query(
        "SELECT amount, at, (SELECT name FROM players WHERE id = player) AS name,
                (SELECT assisted FROM games WHERE number = ledger.game) AS assisted
         FROM ledger WHERE reason = 'jackpot' ORDER BY line DESC LIMIT $1",
    )
    .bind(most)
}

pub(crate) fn read_winner(row: &Row) -> Result<WinnerRow, Error> {
    Ok(WinnerRow {
        name: row.name(),
        amount: Pence(row.int("amount")?),
        at: Time(row.int("at")?),
        assisted: matches!(row.int("assisted"), Ok(1)),
    })
}
