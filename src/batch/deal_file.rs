//! A deal file's entries, as work for a batch.

use std::{
    io::{self, BufReader, Read},
    iter,
    sync::mpsc,
};

use anyhow::Result;
use jackpeak_forms::{Entry, Found, Order, Reader};
use jackpeak_rules::Rules;

use super::input::{Content, Item, Origin};

/// Each deal or bad line. An error means that the rest cannot be read, and nothing follows it.
pub(super) fn items(
    utf8: impl Read,
    rules: Rules,
    order: Order,
) -> impl Iterator<Item = Result<Item>> {
    // The reader takes a failed read for the end of the file, so the failure goes round it.
    let (failed, failure) = mpsc::channel::<io::Error>();
    let bytes = BufReader::new(utf8).bytes();
    let bytes = bytes.map_while(move |byte| byte.map_err(|error| failed.send(error)).ok());
    let mut reader = Some(Reader::new(bytes, rules, order));
    iter::from_fn(move || {
        let entry = reader.as_mut()?.next();
        let progress = reader.as_ref()?.bytes_read();
        if let Ok(error) = failure.try_recv() {
            reader = None;
            return Some(Err(error.into()));
        }
        Some(
            entry?
                .map(|entry| item(entry, progress))
                .map_err(Into::into),
        )
    })
}

fn item(Entry { line, found }: Entry, progress: u64) -> Item {
    let content = match found {
        Found::Table(form, table) => match table.position() {
            Ok(position) => Content::Position(Some(form), Box::new(position)),
            Err(_) => Content::Bad(format!(
                "{} cards are unknown, and this command needs them all; \
                 for advice on such a table, paste it into the Practice page",
                table.unknown()
            )),
        },
        Found::Refused(_, fault) => Content::Bad(fault.to_string()),
        Found::LongHeader => Content::Note("no cards, so taken as a header"),
    };
    Item {
        origin: Origin::Line(line),
        content,
        progress,
    }
}
