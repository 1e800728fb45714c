//! `jackpeak backup`: a consistent and checked copy of the SQLite database.

use std::{
    fs,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result, bail};
use jackpeak_store::{Files, Location};

use crate::{
    data::Database,
    hosting, interruption, terminal,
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
        let is_latest = jackpeak_store::backup(&folder, copy.path(), &args.file).await?;
        if !args.trial.skip_audit {
            audit(copy.path(), is_latest, &Files::in_folder(&folder).database).await?;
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

/// The audit reads only today's format, so an older backup is judged by an upgraded copy of it.
async fn audit(draft: &Path, is_latest: bool, original: &Path) -> Result<()> {
    let scratch = interruption::scratch_folder(draft.parent().expect("a draft has a folder"))?;
    let folder = scratch.path();
    if !is_latest || fs::hard_link(draft, Files::in_folder(folder).database).is_err() {
        let unpacked = jackpeak_store::unpack_backup(draft, folder).await;
        unpacked.map_err(|error| error.calling_it(original))?;
    }
    trial::audit(folder, original).await.map(drop)
}
