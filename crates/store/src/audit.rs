//! The auditor: works everything out again from the deals, the moves and the ledger, and compares
//! it with what is stored.

mod games;
mod ledger;

use std::fmt::Display;

use jackpeak_house::Pence;
use sqlx::{AnyConnection, any::AnyRow};

use crate::{Error, Location, OpenError};

/// What an audit found.
#[derive(Debug, Default)]
pub struct Audit {
    /// The players who have not left.
    pub players: u64,
    /// The games replayed.
    pub games: u64,
    /// The lines of the ledger.
    pub lines: u64,
    /// What the ledger says that all players hold.
    pub held_by_players: Pence,
    /// What the ledger says that the jackpot is.
    pub jackpot: Pence,
    /// The number of faults. None means that the audit passed.
    pub fault_count: u64,
    /// The first faults, in words.
    pub faults: Vec<String>,
}

impl Audit {
    const MOST_FAULTS_KEPT: usize = 50;

    fn fault(&mut self, fault: impl Display) {
        self.fault_count += 1;
        if self.faults.len() < Self::MOST_FAULTS_KEPT {
            self.faults.push(fault.to_string());
        }
    }

    /// A row that cannot be read is a fault, not the end of the audit.
    fn readable<T>(&mut self, read: Result<T, Error>) -> Option<T> {
        read.map_err(|error| self.fault(error)).ok()
    }
}

/// Audits a house as it is at one moment. It changes nothing, and is safe while servers run.
pub async fn audit(location: &Location) -> Result<Audit, OpenError> {
    let snapshot = location.snapshot().await;
    let mut db = snapshot.map_err(|cause| location.unusable(cause))?;
    let mut audit = Audit::default();
    let checked = async {
        ledger::check(&mut db, &mut audit).await?;
        games::check(&mut db, &mut audit).await
    };
    checked.await.map_err(|cause| location.unusable(cause))?;
    Ok(audit)
}

async fn rows(db: &mut AnyConnection, select: &'static str) -> Result<Vec<AnyRow>, Error> {
    Ok(sqlx::query(select).fetch_all(db).await?)
}
