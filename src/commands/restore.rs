//! `jackpeak restore`: puts a backup in the place of a data folder's database.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result, bail};
use jackpeak_app::Audit;
use jackpeak_store::{Files, Location, OpenError};

use crate::{
    data::{Claim, Claimed, Database},
    hosting, interruption,
    terminal::{self, confirm, counted},
    trial::{self, Trial},
    whole_file::sync_folder,
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file that `backup` wrote
    file: PathBuf,
    #[command(flatten)]
    database: Database,
    /// Replace the games that are here without asking
    #[arg(long)]
    yes: bool,
    #[command(flatten)]
    trial: Trial,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let folder = match args.database.location()? {
        Location::Folder(folder) => folder,
        postgres => bail!("{postgres}: restore PostgreSQL with its own pg_restore"),
    };
    let name = args.file.display();
    args.file.metadata().with_context(|| name.to_string())?;
    let _claim = match Claim::take(&folder)? {
        Claimed::Ours(claim) => claim,
        Claimed::Theirs(url) => bail!("Jackpeak is running on this data, at {url}: stop it first"),
    };
    let old = Files::in_folder(&folder);
    let unwritable = || format!("cannot write in {}", folder.display());
    let scratch = interruption::scratch_folder(home(&old)).with_context(unwritable)?;

    let checked = hosting::block_on(async {
        jackpeak_store::unpack_backup(&args.file, scratch.path()).await?;
        let restored = match args.trial.skip_audit {
            true => name.to_string(),
            false => holdings(&trial::passed(audit(scratch.path()).await, &args.file)?),
        };
        if !args.yes && old.hold_data() {
            ask(&folder, &restored).await?;
        }
        Ok(restored)
    });
    let restored = checked.context("nothing was changed")?;

    let kept = old.hold_data().then(|| keep(&old)).transpose();
    let kept = kept.context("nothing was changed, as the present data could not be kept")?;
    let new = Files::in_folder(scratch.path());
    interruption::held_off(|| replace(&old, &new)).with_context(unwritable)?;
    terminal::print(format_args!("Restored {restored}."))?;
    if let Some(kept) = kept {
        terminal::print(format_args!("What was here is kept in {}", kept.display()))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// The folder that really holds a database, which a link may lead to.
fn home(files: &Files) -> &Path {
    files.database.parent().expect("a file has a folder")
}

async fn audit(folder: &Path) -> Result<Audit, OpenError> {
    jackpeak_store::audit(&Location::Folder(folder.to_owned())).await
}

fn holdings(audit: &Audit) -> String {
    let games = counted(audit.games, "game");
    format!("{games} of {}", counted(audit.players, "player"))
}

async fn ask(folder: &Path, restored: &str) -> Result<()> {
    let here = match audit(folder).await {
        Ok(audit) if audit.games == 0 && audit.players <= 1 && audit.fault_count == 0 => {
            return Ok(());
        }
        Ok(audit) => holdings(&audit),
        Err(_) => "database".to_owned(),
    };
    let question = format!(
        "Replace the {here} in {} with {restored}?",
        folder.display()
    );
    confirm(&question, "--yes replaces without asking")
}

/// Copies a database and its log into a new folder beside them, which is a data folder too.
fn keep(old: &Files) -> io::Result<PathBuf> {
    let scratch = interruption::scratch_folder(home(old))?;
    old.copy_to(&Files::in_folder(scratch.path()))?;
    sync_folder(scratch.path())?;
    let today = jiff::Timestamp::now().strftime("%F").to_string();
    let mut names = (1..).map(|number| home(old).join(format!("replaced-{today}-{number}")));
    let name = names.find(|name| !name.exists()).expect("names never end");
    interruption::held_off(|| fs::rename(scratch.path(), &name))?;
    sync_folder(home(old))?;
    Ok(name)
}

/// One renaming makes the change, so a crash leaves the old house or the new. The old log can go
/// afterwards, since Jackpeak never applies a log to a backup.
fn replace(old: &Files, new: &Files) -> io::Result<()> {
    // Under `sudo`, the server's own user must still be able to open it.
    #[cfg(unix)]
    if let Ok(was) = old.database.metadata().or_else(|_| home(old).metadata()) {
        use std::os::unix::fs::{MetadataExt, chown};
        chown(&new.database, Some(was.uid()), Some(was.gid())).ok();
    }
    remove(&old.journal)?;
    fs::rename(&new.database, &old.database)?;
    sync_folder(home(old))?;
    remove(&old.log)?;
    remove(&old.index)
}

fn remove(file: &Path) -> io::Result<()> {
    match fs::remove_file(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}
