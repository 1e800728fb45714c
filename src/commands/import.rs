//! `jackpeak import`: puts a save file in the place of the player on this machine.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result, bail, ensure};
use jackpeak_app::{Company, RequestError, Save, SaveSummary, Storage};
use jackpeak_store::{Files, Location, Store};

use super::export::{contents, holdings};
use crate::{
    data::{Claim, Claimed, Folder},
    encoding::Encoding,
    hosting, terminal,
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The save file
    file: PathBuf,
    #[command(flatten)]
    folder: Folder,
    /// Replace the games that are here without asking
    #[arg(long)]
    yes: bool,
    #[command(flatten)]
    encoding: Encoding,
}

/// It is read more than once, so its text goes into a temporary file that has no name.
fn read(path: &Path, encoding: Encoding) -> Result<(Save, SaveSummary)> {
    let (file, most) = (File::open(path)?, Save::MOST_BYTES as u64);
    ensure!(file.metadata()?.len() <= most, Save::TOO_LARGE);
    let mut text = tempfile::tempfile().context("cannot make a temporary file")?;
    io::copy(&mut encoding.decode(file).take(most + 1), &mut text)?;
    let summary = Save::new(text.try_clone()?).check()?;
    Ok((Save::new(text), summary))
}

/// Refuses unless what is in the folder may be replaced. It changes nothing.
async fn check_replaceable(folder: &Path, save: SaveSummary, yes: bool) -> Result<()> {
    let house = jackpeak_server::house(Store::snapshot(folder).await?, Company::Alone);
    let local = house.find_local_player().await?;
    let others = house.storage().headcount().await? - u64::from(local.is_some());
    ensure!(others == 0, RequestError::SharedHouse);
    if let Some(player) = local.filter(|_| !yes)
        && let Some(here) = house.storage().member(player).await?
        && here.games > 0
    {
        let here = holdings(here.games as usize, here.balance);
        let there = holdings(save.games, save.balance);
        let question = format!("Replace the {here} that are here with the file's {there}?");
        terminal::confirm(
            &question,
            "nothing was changed (--yes replaces without asking)",
        )?;
    }
    Ok(())
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let read = read(&args.file, args.encoding);
    let (save, summary) = read.with_context(|| args.file.display().to_string())?;
    let folder = args.folder.path()?;
    let _claim = match Claim::take(&folder)? {
        Claimed::Ours(claim) => claim,
        Claimed::Theirs(url) => {
            bail!(
                "Jackpeak is running on this data: stop it, or load the file in Settings at {url}"
            )
        }
    };
    hosting::block_on(async {
        if Files::in_folder(&folder).hold_data() {
            check_replaceable(&folder, summary, args.yes).await?;
        }
        let store = Store::open(&Location::Folder(folder)).await?;
        let house = jackpeak_server::house(store, Company::Alone);
        let loaded = async { house.load(house.local_player().await?, save).await }.await;
        house.storage().close().await;
        Ok(loaded?)
    })?;
    terminal::print(format_args!("Loaded {}", contents(summary)))?;
    Ok(ExitCode::SUCCESS)
}
