//! Does the ledger hold together, and do the stored balances follow from it?

use std::collections::HashMap;

use futures_util::TryStreamExt;
use jackpeak_house::{Account, Bet, Pence, Reason};
use sqlx::{AnyConnection, any::AnyRow};

use super::{Audit, rows};
use crate::{Error, PlayerId, db::Columns, ledger::Line};

/// The accounts after the lines read so far.
#[derive(Default)]
struct Running {
    players: HashMap<PlayerId, Pence>,
    jackpot: Pence,
    house: Pence,
    last_line: i64,
    last_seal: String,
}

impl Running {
    /// Takes in a line, and returns what is wrong with it.
    fn follow(&mut self, line: &Line, row: &AnyRow) -> Result<Vec<&'static str>, Error> {
        let Line { reason, amount, .. } = *line;
        let effect = |account| reason.effect(amount, account);
        let before = line
            .player
            .and_then(|(id, _)| self.players.get(&id).copied());
        let after = before.unwrap_or_default() + effect(Account::Player);
        let accounts = (row.parsed("from_account")?, row.parsed("to_account")?);
        let in_a_game = line.game.is_some();
        let allowed = match reason {
            Reason::Welcome => before.is_none(),
            Reason::Refill => before.is_some_and(|balance| balance < Bet::ALL[0].amount()),
            Reason::Jackpot => in_a_game && amount == self.jackpot,
            Reason::Bet | Reason::Pay | Reason::JackpotGrowth => in_a_game,
            Reason::Farewell => after == Pence::ZERO,
            Reason::JackpotStart => true,
        };
        let checks = [
            (
                line.number == self.last_line + 1,
                "lines before it are missing",
            ),
            (
                row.text("seal")? == line.seal(&self.last_seal),
                "its seal is broken",
            ),
            (
                accounts == reason.accounts(),
                "its accounts do not fit its reason",
            ),
            (amount > Pence::ZERO && allowed, "the rules do not allow it"),
            (
                match line.player {
                    Some((_, balance)) => balance == after && after >= Pence::ZERO,
                    None => effect(Account::Player) == Pence::ZERO,
                },
                "its balance does not follow from the lines before it",
            ),
        ];

        self.players.extend(line.player.map(|(id, _)| (id, after)));
        self.jackpot += effect(Account::Jackpot);
        self.house += effect(Account::House);
        self.last_line = line.number;
        row.text("seal")?.clone_into(&mut self.last_seal);
        Ok((checks.into_iter().filter(|(holds, _)| !holds))
            .map(|(_, fault)| fault)
            .collect())
    }
}

pub(super) async fn check(db: &mut AnyConnection, audit: &mut Audit) -> Result<(), Error> {
    let mut running = Running::default();
    let mut lines = sqlx::query("SELECT * FROM ledger ORDER BY line").fetch(&mut *db);
    while let Some(row) = lines.try_next().await? {
        audit.lines += 1;
        let number = row.int("line")?;
        match Line::read(&row).and_then(|line| running.follow(&line, &row)) {
            Ok(faults) if faults.is_empty() => {}
            Ok(faults) => audit.fault(format!("Ledger line {number}: {}.", faults.join("; "))),
            Err(error) => audit.fault(format!("Ledger line {number}: {error}")),
        }
    }
    drop(lines);
    check_balances(db, running, audit).await
}

async fn check_balances(
    db: &mut AnyConnection,
    mut running: Running,
    audit: &mut Audit,
) -> Result<(), Error> {
    let house = sqlx::query("SELECT * FROM house")
        .fetch_one(&mut *db)
        .await?;
    if (house.int("last_line")?, house.text("last_seal")?)
        != (running.last_line, &running.last_seal)
    {
        audit.fault("The ledger does not end where the house last wrote to it.");
    }
    audit.jackpot = running.jackpot;
    let mut accounts = vec![
        ("The house".to_owned(), house.int("balance")?, running.house),
        (
            "The jackpot".to_owned(),
            house.int("jackpot")?,
            running.jackpot,
        ),
    ];
    for player in rows(db, "SELECT id, balance, left_at FROM players ORDER BY id").await? {
        let id = player.int("id")?;
        let due = running.players.remove(&PlayerId(id)).unwrap_or_default();
        audit.players += u64::from(player.maybe_int("left_at")?.is_none());
        audit.held_by_players += due;
        accounts.push((format!("Player {id}"), player.int("balance")?, due));
    }
    for id in running.players.keys() {
        audit.fault(format!("Player {} is in the ledger but is gone.", id.0));
    }

    let mut sum = Pence::ZERO;
    for (who, held, due) in accounts {
        let held = Pence(held);
        sum += held;
        if held != due {
            audit.fault(format!("{who} holds {held}, but the ledger says {due}."));
        }
    }
    if sum != Pence::ZERO {
        audit.fault(format!("The accounts add up to {sum}, not to zero."));
    }
    Ok(())
}
