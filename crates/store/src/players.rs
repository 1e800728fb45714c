//! Players, their names and their sessions.

use jackpeak_house::{Pence, Till, Time};
use jackpeak_rules::{Commitment, ServerSeed};
use sqlx::AnyConnection;

use crate::{
    Error, Store,
    db::{Columns, locking, transaction},
    ledger::{Books, read_policy},
    random, sha256_hex,
};

/// A player's number in the database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub(crate) i64);

/// The secret in a player's cookie. Only its hash is stored.
pub struct Token(pub String);

/// A player's name.
pub struct Name {
    /// As it is shown.
    pub shown: String,
    /// As it is compared: names with the same key are the same name.
    pub key: String,
}

/// A player, as they stand.
pub struct Player {
    /// Their balance, and the jackpot.
    pub till: Till,
    /// The commitment of their next real game.
    pub commitment: Commitment,
    /// `None` for a guest.
    pub name: Option<String>,
}

pub(crate) fn fresh_seed() -> String {
    ServerSeed::new(random()).reveal()
}

/// Makes a player's other changes wait. Returns their balance and their next server seed.
pub(crate) async fn lock_player(
    db: &mut AnyConnection,
    player: PlayerId,
) -> Result<(Pence, ServerSeed), Error> {
    let select = "SELECT balance, next_seed FROM players WHERE id = $1 AND left_at IS NULL";
    let row = locking(db, select)
        .bind(player.0)
        .fetch_optional(db)
        .await?;
    let row = row.ok_or(Error::NoPlayer)?;
    Ok((Pence(row.int("balance")?), row.parsed("next_seed")?))
}

async fn welcome(db: &mut AnyConnection, now: Time) -> Result<PlayerId, Error> {
    let insert = "INSERT INTO players (balance, next_seed, joined_at) VALUES (0, $1, $2)
                  RETURNING id";
    let insert = sqlx::query(insert).bind(fresh_seed()).bind(now.0);
    let player = PlayerId(insert.fetch_one(&mut *db).await?.int("id")?);
    let mut books = Books::open(db, Some((player, Pence::ZERO))).await?;
    books.till.welcome();
    books.close(db, None, now).await?;
    Ok(player)
}

async fn open_session(db: &mut AnyConnection, player: PlayerId, now: Time) -> Result<Token, Error> {
    let token = hex::encode(random::<32>());
    sqlx::query("INSERT INTO sessions VALUES ($1, $2, $3)")
        .bind(sha256_hex(&token))
        .bind(player.0)
        .bind(now.0)
        .execute(db)
        .await?;
    Ok(Token(token))
}

impl Store {
    /// The one player of `jackpeak play`, made on first use.
    pub async fn local_player(&self, now: Time) -> Result<PlayerId, Error> {
        transaction!(self, |db| {
            let house = locking(db, "SELECT local_player FROM house");
            if let Some(player) = house.fetch_one(&mut *db).await?.maybe_int("local_player")? {
                return Ok(PlayerId(player));
            }
            let player = welcome(db, now).await?;
            let update = sqlx::query("UPDATE house SET local_player = $1").bind(player.0);
            update.execute(db).await?;
            Ok(player)
        })
    }

    /// Makes a guest, signed in.
    pub async fn new_guest(&self, now: Time) -> Result<(PlayerId, Token), Error> {
        transaction!(self, |db| {
            let player = welcome(db, now).await?;
            Ok((player, open_session(db, player, now).await?))
        })
    }

    /// The player whom a token signs in.
    pub async fn signed_in(&self, token: &Token) -> Result<PlayerId, Error> {
        let row = sqlx::query("SELECT player FROM sessions WHERE token_hash = $1")
            .bind(sha256_hex(&token.0))
            .fetch_optional(self.db.reader())
            .await?;
        Ok(PlayerId(row.ok_or(Error::NoPlayer)?.int("player")?))
    }

    /// A player's money, next commitment and name.
    pub async fn player(&self, player: PlayerId) -> Result<Player, Error> {
        let row = sqlx::query(
            "SELECT players.balance, next_seed, name,
                    jackpot, starting_balance, jackpot_start, jackpot_growth
             FROM players, house WHERE players.id = $1 AND left_at IS NULL",
        )
        .bind(player.0)
        .fetch_optional(self.db.reader())
        .await?
        .ok_or(Error::NoPlayer)?;
        let (balance, jackpot) = (Pence(row.int("balance")?), Pence(row.int("jackpot")?));
        Ok(Player {
            till: Till::new(read_policy(&row)?, balance, jackpot),
            commitment: row.parsed::<ServerSeed>("next_seed")?.commitment(),
            name: row.maybe_text("name")?.map(str::to_owned),
        })
    }

    /// Gives a guest a name and a password.
    pub async fn name_guest(
        &self,
        player: PlayerId,
        name: Name,
        password_hash: String,
    ) -> Result<(), Error> {
        let update = sqlx::query(
            "UPDATE players SET name = $1, name_key = $2, password = $3
             WHERE id = $4 AND name IS NULL",
        );
        let update = update.bind(name.shown).bind(name.key).bind(password_hash);
        transaction!(self, |db| {
            lock_player(db, player).await?;
            match update.bind(player.0).execute(db).await {
                Ok(done) if done.rows_affected() == 0 => Err(Error::AlreadyNamed),
                Err(sqlx::Error::Database(no)) if no.is_unique_violation() => Err(Error::NameTaken),
                done => Ok(done.map(drop)?),
            }
        })
    }

    /// The player with this name, and their password's hash.
    pub async fn named(&self, name: &Name) -> Result<Option<(PlayerId, String)>, Error> {
        let row = sqlx::query("SELECT id, password FROM players WHERE name_key = $1")
            .bind(&name.key)
            .fetch_optional(self.db.reader())
            .await?;
        row.map(|row| Ok((PlayerId(row.int("id")?), row.text("password")?.to_owned())))
            .transpose()
    }

    /// Signs a player in on one more device. Past twenty, the oldest is signed out.
    pub async fn sign_in(&self, player: PlayerId, now: Time) -> Result<Token, Error> {
        transaction!(self, |db| {
            lock_player(db, player).await?;
            sqlx::query(
                "DELETE FROM sessions WHERE player = $1 AND token_hash NOT IN
                 (SELECT token_hash FROM sessions WHERE player = $1 ORDER BY at DESC LIMIT 19)",
            )
            .bind(player.0)
            .execute(&mut *db)
            .await?;
            open_session(db, player, now).await
        })
    }

    /// Makes a token worthless.
    pub async fn sign_out(&self, token: &Token) -> Result<(), Error> {
        let delete = sqlx::query("DELETE FROM sessions WHERE token_hash = $1");
        let delete = delete.bind(sha256_hex(&token.0));
        self.db.statement(delete).await.map(drop)
    }

    /// Deletes a player's name, password, games and records, and returns their balance to the
    /// house. Their lines stay in the ledger, under a number that no longer names anyone.
    pub async fn forget(&self, player: PlayerId, now: Time) -> Result<(), Error> {
        transaction!(self, |db| {
            let (balance, _) = lock_player(db, player).await?;
            for delete in [
                "DELETE FROM sessions WHERE player = $1",
                "DELETE FROM games WHERE player = $1",
                "DELETE FROM tallies WHERE player = $1",
                "DELETE FROM bests WHERE player = $1",
            ] {
                sqlx::query(delete).bind(player.0).execute(&mut *db).await?;
            }
            sqlx::query(
                "UPDATE players SET name = NULL, name_key = NULL, password = NULL, left_at = $1
                 WHERE id = $2",
            )
            .bind(now.0)
            .bind(player.0)
            .execute(&mut *db)
            .await?;
            let mut books = Books::open(db, Some((player, balance))).await?;
            books.till.farewell();
            books.close(db, None, now).await
        })
    }
}
