//! How players reach a house.

use crate::{Error, Store, db::query};

/// How players reach a house.
pub struct FrontDoor {
    /// The name of its cookie. Browsers send a host's cookies to all its ports, so each house has
    /// a name of its own.
    pub cookie: String,
    /// The address that it was last served at.
    pub address: Option<String>,
}

impl Store {
    /// How players reach this house.
    pub async fn front_door(&self) -> Result<FrontDoor, Error> {
        let select = query("SELECT cookie, address FROM front_door");
        let row = select.fetch_one(&self.db).await?;
        let is_a_name = |text: &&str| {
            !text.is_empty()
                && text
                    .bytes()
                    .all(|it| it.is_ascii_alphanumeric() || it == b'_')
        };
        let cookie = row.text("cookie").ok().filter(is_a_name);
        Ok(FrontDoor {
            cookie: cookie.unwrap_or("jackpeak_house").to_owned(),
            address: row.text("address").ok().map(str::to_owned),
        })
    }

    /// Notes the address that a server has told its players, for the host's links.
    pub async fn note_address(&self, address: &str) -> Result<(), Error> {
        let update = query("UPDATE front_door SET address = $1 WHERE COALESCE(address, '') <> $1");
        self.db.statement(update.bind(address)).await.map(drop)
    }
}
