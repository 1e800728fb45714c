//! Clears unfinished files away when a command is stopped, since a signal runs no destructor.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
};

use tempfile::TempDir;

static SCRATCH_FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn scratch_folders() -> MutexGuard<'static, Vec<PathBuf>> {
    (SCRATCH_FOLDERS.lock()).unwrap_or_else(PoisonError::into_inner)
}

/// Makes a folder inside `parent` that is removed even if the program is asked to stop.
pub(crate) fn scratch_folder(parent: &Path) -> io::Result<TempDir> {
    let mut folders = scratch_folders();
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
    let _held = scratch_folders();
    work()
}

/// The watcher has a thread of its own, as the command's may be deep in a long write.
fn watch() -> io::Result<()> {
    let runtime = (tokio::runtime::Builder::new_current_thread().enable_io()).build()?;
    let stop = {
        let _inside = runtime.enter();
        system::stop_request()?
    };
    let watcher = thread::Builder::new().spawn(move || {
        let signal = runtime.block_on(stop);
        let folders = scratch_folders();
        for folder in folders.iter() {
            // The command is still at work, and may add a file just as the folder empties.
            (0..10).find(|_| fs::remove_dir_all(folder).is_ok());
        }
        system::end_by(signal)
    });
    watcher.map(drop)
}

#[cfg(unix)]
mod system {
    use std::{future::poll_fn, io, mem, process, ptr, task::Poll};

    use libc::{SIG_DFL, SIG_IGN, SIGHUP, SIGINT, SIGTERM, SIGXFSZ, c_int};
    use tokio::signal::unix::signal;

    /// As under `nohup`, or in a script's background job.
    fn is_ignored(number: c_int) -> bool {
        // SAFETY: all zeroes is a valid `sigaction`, and with no new action the call only reads.
        unsafe {
            let mut action: libc::sigaction = mem::zeroed();
            libc::sigaction(number, ptr::null(), &mut action);
            action.sa_sigaction == SIG_IGN
        }
    }

    pub(super) fn stop_request() -> io::Result<impl Future<Output = c_int> + use<>> {
        // A write past the limit on file sizes then fails like any other, and kills nothing.
        // SAFETY: ignoring a signal installs no handler.
        unsafe { libc::signal(SIGXFSZ, SIG_IGN) };
        let mut listeners = Vec::new();
        for number in [SIGINT, SIGTERM, SIGHUP] {
            if !is_ignored(number) {
                listeners.push((number, signal(number.into())?));
            }
        }
        Ok(poll_fn(move |context| {
            let heard = listeners.iter_mut().find_map(|(number, listener)| {
                listener.poll_recv(context).is_ready().then_some(*number)
            });
            heard.map_or(Poll::Pending, Poll::Ready)
        }))
    }

    /// A shell stops its script at Ctrl-C only if the command dies of the signal.
    pub(super) fn end_by(number: c_int) {
        // SAFETY: the default action installs no handler, and ends the process.
        unsafe {
            libc::signal(number, SIG_DFL);
            libc::raise(number);
        }
        process::exit(128 + number)
    }
}

#[cfg(windows)]
mod system {
    pub(super) use crate::hosting::stop_signal as stop_request;

    pub(super) fn end_by((): ()) {
        const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;
        std::process::exit(STATUS_CONTROL_C_EXIT.cast_signed())
    }
}
