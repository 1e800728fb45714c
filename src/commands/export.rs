//! `jackpeak export`: a save file of the player on this machine.

use std::{io::Write, path::PathBuf, process::ExitCode};

use anyhow::{Context, Result, ensure};
use jackpeak_app::{Company, SaveSummary};
use jackpeak_house::Pence;
use jackpeak_store::{Files, Store};

use crate::{data::Folder, hosting, terminal, whole_file::WholeFile};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The file to write, which must not exist yet
    file: PathBuf,
    #[command(flatten)]
    folder: Folder,
}

/// What a player has, as a phrase.
pub(super) fn holdings(games: usize, balance: Pence) -> String {
    let games = terminal::counted(games as u64, "game");
    format!("{games} and a balance of {balance}")
}

/// What a save holds, as a sentence's end.
pub(super) fn contents(save: SaveSummary) -> String {
    let holdings = holdings(save.games, save.balance);
    match save.set_aside {
        0 => format!("{holdings}."),
        1 => format!("{holdings}. 1 damaged game is set aside."),
        damaged => format!("{holdings}. {damaged} damaged games are set aside."),
    }
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let (folder, name) = (args.folder.path()?, args.file.display());
    let nobody = || format!("nobody has played in {} with `play`", folder.display());
    ensure!(Files::in_folder(&folder).hold_data(), nobody());
    let file = WholeFile::create(&args.file)?;
    let summary = hosting::block_on(async {
        let house = jackpeak_server::house(Store::snapshot(&folder).await?, Company::Alone);
        let player = house.find_local_player().await?.with_context(nobody)?;
        let mut saving = house.save(player).await?;
        while let Some(piece) = house.next_save_piece(&mut saving).await? {
            let written = file.file().write_all(piece.as_bytes());
            written.with_context(|| format!("cannot write {name}"))?;
        }
        Ok(saving.summary())
    })?;
    file.keep()?;
    terminal::print(format_args!("Wrote {name}: {}", contents(summary)))?;
    Ok(ExitCode::SUCCESS)
}
