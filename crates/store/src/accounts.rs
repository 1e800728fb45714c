//! Players' names, passwords and sessions.

use jackpeak_app::{self as app, Denial, PlayerId};
use jackpeak_house::Time;
use sha2::{Digest, Sha256};

use crate::{
    Store,
    db::{Connection, query, transaction},
    error::Error,
    tables::players,
};

/// The secret in a player's cookie. Only its hash is stored.
pub struct Token(pub String);

/// A player's name.
pub struct Name {
    /// As it is shown.
    pub shown: String,
    /// As it is compared: names with the same key are the same name.
    pub key: String,
}

impl Token {
    fn fresh() -> Self {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).expect("the operating system gives random bytes");
        Self(hex::encode(bytes))
    }

    fn hash(&self) -> String {
        hex::encode(Sha256::digest(&self.0))
    }
}

fn no_player() -> Error {
    app::Error::from(Denial::NoPlayer).into()
}

async fn lock_player(db: &mut Connection, player: PlayerId) -> Result<(), Error> {
    let found = players::lock(db, player).await?;
    found.map(drop).ok_or_else(no_player)
}

impl Store {
    /// The player whom a token signs in.
    pub async fn signed_in(&self, token: &Token) -> Result<PlayerId, Error> {
        let row = query("SELECT player FROM sessions WHERE token_hash = $1")
            .bind(token.hash())
            .fetch_optional(self.db.reader())
            .await?;
        Ok(PlayerId(row.ok_or_else(no_player)?.int("player")?))
    }

    /// Gives a guest a name and a password.
    pub async fn name_guest(
        &self,
        player: PlayerId,
        name: Name,
        password_hash: String,
    ) -> Result<(), Error> {
        let update = query(
            "UPDATE players SET name = $1, name_key = $2, password = $3
             WHERE id = $4 AND name IS NULL",
        );
        let update = update.bind(name.shown).bind(name.key).bind(password_hash);
        transaction!(self, |db| {
            lock_player(db, player).await?;
            match update.bind(player.0).execute(db).await {
                Ok(0) => Err(Error::AlreadyNamed),
                Err(crate::error::Failure::Duplicate(_)) => Err(Error::NameTaken),
                done => Ok(done.map(drop)?),
            }
        })
    }

    /// The player with this name, and their password's hash.
    pub async fn named(&self, name: &Name) -> Result<Option<(PlayerId, String)>, Error> {
        let row = query("SELECT id, password FROM players WHERE name_key = $1")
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
            query(
                "DELETE FROM sessions WHERE player = $1 AND token_hash NOT IN
                 (SELECT token_hash FROM sessions WHERE player = $1 ORDER BY at DESC LIMIT 19)",
            )
            .bind(player.0)
            .execute(&mut *db)
            .await?;
            let token = Token::fresh();
            query("INSERT INTO sessions VALUES ($1, $2, $3)")
                .bind(token.hash())
                .bind(player.0)
                .bind(now.0)
                .execute(db)
                .await?;
            Ok(token)
        })
    }

    /// Makes a token worthless.
    pub async fn sign_out(&self, token: &Token) -> Result<(), Error> {
        let delete = query("DELETE FROM sessions WHERE token_hash = $1");
        let delete = delete.bind(token.hash());
        self.db.statement(delete).await.map(drop)
    }
}
