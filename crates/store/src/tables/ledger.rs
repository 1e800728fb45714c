//! `ledger`.

use jackpeak_app::{LineRow, PlayerId, Span, StatementRow, WinnerRow};
use jackpeak_house::{Pence, Time};

use crate::{
    db::{Connection, Query, Row, query},
    error::Error,
};

pub(crate) fn read(row: &Row) -> Result<LineRow, Error> {
    let player = row.maybe_int("player")?.map(PlayerId);
    Ok(LineRow {
        number: row.int("line")?,
        at: Time(row.int("at")?),
        reason: row.parsed("reason")?,
        amount: Pence(row.int("amount")?),
        player: player.zip(row.maybe_int("balance")?.map(Pence)),
        game: row.maybe_int("game")?,
        seal: row.text("seal")?.to_owned(),
    })
}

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
    .bind(i64::from(span.most))
}

pub(crate) fn read_with_game(row: &Row) -> Result<StatementRow, Error> {
    Ok(StatementRow {
        line: read(row)?,
        game_id: row.maybe_text("game_id")?.map(str::to_owned),
    })
}

pub(crate) fn all_of(player: PlayerId) -> Query {
    query("SELECT * FROM ledger WHERE player = $1 ORDER BY line").bind(player.0)
}

pub(crate) fn winners(most: u16) -> Query {
    query(
        "SELECT amount, at, (SELECT name FROM players WHERE id = player) AS name,
                (SELECT assisted FROM games WHERE number = ledger.game) AS assisted
         FROM ledger WHERE reason = 'jackpot' ORDER BY line DESC LIMIT $1",
    )
    .bind(i64::from(most))
}

pub(crate) fn read_winner(row: &Row) -> Result<WinnerRow, Error> {
    Ok(WinnerRow {
        name: row.maybe_text("name")?.map(str::to_owned),
        amount: Pence(row.int("amount")?),
        at: Time(row.int("at")?),
        assisted: row.maybe_int("assisted")? == Some(1),
    })
}
