//! `jackpeak backup`: a consistent and checked copy of the SQLite database.

use std::{path::PathBuf, process::ExitCode};

use anyhow::{Context, Result, bail};
use jackpeak_store::{Files, Location};

use crate::{
    data::Database,
    hosting, terminal,
    trial::{self, Trial},
    whole_file::WholeFile,
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The file to write, which must not exist yet
    file: PathBuf,
    #[command(flatten)]
    database: Database,
    #[command(flatten)]
    trial: Trial,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let folder = match args.database.location()? {
        Location::Folder(folder) => folder,
        postgres => bail!("{postgres}: back PostgreSQL up with its own pg_dump"),
    };
    let copy = WholeFile::create(&args.file)?;
    let written = hosting::block_on(async {
        jackpeak_store::backup(&folder, copy.path(), &args.file).await?;
        if !args.trial.skip_audit {
            let audit = jackpeak_store::audit_backup(copy.path()).await;
            trial::passed(audit, &Files::in_folder(&folder).database)?;
        }
        Ok(())
    });
    written.context("no backup was written")?;
    copy.keep()?;
    terminal::print(format_args!(
        "Wrote {}. `jackpeak restore` puts it back.",
        args.file.display()
    ))?;
    Ok(ExitCode::SUCCESS)
}
