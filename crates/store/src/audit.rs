//! Feeds a whole database to the app's auditor.

use std::{collections::BTreeMap, path::Path};

use jackpeak_app::{Audit, Auditor, HouseRow, LineRow, PlayerRow, Ranking, StoredGame};

use crate::{
    db::{Connection, Location, open_backup, query},
    error::{Error, OpenError, Unusable},
    tables::{boards, games, house, ledger, records},
};

/// Audits a house as it is at one moment. It changes nothing, and is safe while servers run.
pub async fn audit(location: &Location) -> Result<Audit, OpenError> {
    let audited = async { feed(location.snapshot().await?).await };
    (audited.await).map_err(|cause| OpenError::new(location, cause))
}

/// Audits a file that [`backup`](crate::backup) wrote, in any format.
pub async fn audit_backup(file: &Path) -> Result<Audit, OpenError> {
    let audited = async { feed(open_backup(file).await?).await };
    (audited.await).map_err(|cause| OpenError::new(file.display(), cause))
}

async fn feed(mut db: Connection) -> Result<Audit, Unusable> {
    let mut auditor = Auditor::default();
    feed_ledger(&mut db, &mut auditor).await?;
    feed_balances(&mut db, &mut auditor).await?;
    check_accounts(&mut db, &mut auditor).await?;
    feed_games(&mut db, &mut auditor).await?;
    feed_records(&mut db, &mut auditor).await?;
    Ok(auditor.finish())
}

/// A row that cannot be read is a fault, not the end of the audit.
fn readable<T>(auditor: &mut Auditor, read: Result<T, Error>) -> Option<T> {
    read.map_err(|error| auditor.fault(error)).ok()
}

async fn feed_ledger(db: &mut Connection, auditor: &mut Auditor) -> Result<(), Error> {
    let (mut after, mut fed) = (i64::MIN, 0);
    loop {
        let (before, page) = (after, ledger::after(after, 1000).fetch_all(&mut *db).await?);
        for row in page.iter().filter(|row| row.int("line").is_ok()) {
            let line = LineRow::read(row);
            (after, fed) = (line.number, fed + 1);
            auditor.line(&line);
            let accounts = (row.parsed("from_account").ok()).zip(row.parsed("to_account").ok());
            if accounts != Some(line.reason.accounts()) {
                auditor.fault(format!(
                    "Ledger line {after}: its accounts do not fit its reason."
                ));
            }
        }
        if after == before {
            break;
        }
    }
    let all = query("SELECT COUNT(*) AS lines FROM ledger").fetch_one(db);
    if all.await?.int("lines")? != fed {
        auditor.fault("A line of the ledger has a number that is out of range.");
    }
    Ok(())
}

async fn feed_balances(db: &mut Connection, auditor: &mut Auditor) -> Result<(), Error> {
    let house = HouseRow::read(&house::select().fetch_one(&mut *db).await?);
    let select = "SELECT id, balance, next_seed, name, joined_at, left_at FROM players ORDER BY id";
    let mut players = Vec::new();
    for row in query(select).fetch_all(&mut *db).await? {
        let player = PlayerRow::read(&row);
        auditor.check_read(format_args!("Player {}", player.id.0), player.unreadable);
        let has_left = !matches!(row.maybe_int("left_at"), Ok(None));
        players.push((player.id, player.balance, has_left));
    }
    auditor.balances(&house, &players);
    Ok(())
}

/// The values that only accounts read: a query for them, and how many of its first columns are numbers.
const ACCOUNTS: [(&str, &str, usize); 4] = [
    (
        "players",
        "SELECT left_at, stranded, name, name_key, name_look, password FROM players",
        2,
    ),
    (
        "sessions",
        "SELECT player, at, rescue_until, token_hash FROM sessions",
        3,
    ),
    (
        "links",
        "SELECT player, by_host, expires_at, token_hash FROM links",
        3,
    ),
    ("front_door", "SELECT cookie, address FROM front_door", 0),
];

async fn check_accounts(db: &mut Connection, auditor: &mut Auditor) -> Result<(), Error> {
    for (table, select, numbers) in ACCOUNTS {
        for row in query(select).fetch_all(&mut *db).await? {
            let mut columns = row.columns().into_iter().enumerate();
            let bad = columns.find(|&(place, column)| match place < numbers {
                true => row.maybe_int(column).is_err(),
                false => row.maybe_text(column).is_err(),
            });
            let column = bad.map(|(_, column)| column);
            auditor.check_read(format_args!("A row of {table}"), column);
        }
    }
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
            let game = StoredGame::read(row);
            auditor.game(&game, &lines.remove(&game.row.number).unwrap_or_default());
        }
        after = last;
    }
    let orphans = "SELECT line FROM ledger JOIN players ON players.id = player
                   WHERE game IS NOT NULL AND left_at IS NULL
                     AND NOT EXISTS (SELECT 1 FROM games WHERE number = ledger.game)";
    for row in query(orphans).fetch_all(&mut *db).await? {
        let line = row.int("line").unwrap_or_default();
        auditor.fault(format!("Ledger line {line}: its game is gone."));
    }
    let strays = "SELECT COUNT(*) AS games FROM games
                  WHERE NOT EXISTS (SELECT 1 FROM players WHERE players.id = player AND left_at IS NULL)";
    if query(strays).fetch_one(db).await?.int("games")? > 0 {
        auditor.fault("Some games belong to no player.");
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
        let line = LineRow::read(&row);
        let game = line.game.unwrap_or_default();
        lines.entry(game).or_default().push(line);
    }
    Ok(lines)
}

async fn feed_records(db: &mut Connection, auditor: &mut Auditor) -> Result<(), Error> {
    let (mut tallies, mut bests) = (Vec::new(), Vec::new());
    for row in query("SELECT * FROM tallies").fetch_all(&mut *db).await? {
        tallies.extend(readable(auditor, records::read_tally(&row)));
    }
    for by in Ranking::ALL {
        for row in boards::all_bests(by).fetch_all(&mut *db).await? {
            let best = boards::read_score(&row).and_then(|it| Ok(((row.int("board")?, by), it)));
            bests.extend(readable(auditor, best));
        }
    }
    auditor.records(tallies, bests);
    Ok(())
}
