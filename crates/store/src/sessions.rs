//! Who is signed in where, and the links that sign a player in.

use jackpeak_app::{PlayerId, RequestError};
use jackpeak_house::Time;
use sha2::{Digest, Sha256};

use crate::{
    Error, Store,
    db::{Connection, Row, query, transaction},
};

/// How long a session that the host's link opened may set a password without the old one.
const RESCUE_MS: i64 = 60 * 60 * 1000;

/// The secret in a player's cookie, or in a sign-in link. Only its hash is stored.
#[derive(Clone)]
pub struct Token(pub String);

impl Token {
    fn fresh() -> Self {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).expect("the operating system gives random bytes");
        Self(hex::encode(bytes))
    }

    pub(crate) fn hash(&self) -> String {
        hex::encode(Sha256::digest(&self.0))
    }
}

/// A sign-in link, as a device presents it.
pub struct Link {
    /// What follows the link's `#`.
    pub token: Token,
    /// The device's own secret. Following the link ties it to that key, so that this device alone
    /// can follow it again if the answer is lost.
    pub key: Option<String>,
}

impl Link {
    /// What stands for the link once it has been followed with this key.
    fn claimed_hash(&self) -> String {
        let key = self.key.as_deref().unwrap_or_default();
        Token(format!("{} {key}", self.token.0)).hash()
    }
}

/// Who made a sign-in link.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LinkMaker {
    /// Whoever follows it may set a password without the old one.
    Host,
    /// The player, for another device.
    Player,
}

fn no_player() -> Error {
    RequestError::NoPlayer.into()
}

/// Makes a player's other changes wait. The row has their `name` and `password`.
pub(crate) async fn lock_player(db: &mut Connection, player: PlayerId) -> Result<Row, Error> {
    let select = query("SELECT name, password FROM players WHERE id = $1 AND left_at IS NULL");
    let row = select.locking().bind(player.0).fetch_optional(db).await?;
    row.ok_or_else(no_player)
}

/// Signs a locked player in on one more device. Past twenty, the oldest is signed out.
async fn open(
    db: &mut Connection,
    player: PlayerId,
    now: Time,
    rescue_until: i64,
) -> Result<Token, Error> {
    let trim = query(
        "DELETE FROM sessions WHERE player = $1 AND token_hash NOT IN
         (SELECT token_hash FROM sessions WHERE player = $1 ORDER BY at DESC LIMIT 19)",
    );
    trim.bind(player.0).execute(db).await?;
    let token = Token::fresh();
    let insert = query(
        "INSERT INTO sessions (token_hash, player, at, rescue_until) VALUES ($1, $2, $3, $4)",
    );
    let insert = insert.bind(token.hash()).bind(player.0).bind(now.0);
    insert.bind(rescue_until).execute(db).await?;
    Ok(token)
}

/// Leaves a locked player one session, with no right to another password, and no links.
pub(crate) async fn close_others(
    db: &mut Connection,
    player: PlayerId,
    kept: &Token,
) -> Result<(), Error> {
    let keep = query("UPDATE sessions SET rescue_until = 0 WHERE player = $1 AND token_hash = $2");
    if keep.bind(player.0).bind(kept.hash()).execute(db).await? == 0 {
        return Err(no_player());
    }
    let others = query("DELETE FROM sessions WHERE player = $1 AND token_hash <> $2");
    others.bind(player.0).bind(kept.hash()).execute(db).await?;
    let links = query("DELETE FROM links WHERE player = $1");
    links.bind(player.0).execute(db).await?;
    Ok(())
}

impl Store {
    /// The player whom a token signs in.
    pub async fn signed_in(&self, token: &Token) -> Result<PlayerId, Error> {
        let select = query("SELECT player FROM sessions WHERE token_hash = $1").bind(token.hash());
        let row = select.fetch_optional(&self.db).await?;
        let player = row.and_then(|row| row.int("player").ok());
        player.map(PlayerId).ok_or_else(no_player)
    }

    /// Signs a player in, unless their password's hash is no longer the one that was `checked`.
    /// A guest has none.
    pub async fn sign_in(
        &self,
        player: PlayerId,
        checked: Option<String>,
        now: Time,
    ) -> Result<Token, Error> {
        transaction!(self, |db| {
            let row = lock_player(db, player).await?;
            if row.maybe_text("password")? != checked.as_deref() {
                return Err(no_player());
            }
            open(db, player, now, 0).await
        })
    }

    /// Makes a token worthless. A guest who is left with no way in is `stranded`: off the boards,
    /// but kept whole in case the host sends them a link.
    pub async fn sign_out(&self, token: &Token) -> Result<(), Error> {
        let hash = token.hash();
        transaction!(self, |db| {
            let select = query("SELECT player FROM sessions WHERE token_hash = $1").bind(&hash);
            let Some(session) = select.fetch_optional(&mut *db).await? else {
                return Ok(());
            };
            let player = PlayerId(session.int("player")?);
            lock_player(db, player).await?;
            let delete = query("DELETE FROM sessions WHERE token_hash = $1");
            delete.bind(hash).execute(db).await?;
            let strand = query(
                "UPDATE players SET stranded = 1 WHERE id = $1 AND name IS NULL
                 AND NOT EXISTS (SELECT 1 FROM sessions WHERE player = $1)
                 AND NOT EXISTS (SELECT 1 FROM house WHERE local_player = $1)",
            );
            strand.bind(player.0).execute(db).await?;
            Ok(())
        })
    }

    /// Signs a guest out everywhere if they have never begun a game and no link waits for them.
    /// Says whether that is so.
    pub async fn sign_out_if_idle(&self, player: PlayerId, now: Time) -> Result<bool, Error> {
        transaction!(self, |db| {
            lock_player(db, player).await?;
            let idle = query(
                "SELECT id FROM players WHERE id = $1 AND name IS NULL
                 AND NOT EXISTS (SELECT 1 FROM games WHERE player = $1)
                 AND NOT EXISTS (SELECT 1 FROM house WHERE local_player = $1)
                 AND NOT EXISTS (SELECT 1 FROM links WHERE player = $1 AND expires_at > $2)",
            );
            let idle = idle.bind(player.0).bind(now.0);
            if idle.fetch_optional(&mut *db).await?.is_none() {
                return Ok(false);
            }
            let delete = query("DELETE FROM sessions WHERE player = $1");
            delete.bind(player.0).execute(db).await?;
            Ok(true)
        })
    }

    /// The token of a new link, which ends the last one from the same maker for this player.
    pub async fn new_link(
        &self,
        player: PlayerId,
        maker: LinkMaker,
        expires_at: Time,
    ) -> Result<Token, Error> {
        let by_host = i64::from(maker == LinkMaker::Host);
        transaction!(self, |db| {
            lock_player(db, player).await?;
            let token = Token::fresh();
            let insert = query(
                "INSERT INTO links (token_hash, player, by_host, expires_at) VALUES ($1, $2, $3, $4)
                 ON CONFLICT (player, by_host) DO UPDATE SET token_hash = $1, expires_at = $4",
            );
            let insert = insert.bind(token.hash()).bind(player.0).bind(by_host);
            insert.bind(expires_at.0).execute(db).await?;
            Ok(token)
        })
    }

    /// Ends the link that a player made for another device.
    pub async fn end_device_link(&self, player: PlayerId) -> Result<(), Error> {
        transaction!(self, |db| {
            let delete = query("DELETE FROM links WHERE player = $1 AND by_host = 0");
            delete.bind(player.0).execute(db).await?;
            Ok(())
        })
    }

    /// Whom a link signs in, and who made it. `None` if it is used, expired or unknown.
    pub async fn find_link(
        &self,
        link: &Link,
        now: Time,
    ) -> Result<Option<(PlayerId, LinkMaker)>, Error> {
        let select = query(
            "SELECT player, by_host FROM links WHERE token_hash IN ($1, $2) AND expires_at > $3",
        );
        let select = select.bind(link.token.hash()).bind(link.claimed_hash());
        let Some(row) = select.bind(now.0).fetch_optional(&self.db).await? else {
            return Ok(None);
        };
        let maker = match row.int("by_host")? {
            1 => LinkMaker::Host,
            _ => LinkMaker::Player,
        };
        Ok(Some((PlayerId(row.int("player")?), maker)))
    }

    /// Spends a link, and signs its player in. `None` if it is used, expired or unknown.
    pub async fn follow_link(
        &self,
        link: &Link,
        now: Time,
    ) -> Result<Option<(PlayerId, Token)>, Error> {
        let Some((player, maker)) = self.find_link(link, now).await? else {
            return Ok(None);
        };
        let rescue_until = match maker {
            LinkMaker::Host => now.0 + RESCUE_MS,
            LinkMaker::Player => 0,
        };
        let spend = query(match link.key {
            Some(_) => "UPDATE links SET token_hash = $2 WHERE token_hash IN ($1, $2)",
            None => "DELETE FROM links WHERE token_hash IN ($1, $2)",
        });
        let spend = spend.bind(link.token.hash()).bind(link.claimed_hash());
        transaction!(self, |db| {
            lock_player(db, player).await?;
            if spend.execute(db).await? == 0 {
                return Ok(None);
            }
            let back = query("UPDATE players SET stranded = 0 WHERE id = $1");
            back.bind(player.0).execute(db).await?;
            Ok(Some((player, open(db, player, now, rescue_until).await?)))
        })
    }
}
