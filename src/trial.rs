//! The audit of a backup, to see that it would serve.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use jackpeak_app::Audit;
use jackpeak_store::OpenError;

#[derive(clap::Args)]
pub(crate) struct Trial {
    /// Check the database's pages, but take its games and ledger even if `audit` would fail
    #[arg(long)]
    pub(crate) skip_audit: bool,
}

/// Fails unless a copy of `original` passed its audit.
pub(crate) fn passed(audit: Result<Audit, OpenError>, original: &Path) -> Result<Audit> {
    let passed = match audit {
        Ok(audit) if audit.fault_count == 0 => Ok(audit),
        Ok(audit) => {
            let (name, first, count) = (original.display(), &audit.faults[0], audit.fault_count);
            Err(anyhow!("{name}: {first} Faults found: {count}."))
        }
        Err(error) => Err(error.calling_it(original).into()),
    };
    passed.context("the audit failed (--skip-audit takes the database as it is)")
}
