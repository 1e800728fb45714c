//! Players' names and passwords, and the host's list of them.

use jackpeak_app::{PlayerId, RequestError};
use jackpeak_house::{Pence, Time};

use crate::{
    Error, Store, Token,
    db::{Row, query, transaction},
    sessions::{close_others, lock_player},
};

/// A player's name.
pub struct Name {
    /// As it is shown.
    pub shown: String,
    /// As it is signed in with: names with the same key are the same name.
    pub key: String,
}

/// What a name looks like. No player may take a name that looks like another's.
pub type Look = fn(&str) -> String;

/// Who may be given a name.
pub enum Naming {
    /// A guest, who gets this password's hash with it.
    Guest(String),
    /// A player who has a name already.
    Named,
    /// Any player.
    Anyone,
}

/// A player, as the host sees them.
#[derive(serde::Serialize)]
pub struct Member {
    /// Their number.
    pub id: PlayerId,
    /// `None` for a guest.
    pub name: Option<String>,
    /// Their money.
    pub balance: Pence,
    /// The games that they have begun, practice included.
    pub games: i64,
    /// When they joined.
    pub joined_at: Time,
    /// When they last began a game.
    pub played_at: Option<Time>,
    /// The devices on which they are signed in.
    pub devices: i64,
    /// Whether this is the player of `jackpeak play`.
    pub solo: bool,
}

fn member(row: &Row) -> Result<Member, Error> {
    Ok(Member {
        id: PlayerId(row.int("id")?),
        name: row.name(),
        // A damaged value must not hide the other players, nor this one from the host.
        balance: Pence(row.int("balance").unwrap_or_default()),
        games: row.int("games")?,
        joined_at: Time(row.int("joined_at").unwrap_or_default()),
        played_at: row.int("played_at").ok().map(Time),
        devices: row.int("devices")?,
        solo: row.int("solo")? > 0,
    })
}

impl Store {
    /// Gives a player a name.
    pub async fn set_name(
        &self,
        player: PlayerId,
        name: Name,
        look: Look,
        naming: Naming,
    ) -> Result<(), Error> {
        self.note_looks(look).await?;
        let look = look(&name.shown);
        transaction!(self, |db| {
            let is_named = lock_player(db, player).await?.maybe_text("name")?.is_some();
            let password = match (naming, is_named) {
                (Naming::Guest(_), true) => return Err(RequestError::AlreadyNamed.into()),
                (Naming::Named, false) => return Err(RequestError::NotNamed.into()),
                (Naming::Guest(hash), false) => Some(hash),
                _ => None,
            };
            // Older names may look alike, so no index keeps looks apart: namings take turns.
            let turn = query("SELECT cookie FROM front_door").locking();
            turn.fetch_one(&mut *db).await?;
            let rival = query(
                "SELECT name, name_key FROM players WHERE id <> $1
                 AND (name_key = $2 OR (name IS NOT NULL AND name_look = $3))
                 ORDER BY name_key = $2 DESC LIMIT 1",
            );
            let rival = rival.bind(player.0).bind(&name.key).bind(&look);
            if let Some(rival) = rival.fetch_optional(&mut *db).await? {
                let is_same = rival.maybe_text("name_key")? == Some(&name.key);
                let why = match rival.name() {
                    Some(name) if !is_same => RequestError::NameLooksAlike { name },
                    _ => RequestError::NameTaken,
                };
                return Err(why.into());
            }
            let update = query(
                "UPDATE players SET name = $1, name_key = $2, name_look = $3,
                 password = COALESCE($4, password), stranded = 0 WHERE id = $5",
            );
            let update = update.bind(name.shown).bind(name.key).bind(look);
            update.bind(password).bind(player.0).execute(db).await?;
            Ok(())
        })
    }

    /// Names from format 1 have no look, which SQL cannot work out.
    async fn note_looks(&self, look: Look) -> Result<(), Error> {
        let select = "SELECT id, name FROM players
                      WHERE name IS NOT NULL AND name_look IS NULL LIMIT 100";
        loop {
            let rows = query(select).fetch_all(&self.db).await?;
            if rows.is_empty() {
                return Ok(());
            }
            transaction!(self, |db| {
                for row in rows {
                    let (id, name) = (row.int("id")?, row.text("name")?);
                    let update =
                        query("UPDATE players SET name_look = $1 WHERE id = $2 AND name = $3");
                    update
                        .bind(look(name))
                        .bind(id)
                        .bind(name)
                        .execute(db)
                        .await?;
                }
                Ok(())
            })?;
        }
    }

    /// The player with this name and their password's hash, if they have a password.
    pub async fn named(&self, name: &Name) -> Result<Option<(PlayerId, String)>, Error> {
        let select =
            "SELECT id, password FROM players WHERE name_key = $1 AND password IS NOT NULL";
        let row = query(select)
            .bind(&name.key)
            .fetch_optional(&self.db)
            .await?;
        row.map(|row| Ok((PlayerId(row.int("id")?), row.text("password")?.to_owned())))
            .transpose()
    }

    /// Whether a player has a password. One whom the host named has none at first.
    pub async fn has_password(&self, player: PlayerId) -> Result<bool, Error> {
        let select = query("SELECT id FROM players WHERE id = $1 AND password IS NOT NULL");
        let row = select.bind(player.0).fetch_optional(&self.db).await?;
        Ok(row.is_some())
    }

    /// The hash of the password that a session must give in order to change it. There is none if
    /// the player has none, or if the host's link has just opened the session.
    pub async fn password_asked(
        &self,
        session: &Token,
        now: Time,
    ) -> Result<Option<String>, Error> {
        let select = query(
            "SELECT password FROM sessions JOIN players ON players.id = player
             WHERE token_hash = $1 AND password IS NOT NULL AND rescue_until <= $2",
        );
        let select = select.bind(session.hash()).bind(now.0);
        let row = select.fetch_optional(&self.db).await?;
        row.map(|row| Ok(row.text("password")?.to_owned()))
            .transpose()
    }

    /// Changes a named player's password, and ends their links and every session but this one.
    pub async fn set_password(
        &self,
        player: PlayerId,
        session: Token,
        hash: String,
    ) -> Result<(), Error> {
        transaction!(self, |db| {
            if lock_player(db, player).await?.maybe_text("name")?.is_none() {
                return Err(RequestError::NotNamed.into());
            }
            close_others(db, player, &session).await?;
            let update = query("UPDATE players SET password = $1 WHERE id = $2");
            update.bind(hash).bind(player.0).execute(db).await?;
            Ok(())
        })
    }

    /// Up to `most` players who have not left, from number `first` up.
    pub async fn members(&self, first: PlayerId, most: u16) -> Result<Vec<Member>, Error> {
        let select = query(
            "SELECT id, name, balance, joined_at,
                (SELECT COUNT(*) FROM games WHERE player = players.id) AS games,
                (SELECT started_at FROM games WHERE player = players.id
                 ORDER BY number DESC LIMIT 1) AS played_at,
                (SELECT COUNT(*) FROM sessions WHERE player = players.id) AS devices,
                (SELECT COUNT(*) FROM house WHERE local_player = players.id) AS solo
             FROM players WHERE id >= $1 AND left_at IS NULL ORDER BY id LIMIT $2",
        );
        let select = select.bind(first.0).bind(most);
        let rows = select.fetch_all(&self.db).await?;
        rows.iter().map(member).collect()
    }

    /// One player, unless they have left.
    pub async fn member(&self, player: PlayerId) -> Result<Option<Member>, Error> {
        let next = self.members(player, 1).await?.pop();
        Ok(next.filter(|member| member.id == player))
    }
}
