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
        let kill = format!("kill -{signal} {}", self.child.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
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
