//! Asks before something is replaced or removed.

use std::io::{self, Write};

use anyhow::Result;

use crate::terminal;

/// Anything but a yes, such as the end of the input, is a no.
pub(crate) fn agrees(question: &str) -> Result<bool> {
    write!(io::stderr(), "{} [y/N] ", terminal::inert(question)).ok();
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    Ok(matches!(answer.trim().to_lowercase().as_str(), "y" | "yes"))
}
