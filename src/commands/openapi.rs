//! `jackpeak openapi`: prints the document that the page's types are generated from.

use std::{io::Write, process::ExitCode};

pub(crate) fn run() -> anyhow::Result<ExitCode> {
    writeln!(std::io::stdout(), "{}", jackpeak_server::openapi())?;
    Ok(ExitCode::SUCCESS)
}
