//! `jackpeak backup`: a consistent copy of the SQLite database.

use std::{path::PathBuf, process::ExitCode};

use anyhow::Result;

use crate::{data::Folder, hosting};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The file to write, which must not exist yet
    file: PathBuf,
    #[command(flatten)]
    folder: Folder,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let folder = args.folder.path()?;
    hosting::block_on(async { Ok(jackpeak_store::backup(&folder, &args.file).await?) })?;
    hosting::say(&format!(
        "Wrote {}. To restore it, copy it into an empty data folder as jackpeak.db.",
        args.file.display()
    ));
    Ok(ExitCode::SUCCESS)
}
