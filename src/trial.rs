//! A backup set up as a data folder of its own, to see that it would serve.

use std::path::Path;

use anyhow::{Context, Result, bail};
use jackpeak_app::Audit;
use jackpeak_store::Location;

#[derive(clap::Args)]
pub(crate) struct Trial {
    /// Check the database's pages, but take its games and ledger even if `audit` would fail
    #[arg(long)]
    pub(crate) skip_audit: bool,
}

/// Fails unless the house in `folder`, which is a copy of `original`, passes the audit.
pub(crate) async fn audit(folder: &Path, original: &Path) -> Result<Audit> {
    let audited = async {
        let audit = jackpeak_store::audit(&Location::Folder(folder.to_owned())).await;
        let audit = audit.map_err(|error| error.calling_it(original))?;
        if audit.fault_count > 0 {
            let (name, first) = (original.display(), audit.faults.first());
            let first = first.map(ToString::to_string).unwrap_or_default();
            bail!("{name}: {first} Faults found: {}.", audit.fault_count);
        }
        Ok(audit)
    };
    (audited.await).context("the audit failed (--skip-audit takes the database as it is)")
}
