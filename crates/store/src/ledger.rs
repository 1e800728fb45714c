//! The ledger, and the balances that follow from it.

use jackpeak_house::{Account, Pence, Policy, Reason, Till, Time, Transfer};
use sqlx::{AnyConnection, any::AnyRow};

use crate::{
    Error, PlayerId, Store,
    db::{Columns, locking, transaction},
    players::lock_player,
};

/// A line of the ledger, as stored.
pub(crate) struct Line {
    pub(crate) number: i64,
    pub(crate) at: Time,
    pub(crate) reason: Reason,
    pub(crate) amount: Pence,
    /// The player on one side, and their balance afterwards.
    pub(crate) player: Option<(PlayerId, Pence)>,
    pub(crate) game: Option<i64>,
}

impl Line {
    pub(crate) fn read(row: &AnyRow) -> Result<Self, Error> {
        let player = row.maybe_int("player")?.map(PlayerId);
        Ok(Self {
            number: row.int("line")?,
            at: Time(row.int("at")?),
            reason: row.parsed("reason")?,
            amount: Pence(row.int("amount")?),
            player: player.zip(row.maybe_int("balance")?.map(Pence)),
            game: row.maybe_int("game")?,
        })
    }

    /// Chains the lines, so that an edit shows even when the sums were patched to match. It has
    /// no secret, and does not stop an owner who rewrites every later seal too.
    pub(crate) fn seal(&self, seal_before: &str) -> String {
        let (player, balance) = self.player.map_or((0, 0), |(id, pence)| (id.0, pence.0));
        let (number, at, game) = (self.number, self.at.0, self.game.unwrap_or(0));
        let (reason, amount) = (self.reason, self.amount.0);
        let mut seal = crate::sha256_hex(format!(
            "{seal_before} {number} {at} {reason} {amount} {player} {balance} {game}"
        ));
        seal.truncate(32);
        seal
    }

    async fn append(&self, db: &mut AnyConnection, seal: &str) -> Result<(), Error> {
        let (from, to) = self.reason.accounts();
        sqlx::query("INSERT INTO ledger VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)")
            .bind(self.number)
            .bind(self.at.0)
            .bind(self.reason.to_string())
            .bind(from.to_string())
            .bind(to.to_string())
            .bind(self.amount.0)
            .bind(self.player.map(|(id, _)| id.0))
            .bind(self.player.map(|(_, balance)| balance.0))
            .bind(self.game)
            .bind(seal)
            .execute(db)
            .await?;
        Ok(())
    }
}

pub(crate) fn read_policy(house: &AnyRow) -> Result<Policy, Error> {
    Ok(Policy {
        starting_balance: Pence(house.int("starting_balance")?),
        jackpot_start: Pence(house.int("jackpot_start")?),
        jackpot_growth: house.narrow("jackpot_growth")?,
    })
}

pub(crate) async fn found_house(db: &mut AnyConnection, policy: Policy) -> Result<(), Error> {
    sqlx::query("INSERT INTO house VALUES (1, 0, 0, 0, '', $1, $2, $3, NULL)")
        .bind(policy.starting_balance.0)
        .bind(policy.jackpot_start.0)
        .bind(i64::from(policy.jackpot_growth))
        .execute(db)
        .await?;
    Ok(())
}

/// A till whose money nobody else can move until the transaction ends.
pub(crate) struct Books {
    pub(crate) till: Till,
    player: Option<PlayerId>,
    house_balance: Pence,
    last_line: i64,
    last_seal: String,
}

impl Books {
    /// Locks the house. The player, who comes with their balance, must be locked already: every
    /// transaction takes its locks in that order.
    pub(crate) async fn open(
        db: &mut AnyConnection,
        player: Option<(PlayerId, Pence)>,
    ) -> Result<Self, Error> {
        let house = locking(db, "SELECT * FROM house").fetch_one(db).await?;
        let (player, balance) = player.unzip();
        let jackpot = Pence(house.int("jackpot")?);
        Ok(Self {
            till: Till::new(read_policy(&house)?, balance.unwrap_or_default(), jackpot),
            player,
            house_balance: Pence(house.int("balance")?),
            last_line: house.int("last_line")?,
            last_seal: house.text("last_seal")?.to_owned(),
        })
    }

    /// Writes the till's transfers and the balances that they lead to.
    pub(crate) async fn close(
        mut self,
        db: &mut AnyConnection,
        game: Option<i64>,
        at: Time,
    ) -> Result<(), Error> {
        for &Transfer {
            reason,
            amount,
            balance,
        } in self.till.transfers()
        {
            let is_players = reason.effect(amount, Account::Player) != Pence::ZERO;
            self.house_balance += reason.effect(amount, Account::House);
            self.last_line += 1;
            let line = Line {
                number: self.last_line,
                at,
                reason,
                amount,
                player: self.player.filter(|_| is_players).zip(Some(balance)),
                game,
            };
            self.last_seal = line.seal(&self.last_seal);
            line.append(db, &self.last_seal).await?;
        }
        sqlx::query("UPDATE house SET balance = $1, jackpot = $2, last_line = $3, last_seal = $4")
            .bind(self.house_balance.0)
            .bind(self.till.jackpot().0)
            .bind(self.last_line)
            .bind(self.last_seal)
            .execute(&mut *db)
            .await?;
        if let Some(player) = self.player {
            sqlx::query("UPDATE players SET balance = $1 WHERE id = $2")
                .bind(self.till.balance().0)
                .bind(player.0)
                .execute(db)
                .await?;
        }
        Ok(())
    }
}

/// A line of a player's statement.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Its place in the whole ledger.
    pub line: i64,
    /// When.
    pub at: Time,
    /// Why.
    pub reason: Reason,
    /// The change in the balance.
    pub amount: Pence,
    /// The balance afterwards.
    pub balance: Pence,
    /// The game that it belongs to.
    pub game_id: Option<String>,
}

/// Someone who won the jackpot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Winner {
    /// `None` for a guest.
    pub name: Option<String>,
    /// The jackpot that they took.
    pub amount: Pence,
    /// When.
    pub at: Time,
}

impl Store {
    /// Changes the house's settings, and brings the jackpot up to its starting amount. A server
    /// calls this as it starts.
    pub async fn open_for_play(
        &self,
        change: impl FnOnce(Policy) -> Policy + Send + 'static,
        now: Time,
    ) -> Result<(), Error> {
        transaction!(self, |db| {
            let mut books = Books::open(db, None).await?;
            let policy = change(books.till.policy());
            let before = books.till.clone();
            books.till = Till::new(policy, Pence::ZERO, before.jackpot());
            books.till.start_jackpot();
            if books.till == before {
                return Ok(());
            }
            sqlx::query(
                "UPDATE house SET starting_balance = $1, jackpot_start = $2, jackpot_growth = $3",
            )
            .bind(policy.starting_balance.0)
            .bind(policy.jackpot_start.0)
            .bind(i64::from(policy.jackpot_growth))
            .execute(&mut *db)
            .await?;
            books.close(db, None, now).await
        })
    }

    /// Gives a player who has run out another starting balance.
    pub async fn refill(&self, player: PlayerId, now: Time) -> Result<(), Error> {
        transaction!(self, |db| {
            let (balance, _) = lock_player(db, player).await?;
            let mut books = Books::open(db, Some((player, balance))).await?;
            books.till.refill()?;
            books.close(db, None, now).await
        })
    }

    /// A player's lines of the ledger before line `before`, newest first.
    pub async fn statement(
        &self,
        player: PlayerId,
        before: i64,
        limit: u16,
    ) -> Result<Vec<Entry>, Error> {
        // `IN` for the same reason as in `history`.
        let rows = sqlx::query(
            "SELECT line, at, reason, amount, balance,
                    (SELECT id FROM games WHERE number = ledger.game) AS game_id
             FROM ledger WHERE player IN ($1, $1) AND line < $2
             ORDER BY player DESC, line DESC LIMIT $3",
        )
        .bind(player.0)
        .bind(before)
        .bind(i64::from(limit))
        .fetch_all(self.db.reader())
        .await?;
        let entry = |row: &AnyRow| {
            let reason: Reason = row.parsed("reason")?;
            Ok(Entry {
                line: row.int("line")?,
                at: Time(row.int("at")?),
                reason,
                amount: reason.effect(Pence(row.int("amount")?), Account::Player),
                balance: Pence(row.int("balance")?),
                game_id: row.maybe_text("game_id")?.map(str::to_owned),
            })
        };
        rows.iter().map(entry).collect()
    }

    /// The house's settings.
    pub async fn policy(&self) -> Result<Policy, Error> {
        let house =
            sqlx::query("SELECT starting_balance, jackpot_start, jackpot_growth FROM house");
        read_policy(&house.fetch_one(self.db.reader()).await?)
    }

    /// The jackpot.
    pub async fn jackpot(&self) -> Result<Pence, Error> {
        let house = sqlx::query("SELECT jackpot FROM house");
        Ok(Pence(
            house.fetch_one(self.db.reader()).await?.int("jackpot")?,
        ))
    }

    /// The last ten winners of the jackpot, newest first.
    pub async fn winners(&self) -> Result<Vec<Winner>, Error> {
        let rows = sqlx::query(
            "SELECT amount, at, (SELECT name FROM players WHERE id = player) AS name
             FROM ledger WHERE reason = 'jackpot' ORDER BY line DESC LIMIT 10",
        )
        .fetch_all(self.db.reader())
        .await?;
        let winner = |row: &AnyRow| {
            Ok(Winner {
                name: row.maybe_text("name")?.map(str::to_owned),
                amount: Pence(row.int("amount")?),
                at: Time(row.int("at")?),
            })
        };
        rows.iter().map(winner).collect()
    }
}
