//! Feeds a whole database to the app's auditor.

use std::collections::BTreeMap;

use jackpeak_app::{Audit, Auditor, LineRow, PlayerId, Ranking};
use jackpeak_house::Pence;

use crate::{
    db::{Connection, Location, Row, query},
    error::{Error, OpenError},
    tables::{boards, each, games, house, ledger, records},
};

/// Audits a house as it is at one moment. It changes nothing, and is safe while servers run.
pub async fn audit(location: &Location) -> Result<Audit, OpenError> {
    let snapshot = location.snapshot().await;
    let mut db = snapshot.map_err(|cause| location.unusable(cause))?;
    let mut auditor = Auditor::default();
    let fed = async {
        feed_ledger(&mut db, &mut auditor).await?;
        feed_balances(&mut db, &mut auditor).await?;
        feed_games(&mut db, &mut auditor).await?;
        feed_records(&mut db, &mut auditor).await
    };
    fed.await.map_err(|cause| location.unusable(cause))?;
    Ok(auditor.finish())
}

async fn rows(db: &mut Connection, select: &'static str) -> Result<Vec<Row>, Error> {
    Ok(query(select).fetch_all(db).await?)
}

/// A row that cannot be read is a fault, not the end of the audit.
fn readable<T>(auditor: &mut Auditor, read: Result<T, Error>) -> Option<T> {
    read.map_err(|error| auditor.fault(error)).ok()
}

async fn feed_ledger(db: &mut Connection, auditor: &mut Auditor) -> Result<(), Error> {
    let mut after = i64::MIN;
    loop {
        let page = query("SELECT * FROM ledger WHERE line > $1 ORDER BY line LIMIT 1000");
        let page = page.bind(after).fetch_all(&mut *db).await?;
        if page.is_empty() {
            return Ok(());
        }
        for row in &page {
            after = row.int("line")?;
            feed_line(after, row, auditor);
        }
    }
}

fn feed_line(number: i64, row: &Row, auditor: &mut Auditor) {
    let read = ledger::read(row).and_then(|line| {
        let accounts = (row.parsed("from_account")?, row.parsed("to_account")?);
        auditor.line(&line);
        Ok(accounts == line.reason.accounts())
    });
    match read {
        Ok(true) => {}
        Ok(false) => auditor.fault(format!(
            "Ledger line {number}: its accounts do not fit its reason."
        )),
        Err(error) => auditor.fault(format!("Ledger line {number}: {error}")),
    }
}

async fn feed_balances(db: &mut Connection, auditor: &mut Auditor) -> Result<(), Error> {
    let house = house::read(&query(house::SELECT).fetch_one(&mut *db).await?)?;
    let players = rows(db, "SELECT id, balance, left_at FROM players ORDER BY id").await?;
    let players = each(&players, |row| {
        let has_left = row.maybe_int("left_at")?.is_some();
        Ok((
            PlayerId(row.int("id")?),
            Pence(row.int("balance")?),
            has_left,
        ))
    });
    auditor.balances(&house, &players?);
    Ok(())
}

async fn feed_games(db: &mut Connection, auditor: &mut Auditor) -> Result<(), Error> {
    let mut after = i64::MIN;
    loop {
        let page = games::page_after(after).fetch_all(&mut *db).await?;
        let Some(last) = page.last() else { break };
        let last = last.int("number")?;
        let mut lines = lines_by_game(db, after, last).await?;
        for row in &page {
            if let Some(game) = readable(auditor, games::read_with_moves(row)) {
                auditor.game(&game, &lines.remove(&game.row.number).unwrap_or_default());
            }
        }
        after = last;
    }
    let orphans = "SELECT line FROM ledger JOIN players ON players.id = player
                   WHERE game IS NOT NULL AND left_at IS NULL
                     AND NOT EXISTS (SELECT 1 FROM games WHERE number = ledger.game)";
    for row in rows(db, orphans).await? {
        let line = row.int("line")?;
        auditor.fault(format!("Ledger line {line}: its game is gone."));
    }
    Ok(())
}

async fn lines_by_game(
    db: &mut Connection,
    after: i64,
    last: i64,
) -> Result<BTreeMap<i64, Vec<LineRow>>, Error> {
    let select = query("SELECT * FROM ledger WHERE game > $1 AND game <= $2");
    let mut lines = BTreeMap::<_, Vec<_>>::new();
    for row in select.bind(after).bind(last).fetch_all(db).await? {
        // The check of the ledger has already reported any line that cannot be read.
        let game = lines.entry(row.int("game")?).or_default();
        game.extend(ledger::read(&row).ok());
    }
    Ok(lines)
}

async fn feed_records(db: &mut Connection, auditor: &mut Auditor) -> Result<(), Error> {
    let (mut tallies, mut bests) = (Vec::new(), Vec::new());
    for row in rows(db, "SELECT * FROM tallies").await? {
        tallies.extend(readable(auditor, records::read_tally(&row)));
    }
    for by in Ranking::ALL {
        for row in boards::all_bests(by).fetch_all(&mut *db).await? {
            let board = (row.int("seconds")?, by);
            let best = readable(auditor, boards::read_score(&row));
            bests.extend(best.map(|best| (board, best)));
        }
    }
    auditor.records(tallies, bests);
    Ok(())
}
