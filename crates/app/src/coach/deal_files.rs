//! What a deal file holds, for a page or a program that has its text.

use jackpeak_forms::{DealFileError, Form, Found, Order, Reader};
use jackpeak_rules::Game;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Cause, Result, TableView, asked};

const MOST_ENTRIES: usize = 100;

/// The text of a deal file, and the game that it is for.
#[derive(Deserialize, ToSchema)]
pub struct DealFile {
    #[schema(value_type = Game)]
    game: String,
    /// Klondike only: a pass limit, from 1 up.
    passes: Option<u8>,
    text: String,
    /// How 52 bare cards are meant; `piles` if left out.
    order: Option<Order>,
}

/// What a deal file holds.
#[derive(Serialize, ToSchema)]
pub struct Deals {
    /// The first 100, in order. There is at least one.
    entries: Vec<DealEntry>,
    /// Whether the file goes on after them.
    more: bool,
    /// The first 100 things among them that were not acted on, though they are no faults.
    notes: Vec<DealNote>,
}

#[derive(Serialize, ToSchema)]
struct DealNote {
    /// From 1.
    line: u64,
    /// In English.
    detail: String,
    cause: Cause,
}

/// A table, or why that part of the file is refused.
#[derive(Serialize, ToSchema)]
struct DealEntry {
    /// Where it starts, from 1.
    line: u64,
    /// `null` if even that is not clear.
    #[schema(required)]
    form: Option<Form>,
    #[schema(required)]
    table: Option<TableView>,
    #[schema(required)]
    refusal: Option<DealRefusal>,
}

#[derive(Serialize, ToSchema)]
struct DealRefusal {
    /// In English.
    detail: String,
    cause: Cause,
}

impl DealEntry {
    fn refused(line: u64, form: Option<Form>, fault: &DealFileError) -> Self {
        let (detail, cause) = (fault.to_string(), Cause::of(fault));
        Self {
            line,
            form,
            table: None,
            refusal: Some(DealRefusal { detail, cause }),
        }
    }
}

impl DealFile {
    /// The largest request that may carry one.
    pub const MOST_BYTES: usize = crate::MOST_RECEIPT_BYTES;

    /// Reads it as `jackpeak solve` would.
    pub fn read(&self) -> Result<Deals> {
        let game = asked::game(&self.game, self.passes)?;
        let order = self.order.unwrap_or_default();
        // A page that reads Latin-1 as UTF-8 sends this for each no-break space.
        let text = self.text.replace(char::REPLACEMENT_CHARACTER, " ");
        let mut reader = Reader::new(text.chars(), game, order);
        let (mut entries, mut notes) = (Vec::new(), Vec::new());
        while entries.len() <= MOST_ENTRIES
            && let Some(entry) = reader.next()
        {
            entries.push(match entry.map(|entry| (entry.line, entry.found)) {
                Ok((line, Found::Note(note))) => {
                    let (detail, cause) = (note.to_string(), Cause::of(&note));
                    notes.push(DealNote {
                        line,
                        detail,
                        cause,
                    });
                    continue;
                }
                Ok((line, Found::Refused(form, fault))) => DealEntry::refused(line, form, &fault),
                Ok((line, Found::Table(form, table))) => DealEntry {
                    line,
                    form: Some(form),
                    table: Some(TableView::new(&table)),
                    refusal: None,
                },
                Err(unfit) => DealEntry::refused(reader.lines_read().max(1), None, &unfit.into()),
            });
        }
        let more = entries.len() > MOST_ENTRIES;
        entries.truncate(MOST_ENTRIES);
        notes.truncate(MOST_ENTRIES);
        Ok(Deals {
            entries,
            more,
            notes,
        })
    }
}
