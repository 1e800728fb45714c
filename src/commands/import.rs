//! `jackpeak import`: puts a save file in the place of the player on this machine.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result, bail, ensure};
use jackpeak_app::{Company, Denial, Save, Storage};
use jackpeak_server::House;
use jackpeak_store::{Location, Store};

use super::export::holdings;
use crate::{
    data::{Claim, Claimed, Folder},
    encoding::Encoding,
    hosting,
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

fn read(path: &Path, encoding: Encoding) -> Result<Save> {
    let most = Save::MOST_BYTES;
    let (mut file, mut text) = (File::open(path)?.take(most as u64 + 1), String::new());
    encoding.decode(&mut file).read_to_string(&mut text)?;
    ensure!(file.limit() > 0, Denial::SaveTooLarge { most });
    Ok(Save::read(&text)?)
}

fn agrees(question: &str) -> Result<bool> {
    eprint!("{question} [y/N] ");
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    Ok(matches!(answer.trim().to_lowercase().as_str(), "y" | "yes"))
}

async fn load(house: &House, save: Save, yes: bool) -> Result<()> {
    let local = house.storage().house().await?.local_player;
    let others = house.storage().headcount().await? - u64::from(local.is_some());
    ensure!(others == 0, Denial::SharedHouse);
    let player = house.local_player().await?;
    let (_, here) = house.save(player).await?;
    if here.games > 0 && !yes {
        let (here, there) = (holdings(&here), holdings(&save.summary()));
        let question = format!("Replace the {here} that are here with the file's {there}?");
        ensure!(
            agrees(&question)?,
            "nothing was changed (--yes replaces without asking)"
        );
    }
    Ok(house.load(player, save).await?)
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let save = read(&args.file, args.encoding).with_context(|| args.file.display().to_string())?;
    let (folder, summary) = (args.folder.path()?, save.summary());
    let _claim = match Claim::take(&folder)? {
        Claimed::Ours(claim) => claim,
        Claimed::Theirs(url) => {
            bail!(
                "Jackpeak is running on this data: stop it, or load the file in Settings at {url}"
            )
        }
    };
    hosting::block_on(async {
        let store = Store::open(&Location::Folder(folder)).await?;
        let house = jackpeak_server::house(store, Company::Alone);
        let loaded = load(&house, save, args.yes).await;
        house.storage().close().await;
        loaded
    })?;
    hosting::say(&format!("Loaded {}.", holdings(&summary)));
    Ok(ExitCode::SUCCESS)
}
