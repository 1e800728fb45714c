//! Where the data is, and keeping a second copy of the program out of it.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, bail};
use directories::BaseDirs;
use jackpeak_store::{Files, Location};

#[derive(clap::Args)]
pub(crate) struct Folder {
    /// The data folder [default: the platform's folder for program data]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

impl Folder {
    pub(crate) fn path(&self) -> Result<PathBuf> {
        let platform = || Some(BaseDirs::new()?.data_local_dir().join("jackpeak"));
        let path = self.data.clone().or_else(platform);
        path.context("this user has no home folder: name a data folder with --data")
    }
}

#[derive(clap::Args)]
pub(crate) struct Database {
    #[command(flatten)]
    folder: Folder,
    /// Use PostgreSQL: postgres://user:password@host/database [env: JACKPEAK_DATABASE_URL]
    #[arg(long, value_name = "URL", conflicts_with = "data")]
    database_url: Option<String>,
}

impl Database {
    pub(crate) fn location(&self) -> Result<Location> {
        // The variable keeps a password out of the list of processes. A flag overrides it.
        let variable = std::env::var("JACKPEAK_DATABASE_URL").ok();
        let variable = variable.filter(|url| !url.is_empty() && self.folder.data.is_none());
        match self.database_url.clone().or(variable) {
            Some(url) => Ok(trusting_only_its_roots(Location::Postgres(url))),
            None => self.folder.path().map(Location::Folder),
        }
    }
}

/// The driver adds `sslrootcert` to the system's authorities, where `psql` trusts it alone. These
/// variables, which say what the system's authorities are, are the only way to tell it otherwise.
fn trusting_only_its_roots(location: Location) -> Location {
    let is_alone = tokio::runtime::Handle::try_current().is_err();
    assert!(
        is_alone,
        "a command finds its database before it starts threads"
    );
    if let Some(file) = location.root_certificates() {
        // SAFETY: no other thread exists yet that could be reading the environment.
        unsafe {
            std::env::set_var("SSL_CERT_FILE", file);
            std::env::remove_var("SSL_CERT_DIR");
        }
    }
    location
}

/// The right to serve from a data folder. The system takes it back however the program ends.
pub(crate) struct Claim {
    _lock: File,
    address_file: PathBuf,
}

pub(crate) enum Claimed {
    Ours(Claim),
    /// Another copy has the folder, and answers at this address.
    Theirs(String),
}

impl Claim {
    pub(crate) fn take(folder: &Path) -> Result<Claimed> {
        let unusable = || format!("cannot use {} as the data folder", folder.display());
        fs::create_dir_all(folder).with_context(unusable)?;
        let lock = File::create(folder.join(Files::LOCK)).with_context(unusable)?;
        let address_file = folder.join("jackpeak.address");
        // The other copy may be just starting, or just stopping.
        for _ in 0..100 {
            match lock.try_lock() {
                Ok(()) => {
                    let claim = Self {
                        _lock: lock,
                        address_file,
                    };
                    claim.withdraw();
                    return Ok(Claimed::Ours(claim));
                }
                Err(TryLockError::Error(error)) => return Err(error).with_context(unusable),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(100)),
            }
            if let Ok(address) = fs::read_to_string(&address_file)
                && let Some(address) = address.strip_suffix('\n')
            {
                return Ok(Claimed::Theirs(address.to_owned()));
            }
        }
        bail!("another Jackpeak is using {}", folder.display())
    }

    /// Leaves word for a second copy. A full disk may prevent it, and must not prevent play.
    pub(crate) fn announce(&self, address: &str) {
        fs::write(&self.address_file, format!("{address}\n")).ok();
    }

    pub(crate) fn withdraw(&self) {
        fs::remove_file(&self.address_file).ok();
    }
}
