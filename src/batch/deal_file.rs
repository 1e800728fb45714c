//! A deal file's entries, as work for a batch.

use std::{
    io::{self, BufRead, BufReader, Read},
    iter,
    sync::mpsc,
};

use anyhow::Result;
use jackpeak_forms::{Entry, Found, Order, Reader};
use jackpeak_rules::{Game, Position, described::Table};

use super::{
    item::{Content, Item, Origin},
    rules::Rules,
};

/// Each deal or bad line. An error means that the rest cannot be read, and nothing follows it.
pub(super) fn items(
    utf8: impl Read,
    game: Game,
    order: Order,
) -> impl Iterator<Item = Result<Item>> {
    // The reader takes a failed read for the end of the file, so the failure goes round it.
    let (failed, failure) = mpsc::channel::<io::Error>();
    let text = characters(BufReader::new(utf8));
    let text = text.map_while(move |sign| sign.map_err(|error| failed.send(error)).ok());
    // The pass limit comes later, so that a table which is past it can be refused as such.
    let mut reader = Some(Reader::new(text, Rules::from(game).game, order));
    iter::from_fn(move || {
        let entry = reader.as_mut()?.next();
        let progress = reader.as_ref()?.bytes_read();
        if let Ok(error) = failure.try_recv() {
            reader = None;
            return Some(Err(error.into()));
        }
        Some(
            entry?
                .map(|entry| item(entry, game, progress))
                .map_err(Into::into),
        )
    })
}

/// The characters of valid UTF-8, each as soon as it has come.
fn characters(mut utf8: impl BufRead) -> impl Iterator<Item = io::Result<char>> {
    /// No deal is this short, so a NUL before here is not padding at a file's end.
    const START: usize = 100;
    const UNMARKED: &str = "this is not plain text; if it is UTF-16 with no byte-order mark, \
        give --encoding utf-16le or --encoding utf-16be";
    let mut next = move || {
        let mut bytes = [0; 4];
        if utf8.read(&mut bytes[..1])? == 0 {
            return Ok(None);
        }
        let length = bytes[0].leading_ones().clamp(1, 4) as usize;
        utf8.read_exact(&mut bytes[1..length])?;
        let text = str::from_utf8(&bytes[..length]).map_err(io::Error::other)?;
        Ok(text.chars().next())
    };
    let signs = iter::from_fn(move || next().transpose()).enumerate();
    signs.map(|(place, sign)| match sign {
        Ok('\0') if place < START => Err(io::Error::other(UNMARKED)),
        // Between cards, a byte that was not in the encoding is Latin-1's no-break space.
        Ok(char::REPLACEMENT_CHARACTER) => Ok(' '),
        other => other,
    })
}

fn item(Entry { line, found }: Entry, game: Game, progress: u64) -> Item {
    let content = match found {
        Found::Table(form, table) => match position(&table, game) {
            Ok(position) => Content::Position(Some(form), Box::new(position)),
            Err(cause) => Content::Bad(cause),
        },
        Found::Refused(_, fault) => Content::Bad(fault.to_string()),
        Found::Note(note) => Content::Note(note),
    };
    Item {
        origin: Origin::Line(line),
        content,
        progress,
    }
}

/// The position of a table that was read with no pass limit, in a game that may have one.
fn position(table: &Table, game: Game) -> Result<Position, String> {
    let table = table
        .in_game(game)
        .map_err(|_| "the waste has been turned over more often than --passes allows")?;
    table.position().map_err(|_| {
        format!(
            "{} cards are unknown, and this command needs them all; \
             for advice on such a table, paste it into the Practice page",
            table.unknown()
        )
    })
}
