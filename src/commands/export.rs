//! `jackpeak export`: a save file of the player on this machine.

use std::{fs, io::Write, path::PathBuf, process::ExitCode};

use anyhow::{Context, Result, ensure};
use jackpeak_app::{Company, Save, SaveSummary, Storage};
use jackpeak_store::{Location, Store};

use crate::{
    data::{Claim, Claimed, Folder},
    hosting,
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The file to write, which must not exist yet
    file: PathBuf,
    #[command(flatten)]
    folder: Folder,
}

/// What a save holds, as a phrase.
pub(super) fn holdings(save: &SaveSummary) -> String {
    let SaveSummary { games, balance, .. } = save;
    let plural = if *games == 1 { "" } else { "s" };
    format!("{games} game{plural} and a balance of {balance}")
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let (folder, name) = (args.folder.path()?, args.file.display());
    let nobody = || format!("nobody has played in {} with `play`", folder.display());
    ensure!(folder.join("jackpeak.db").exists(), nobody());
    ensure!(
        !args.file.exists(),
        "{name} exists, and a save never writes over a file"
    );
    let claimed = Claim::take(&folder)?;
    let (text, summary) = hosting::block_on(async {
        let location = Location::Folder(folder.clone());
        // Another copy that is running may be an older one, whose format must stay as it is.
        let store = match &claimed {
            Claimed::Ours(_) => Store::open(&location).await?,
            Claimed::Theirs(_) => Store::open_existing(&location).await?,
        };
        let player = store.house().await?.local_player.with_context(nobody)?;
        let house = jackpeak_server::house(store, Company::Alone);
        let saved = house.save(player).await;
        house.storage().close().await;
        Ok(saved?)
    })?;

    Save::read(&text).context("no file was written, because it could not be loaded again")?;
    let mut file = fs::File::create_new(&args.file).with_context(|| name.to_string())?;
    (file
        .write_all(text.as_bytes())
        .and_then(|()| file.sync_all()))
    .inspect_err(|_| drop(fs::remove_file(&args.file)))
    .with_context(|| name.to_string())?;
    hosting::say(&format!("Wrote {name}: {}.", holdings(&summary)));
    Ok(ExitCode::SUCCESS)
}
