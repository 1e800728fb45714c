//! Clears unfinished files away when a command is stopped, since a signal runs no destructor.

use std::{
    fs, io,
    path::{Path, PathBuf},
    thread,
};

use parking_lot::Mutex;
use tempfile::TempDir;

use crate::signals;

static SCRATCH_FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Makes a folder inside `parent` that is removed even if the program is asked to stop.
pub(crate) fn scratch_folder(parent: &Path) -> io::Result<TempDir> {
    let mut folders = SCRATCH_FOLDERS.lock();
    if folders.is_empty() {
        watch()?;
    }
    let mut builder = tempfile::Builder::new();
    let folder = (builder.prefix("jackpeak-").suffix(".partial")).tempdir_in(parent)?;
    folders.push(folder.path().to_owned());
    Ok(folder)
}

/// Once there is a scratch folder, a request to stop waits for `work` to end.
pub(crate) fn held_off<T>(work: impl FnOnce() -> T) -> T {
    let _held = SCRATCH_FOLDERS.lock();
    work()
}

/// The watcher has a thread of its own, as the command's may be deep in a long write.
fn watch() -> io::Result<()> {
    let runtime = (tokio::runtime::Builder::new_current_thread().enable_io()).build()?;
    let stop = {
        let _inside = runtime.enter();
        signals::interruption()?
    };
    let watcher = thread::Builder::new().spawn(move || {
        let signal = runtime.block_on(stop);
        let folders = SCRATCH_FOLDERS.lock();
        for folder in folders.iter() {
            // The command is still at work, and may add a file just as the folder empties.
            (0..10).find(|_| fs::remove_dir_all(folder).is_ok());
        }
        signals::end_by(signal)
    });
    watcher.map(drop)
}
