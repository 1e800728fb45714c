//! Asks before something is replaced or removed.

use std::io;

use anyhow::Result;

/// Anything but a yes, such as the end of the input, is a no.
pub(crate) fn agrees(question: &str) -> Result<bool> {
    eprint!("{question} [y/N] ");
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    Ok(matches!(answer.trim().to_lowercase().as_str(), "y" | "yes"))
}
