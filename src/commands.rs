//! A file for each command.

pub(crate) mod audit;
pub(crate) mod backup;
pub(crate) mod deal;
pub(crate) mod export;
pub(crate) mod import;
pub(crate) mod openapi;
pub(crate) mod play;
pub(crate) mod players;
pub(crate) mod serve;
pub(crate) mod simulate;
pub(crate) mod solve;
pub(crate) mod verify;

use std::{io::Write, process::ExitCode};

/// Prints a check's report. Its verdict stands even if nobody reads to the end.
fn report(text: &str, passed: bool) -> ExitCode {
    std::io::stdout().write_all(text.as_bytes()).ok();
    match passed {
        true => ExitCode::SUCCESS,
        false => ExitCode::FAILURE,
    }
}
