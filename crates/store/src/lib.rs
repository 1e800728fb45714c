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

use tokio::{sync::Mutex, time::Instant};

pub use accounts::{Look, Member, Name, Naming};
pub use audit::{audit, audit_backup};
pub use db::{Files, Location, backup, unpack_backup};
pub use error::{Error, OpenError};
pub use front_door::FrontDoor;
pub use sessions::{Link, LinkMaker, Token};

/// A house's database. Clones share their connections.
#[derive(Clone)]
pub struct Store {
    db: db::Db,
    seeds_are_due: Arc<AtomicBool>,
    last_check: Arc<Mutex<Option<HealthCheck>>>,
}

/// When a check ended, and what it found.
type HealthCheck = (Instant, Result<(), Error>);

impl Store {
    /// Opens a house, making it on first use and bringing an older one up to date. One that is
    /// damaged or from a newer version is left untouched.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        Self::on(location, db::Db::open(location).await)
    }

    /// A data folder as it is at this moment, for reading only. Nothing in it is changed, whatever
    /// its format, and its disk may be full or read-only.
    pub async fn snapshot(folder: &Path) -> Result<Self, OpenError> {
        Self::on(
            &Location::Folder(folder.into()),
            db::Db::snapshot(folder).await,
        )
    }

    fn on(location: &Location, db: Result<db::Db, error::Unusable>) -> Result<Self, OpenError> {
        Ok(Self {
            db: db.map_err(|cause| OpenError::new(location, cause))?,
            seeds_are_due: Arc::default(),
            last_check: Arc::default(),
        })
    }

    /// Opens a house that servers may be using, so it is neither made nor brought up to date.
    pub async fn open_existing(location: &Location) -> Result<Self, OpenError> {
        (location.expect_latest().await).map_err(|cause| OpenError::new(location, cause))?;
        Self::open(location).await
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
