//! Games, players and the ledger, on SQLite or PostgreSQL.
//!
//! Both databases run the same SQL. Each change asks the house what to do, commits it whole, and
//! returns only once it is on disk. This crate is a part of the `jackpeak` program, not a library
//! for others.

mod audit;
mod db;
mod error;
mod games;
mod ledger;
mod players;
mod records;
mod rounds;

pub use audit::{Audit, audit};
pub use db::{Location, backup};
pub use error::{Error, OpenError};
pub use games::{NewGame, RequestKey};
pub use ledger::{Entry, Winner};
pub use players::{Name, Player, PlayerId, Token};
pub use records::Score;
pub use rounds::Stored;

/// A house's database. Clones share their connections.
#[derive(Clone)]
pub struct Store {
    db: db::Db,
}

impl Store {
    /// Opens a house, making it on first use and bringing an older one up to date. One that is
    /// damaged or from a newer version is left untouched.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        let db = db::Db::open(location).await?;
        Ok(Self { db })
    }

    /// Whether the database answers, by the way that writes take.
    pub async fn ping(&self) -> Result<(), Error> {
        self.db
            .statement(sqlx::query("SELECT 1 FROM house"))
            .await
            .map(drop)
    }

    /// Waits for the writes under way, then closes every connection.
    pub async fn close(&self) {
        self.db.close().await;
    }
}

fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system gives random bytes");
    bytes
}

fn sha256_hex(bytes: impl AsRef<[u8]>) -> String {
    hex::encode(<sha2::Sha256 as sha2::Digest>::digest(bytes))
}
