//! Printing and asking, for commands. Text from a file, a database or a player stays text, and
//! output that cannot be written is an error.

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
};

use anyhow::{Context, Result, ensure};

/// Whether a terminal would obey a character, or break or reorder a line at it.
fn is_command(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One line that a terminal can only show. The escapes are JSON's, so JSON keeps its meaning.
pub(crate) fn inert(line: impl Display) -> String {
    let mut text = String::new();
    for character in line.to_string().chars() {
        match is_command(character) {
            true => text += &format!("\\u{:04x}", u32::from(character)),
            false => text.push(character),
        }
    }
    text
}

/// Prints a line on standard output.
pub(crate) fn print(line: impl Display) -> Result<()> {
    written(writeln!(io::stdout(), "{}", inert(line)))
}

/// Passes on a failure to print, unless the reader, such as `head`, has only had enough: a
/// check's verdict stands even then.
pub(crate) fn written(outcome: io::Result<()>) -> Result<()> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.context("cannot write to standard output"),
    }
}

/// Prints a line on standard error. If that fails, there is nowhere left to say so.
pub(crate) fn complain(line: impl Display) {
    writeln!(io::stderr(), "jackpeak: {}", inert(line)).ok();
}

/// Asks before something is replaced or removed. Anything but a yes, such as the end of the input,
/// is an error with this text.
pub(crate) fn confirm(question: &str, otherwise: &'static str) -> Result<()> {
    write!(io::stderr(), "{} [y/N] ", inert(question)).ok();
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    let answer = answer.trim().to_lowercase();
    ensure!(answer == "y" || answer == "yes", otherwise);
    Ok(())
}

/// "1 game", "2 games".
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
