//! A real PostgreSQL in a temporary folder, reached by its socket there.

use std::{
    fs,
    os::unix::{fs::MetadataExt, process::CommandExt},
    path::{Path, PathBuf},
    process::Command,
    sync::{Arc, Mutex, Weak},
};

pub(crate) const NOBODY: u32 = 65534;

pub(crate) struct Cluster(tempfile::TempDir);

/// Debian keeps the server's programs off the PATH.
fn program(name: &str) -> PathBuf {
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten();
    let debian = versions.map(|version| version.unwrap().path().join("bin").join(name));
    (debian.filter(|path| path.exists()).max()).unwrap_or_else(|| name.into())
}

impl Cluster {
    pub(crate) fn start() -> Arc<Self> {
        let cluster = Self(tempfile::tempdir().unwrap());
        if cluster.0.path().metadata().unwrap().uid() == 0 {
            std::os::unix::fs::chown(cluster.0.path(), Some(NOBODY), Some(NOBODY)).unwrap();
        }
        cluster.run(
            "initdb",
            &[
                "-U",
                "jackpeak",
                "-A",
                "trust",
                "-E",
                "UTF8",
                "--no-locale",
                "-N",
            ],
        );
        cluster.control("start");
        Arc::new(cluster)
    }

    /// One cluster for all the tests that are running, stopped with the last of them.
    pub(crate) fn shared() -> Arc<Self> {
        static SHARED: Mutex<Weak<Cluster>> = Mutex::new(Weak::new());
        let mut shared = SHARED.lock().unwrap();
        let cluster = shared.upgrade().unwrap_or_else(Self::start);
        *shared = Arc::downgrade(&cluster);
        cluster
    }

    /// Holds its socket, its log and `data`.
    pub(crate) fn folder(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn url(&self, database: &str) -> String {
        format!(
            "postgres://jackpeak@localhost/{database}?host={}",
            self.0.path().display()
        )
    }

    /// `start`, `stop` or `restart`. Stopping is a crash: the next start has to recover.
    pub(crate) fn control(&self, verb: &str) {
        self.control_with(verb, "");
    }

    pub(crate) fn control_with(&self, verb: &str, settings: &str) {
        let options = format!(
            "-c listen_addresses= -c max_connections=200 -k {} {settings}",
            self.0.path().display()
        );
        self.run(
            "pg_ctl",
            &[verb, "-w", "-m", "immediate", "-l", "log", "-o", &options],
        );
    }

    fn command(&self, name: &str) -> Command {
        let mut command = Command::new(program(name));
        command.current_dir(self.0.path()).args(["-D", "data"]);
        // PostgreSQL refuses to run as root.
        if self.0.path().metadata().unwrap().uid() == NOBODY {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }

    fn run(&self, name: &str, arguments: &[&str]) {
        let ran = self.command(name).args(arguments).output();
        let ran =
            ran.unwrap_or_else(|why| panic!("{name}: {why}; scripts/test installs PostgreSQL"));
        let log = fs::read_to_string(self.0.path().join("log")).unwrap_or_default();
        assert!(ran.status.success(), "{name}: {ran:?}\n{log}");
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        let stop = ["stop", "-m", "immediate"];
        self.command("pg_ctl").args(stop).output().ok();
    }
}
