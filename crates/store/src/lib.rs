//! The app's storage, and players' accounts, on SQLite or PostgreSQL.
//!
//! Both databases run the same SQL, and neither knows a rule. A write returns only once it is on
//! disk. This crate is a part of the `jackpeak` program, not a library for others.

mod accounts;
mod audit;
mod db;
mod error;
mod front_door;
mod seeds;
mod sessions;
mod storage;
mod tables;

use std::{
    path::Path,
    sync::{Arc, atomic::AtomicBool},
};

pub use accounts::{Look, Member, Name, Naming};
pub use audit::audit;
pub use db::{Files, Location, backup, unpack_backup};
pub use error::{Error, OpenError};
pub use front_door::FrontDoor;
pub use sessions::{LinkMaker, Token};

/// A house's database. Clones share their connections.
#[derive(Clone)]
pub struct Store {
    db: db::Db,
    seeds_are_due: Arc<AtomicBool>,
}

impl Store {
    /// Opens a house, making it on first use and bringing an older one up to date. One that is
    /// damaged or from a newer version is left untouched.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        db::Db::open(location).await.map(Self::on)
    }

    /// A data folder as it is at this moment, for reading only. Nothing in it is changed, whatever
    /// its format, and its disk may be full or read-only.
    pub async fn snapshot(folder: &Path) -> Result<Self, OpenError> {
        db::Db::snapshot(folder).await.map(Self::on)
    }

    fn on(db: db::Db) -> Self {
        let seeds_are_due = Arc::default();
        Self { db, seeds_are_due }
    }

    /// Opens a house that servers may be using, so it is neither made nor brought up to date.
    pub async fn open_existing(location: &Location) -> Result<Self, OpenError> {
        (location.expect_latest().await).map_err(|cause| location.unusable(cause))?;
        Self::open(location).await
    }

    /// Succeeds only if a write does, and the ledger could take its next line.
    pub async fn check_health(&self) -> Result<(), Error> {
        self.db.check_health().await
    }

    /// Overwrites what deleted players have left in SQLite's files. An audit or a backup that is
    /// under way holds it up. False if it failed, or is still waiting after `patience`.
    pub async fn scrub(&self, patience: std::time::Duration) -> bool {
        self.db.scrub(patience).await
    }

    /// Waits for the writes under way, then closes every connection.
    pub async fn close(&self) {
        self.db.close().await;
    }
}
