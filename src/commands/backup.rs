//! `jackpeak backup`: a consistent copy of the SQLite database.

use std::{path::PathBuf, process::ExitCode};

use anyhow::{Result, bail};
use jackpeak_store::Location;

use crate::{data::Database, hosting};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The file to write, which must not exist yet
    file: PathBuf,
    #[command(flatten)]
    database: Database,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let folder = match args.database.location()? {
        Location::Folder(folder) => folder,
        postgres => bail!("{postgres}: back PostgreSQL up with its own pg_dump"),
    };
    hosting::block_on(async { Ok(jackpeak_store::backup(&folder, &args.file).await?) })?;
    hosting::say(&format!(
        "Wrote {}. To restore it, copy it into an empty data folder as jackpeak.db.",
        args.file.display()
    ));
    Ok(ExitCode::SUCCESS)
}
