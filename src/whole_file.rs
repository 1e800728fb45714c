//! A new file that appears whole and on the disk, or not at all.

use std::{
    fs::{self, File},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use tempfile::{NamedTempFile, TempDir, TempPath};

use crate::interruption;

/// A file being written, which only its owner can read. Until [`keep`](Self::keep) it is a draft,
/// which an error, Ctrl-C or a request to stop removes.
pub(crate) struct WholeFile {
    file: File,
    draft: TempPath,
    /// The draft has a folder to itself, so that a journal which SQLite puts beside it goes too.
    scratch: TempDir,
    name: PathBuf,
}

impl WholeFile {
    /// Refuses a name that is taken. Starts a thread, so find the database's location first.
    pub(crate) fn create(name: &Path) -> Result<Self> {
        ensure!(
            !is_taken(name),
            "{} exists, and Jackpeak never writes over a file",
            name.display()
        );
        Self::begin(name).with_context(|| format!("cannot write {}", name.display()))
    }

    fn begin(name: &Path) -> io::Result<Self> {
        let scratch = interruption::scratch_folder(folder_of(name))?;
        let draft = interruption::held_off(|| NamedTempFile::new_in(&scratch));
        let (file, draft) = draft?.into_parts();
        Ok(Self {
            file,
            draft,
            scratch,
            name: name.to_owned(),
        })
    }

    /// The draft, open for writing, seeking and reading back.
    pub(crate) fn file(&self) -> &File {
        &self.file
    }

    /// Where the draft is, for a writer that opens files itself.
    pub(crate) fn path(&self) -> &Path {
        &self.draft
    }

    /// Gives the draft its name, unless another file has taken that name meanwhile.
    pub(crate) fn keep(self) -> Result<()> {
        let failed = format!("cannot write {}", self.name.display());
        self.finish().context(failed)
    }

    fn finish(self) -> io::Result<()> {
        self.file.sync_all()?;
        drop(self.file);
        interruption::held_off(|| {
            match self.draft.persist_noclobber(&self.name) {
                // Some memory sticks and network drives have only the plain kind of renaming.
                Err(refused) if !is_taken(&self.name) => refused.path.persist(&self.name)?,
                named => named?,
            }
            drop(self.scratch);
            sync_folder(folder_of(&self.name)).inspect_err(|_| drop(fs::remove_file(&self.name)))
        })
    }
}

/// A link that leads nowhere takes its name too.
fn is_taken(name: &Path) -> bool {
    name.symlink_metadata().is_ok()
}

fn folder_of(name: &Path) -> &Path {
    let parent = name.parent().filter(|it| !it.as_os_str().is_empty());
    parent.unwrap_or(Path::new("."))
}

/// Makes a folder's names outlast a power cut. Windows, some file systems, and a folder that may
/// be written but not read give no way to ask for that.
pub(crate) fn sync_folder(folder: &Path) -> io::Result<()> {
    use ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    match File::open(folder).and_then(|folder| folder.sync_all()) {
        Err(error) if matches!(error.kind(), InvalidInput | PermissionDenied | Unsupported) => {
            Ok(())
        }
        synced => synced,
    }
}
