//! A file for each command.

pub(crate) mod audit;
pub(crate) mod backup;
pub(crate) mod deal;
pub(crate) mod export;
pub(crate) mod import;
pub(crate) mod openapi;
pub(crate) mod play;
pub(crate) mod players;
pub(crate) mod restore;
pub(crate) mod serve;
pub(crate) mod simulate;
pub(crate) mod solve;
pub(crate) mod verify;

use std::process::ExitCode;

/// Prints a check's report, and gives its verdict as the status.
fn report(lines: &[String], passed: bool) -> anyhow::Result<ExitCode> {
    lines.iter().try_for_each(crate::terminal::print)?;
    Ok(match passed {
        true => ExitCode::SUCCESS,
        false => ExitCode::FAILURE,
    })
}
