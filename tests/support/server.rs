//! A running copy of the program.

use std::{
    io::{BufRead, BufReader},
    process::{Child, ChildStdout, Command, Stdio},
};

use super::Client;

pub(crate) struct Server {
    child: Child,
    pub(crate) url: String,
    pub(crate) printed: BufReader<ChildStdout>,
    log: tempfile::NamedTempFile,
}

/// Sends a signal such as `STOP` to a process that a test started. False if it has gone.
pub(crate) fn signal(name: &str, process: u32) -> bool {
    let kill = format!("kill -{name} {process}");
    let ran = Command::new("sh").args(["-c", &kill]).output();
    ran.unwrap().status.success()
}

/// The most memory that a process has held. `None` if it has gone, or this is not Linux.
pub(crate) fn peak_megabytes(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let mut words = status.split_whitespace().skip_while(|&it| it != "VmHWM:");
    Some(words.nth(1)?.parse::<f64>().ok()? * 1024.0 / 1e6)
}

impl Server {
    /// Returns once the program has printed its address.
    pub(crate) fn start(command: &mut Command) -> Self {
        let log = tempfile::NamedTempFile::new().unwrap();
        command.stdout(Stdio::piped()).stderr(log.reopen().unwrap());
        let mut child = command.spawn().unwrap();
        let mut server = Self {
            printed: BufReader::new(child.stdout.take().unwrap()),
            url: String::new(),
            child,
            log,
        };
        let line = server.next_line();
        let url = line
            .split_whitespace()
            .find(|word| word.starts_with("http://"));
        server.url = url
            .unwrap_or_else(|| panic!("{line}{}", server.log()))
            .to_owned();
        server
    }

    pub(crate) fn next_line(&mut self) -> String {
        let mut line = String::new();
        self.printed.read_line(&mut line).unwrap();
        line
    }

    pub(crate) fn log(&self) -> String {
        std::fs::read_to_string(self.log.path()).unwrap()
    }

    pub(crate) fn id(&self) -> u32 {
        self.child.id()
    }

    pub(crate) fn address(&self) -> &str {
        self.url.trim_start_matches("http://")
    }

    /// Someone with no cookie: under `play`, the player.
    pub(crate) fn visitor(&self) -> Client {
        Client::new(&self.url)
    }

    pub(crate) async fn guest(&self) -> Client {
        let visitor = self.visitor();
        let joined = visitor.post("/players", serde_json::json!({})).await;
        visitor.with_cookie_of(&joined)
    }

    /// Sends a signal such as `INT`, and returns the exit status.
    pub(crate) fn stop(&mut self, signal: &str) -> Option<i32> {
        assert!(self::signal(signal, self.id()));
        self.child.wait().unwrap().code()
    }

    pub(crate) fn kill(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}
