//! Where a JSON object ends, among the lines of a file.

use crate::{
    DECK, LayoutError,
    lines::{Line, Lines, MOST_LINES_OF_A_DEAL},
    solvitaire::{QUOTES, first_key, has_piles},
    start::Start,
    words::words,
};

/// The object that this line is in, from its first key to its end, with its lines as they were.
/// Whatever follows it on its last line is put back, and may be another.
pub(crate) fn gather(
    mut line: Line,
    first_key: usize,
    lines: &mut Lines<impl Iterator<Item = char>>,
) -> Result<String, LayoutError> {
    line.text.drain(..first_key);
    let (mut json, mut depth) = (String::from("{"), 1_usize);
    for _ in 0..MOST_LINES_OF_A_DEAL {
        let end = line.text.bytes().position(|byte| {
            depth = depth + usize::from(byte == b'{') - usize::from(byte == b'}');
            depth == 0
        });
        if let Some(end) = end {
            json.extend(line.text.drain(..=end));
            if holds_a_deal(&line.text) {
                lines.put_back(line);
            }
            break;
        }
        if !line.text.trim_start().starts_with('#') {
            json += &line.text;
        }
        json.push('\n');
        match lines.next()? {
            Some(next) if is_another_deal(&next.text, &json) => {
                lines.put_back(next);
                break;
            }
            Some(next) => line = next,
            None => break,
        }
    }
    Ok(json)
}

/// Whether the rest of a line is more than other columns.
fn holds_a_deal(rest: &str) -> bool {
    first_key(rest).is_some() || matches!(Start::of(rest), Start::Whole)
}

/// An object that was cut short must not take the next deal with it.
fn is_another_deal(line: &str, json: &str) -> bool {
    match Start::of(line) {
        Start::Json(_) => has_piles(line) && has_piles(json),
        Start::Nothing | Start::Prose | Start::Commented => false,
        Start::Columns | Start::Hashed(_) => true,
        Start::Whole | Start::Rows | Start::Digits(_) | Start::Table => {
            !line.contains(QUOTES) || words(line).len() >= DECK
        }
    }
}
