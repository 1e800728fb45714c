//! Deal files, as people save and type them.

use jackpeak_rules::{
    Game,
    described::{Slot, Table},
    is_invisible,
};

use crate::{
    DECK, DealFileError, Form, LayoutError, Order, bare,
    block::Block,
    digits, json_lines,
    lines::{Line, Lines},
    one_line, picture, pysol,
    solvitaire::{self, PILES_KEY},
    start::Start,
    words::parts_columns,
};

const MOST_HEADINGS: usize = 10;
/// After this many bad lines in a row, the file is taken to be something else.
const MOST_BAD_IN_A_ROW: usize = 20;
/// Or after this many blank lines and comments in a row: a spreadsheet's every row.
const MOST_SKIPPED_IN_A_ROW: usize = 1 << 20;

/// A part of a deal file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The line where it starts, from 1.
    pub line: u64,
    /// What is there.
    pub found: Found,
}

/// What a part of a deal file is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "nearly all are tables")]
pub enum Found {
    /// A deal or a game in progress, whose cards may not all be known.
    Table(Form, Table),
    /// Something that cannot be read, and its form if that much is clear.
    Refused(Option<Form>, DealFileError),
    /// A header that is so long that it might be a deal in some other notation.
    LongHeader,
}

/// Gives the entries of a file one by one, in constant memory. A whole deal is given without a look
/// at the line after it. An error means that the rest cannot be read, and nothing follows it.
pub struct Reader<B> {
    lines: Lines<B>,
    game: Game,
    order: Order,
    /// The title and header lines, which may come again where files were joined.
    headings: Vec<String>,
    /// Whether a heading has named the `deal` column, so that only deals should follow.
    has_header: bool,
    /// Headings may come at the top, and between deals that each take several lines.
    takes_headings: bool,
    begun: bool,
    bad_in_a_row: usize,
    /// The headings that have come again since the last deal.
    repeats: usize,
    has_stopped: bool,
}

impl<B: Iterator<Item = char>> Iterator for Reader<B> {
    type Item = Result<Entry, LayoutError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_stopped {
            return None;
        }
        let entry = self.entry().transpose();
        self.has_stopped = !matches!(entry, Some(Ok(_)));
        entry
    }
}

impl<B: Iterator<Item = char>> Reader<B> {
    /// Reads this text as tables of this game.
    pub fn new(text: B, game: Game, order: Order) -> Self {
        Self {
            lines: Lines::new(text),
            game,
            order,
            headings: Vec::new(),
            has_header: false,
            takes_headings: true,
            begun: false,
            bad_in_a_row: 0,
            repeats: 0,
            has_stopped: false,
        }
    }

    /// How many bytes have been read.
    pub fn bytes_read(&self) -> u64 {
        self.lines.bytes_read
    }

    /// How many lines have been read.
    pub fn lines_read(&self) -> u64 {
        self.lines.number
    }

    fn entry(&mut self) -> Result<Option<Entry>, LayoutError> {
        if self.bad_in_a_row >= MOST_BAD_IN_A_ROW {
            let most = MOST_BAD_IN_A_ROW;
            return Err(LayoutError::TooManyBadLines { most });
        }
        for _ in 0..=MOST_SKIPPED_IN_A_ROW {
            let Some(line) = self.lines.next()? else {
                return self.begun.then_some(None).ok_or(LayoutError::NoDeals);
            };
            let number = line.number;
            if let Some(found) = self.read(line)? {
                self.count(&found);
                let line = number;
                return Ok(Some(Entry { line, found }));
            }
        }
        let most = MOST_SKIPPED_IN_A_ROW;
        Err(LayoutError::TooManyEmptyLines { most })
    }

    fn count(&mut self, found: &Found) {
        let form = match found {
            Found::LongHeader => return,
            Found::Table(form, _) => {
                (self.bad_in_a_row, self.repeats) = (0, 0);
                Some(*form)
            }
            Found::Refused(form, _) => {
                self.bad_in_a_row += 1;
                *form
            }
        };
        self.begun = true;
        self.takes_headings = matches!(form, Some(Form::Solvitaire | Form::Pysol | Form::Picture));
        if self.takes_headings && !self.has_header {
            self.headings.clear();
        }
    }

    fn read(&mut self, line: Line) -> Result<Option<Found>, LayoutError> {
        let (game, text) = (self.game, &line.text);
        Ok(Some(match Start::of(text) {
            Start::Nothing => return Ok(None),
            Start::Prose => return self.prose(text.trim_start_matches(is_invisible)),
            Start::Whole => match pysol::joined(text) {
                Some(rows) => self.in_form(Form::Pysol, || pysol::read_joined(game, &rows)),
                None => self.bare(one_line::whole(text)),
            },
            Start::Table => self.in_form(Form::Table, || {
                let table = text.split_once('#').map_or(&**text, |(table, _)| table);
                Ok(Table::read(game, table)?)
            }),
            Start::Digits(first) => {
                let digits = digits::gather(first, &mut self.lines)?;
                self.in_form(Form::Digits, || digits::read(game, &digits))
            }
            Start::Json(first_key) => {
                let number = line.number;
                match json_lines::gather(line, first_key, &mut self.lines)? {
                    json if !json.contains(PILES_KEY) => unknown_form(),
                    json => {
                        self.in_form(Form::Solvitaire, || solvitaire::read(game, &json, number))
                    }
                }
            }
            Start::Rows => {
                let block = Block::gather(text, &mut self.lines)?;
                return Ok(self.block(text, &block));
            }
        }))
    }

    fn prose(&mut self, text: &str) -> Result<Option<Found>, LayoutError> {
        // A line that comes again and again is no heading.
        if self.repeats < MOST_BAD_IN_A_ROW && self.headings.iter().any(|heading| heading == text) {
            self.repeats += 1;
            return Ok(None);
        }
        let is_long = text.chars().count() >= 2 * DECK;
        if self.has_header || !self.takes_headings {
            return Ok(Some(match is_long {
                true => unknown_form(),
                false => self.bare(one_line::cards(text)),
            }));
        }
        if self.headings.len() == MOST_HEADINGS {
            // All the text that follows gets the one refusal, but its every line counts as bad.
            let block = Block::gather(text, &mut self.lines)?;
            self.bad_in_a_row += block.written().len().saturating_sub(1);
            return Ok(Some(unknown_form()));
        }
        self.headings.push(text.to_owned());
        self.has_header = text
            .split(|sign| sign != ':' && parts_columns(sign))
            .any(|name| name.trim().eq_ignore_ascii_case("deal"));
        Ok(is_long.then_some(Found::LongHeader))
    }

    fn block(&self, first: &str, block: &Block) -> Option<Found> {
        let (game, rows) = (self.game, block.written());
        let is_wrapped = |widths: &[usize]| bare::is_wrapped(game, self.order, widths);
        let is_one_line = block.0[0].label.is_none()
            && !first.contains('<')
            && block.0[1..].iter().all(|row| row.cards.is_empty());
        Some(if rows.is_empty() {
            // An empty waste or foundations may be written under a whole board.
            return None;
        } else if picture::is_one(&rows) {
            self.in_form(Form::Picture, || picture::read(game, &rows))
        } else if pysol::is_one(&block.0) {
            self.in_form(Form::Pysol, || pysol::read(game, &block.0))
        } else if is_one_line {
            self.bare(one_line::cards(first))
        } else {
            self.bare(block.bare_cards(is_wrapped))
        })
    }

    fn bare(&self, cards: Result<Vec<Slot>, DealFileError>) -> Found {
        let form = bare::form(self.game, self.order);
        match cards {
            Ok(cards) => self.in_form(form, || bare::dealt(self.game, form, &cards)),
            Err(fault) => Found::Refused(None, fault),
        }
    }

    fn in_form(&self, form: Form, read: impl FnOnce() -> Result<Table, DealFileError>) -> Found {
        let table = match form.suits(self.game) {
            true => read(),
            false => Err(LayoutError::FormOfOtherGame { form }.into()),
        };
        match table {
            Ok(table) => Found::Table(form, table),
            Err(fault) => Found::Refused(Some(form), fault),
        }
    }
}

fn unknown_form() -> Found {
    Found::Refused(None, LayoutError::UnknownForm.into())
}

/// The one table that a text holds, in any form.
pub fn one_table(text: &str, game: Game, order: Order) -> Result<Table, DealFileError> {
    let mut only = None;
    for entry in Reader::new(text.chars(), game, order) {
        match entry?.found {
            Found::LongHeader => {}
            Found::Refused(_, fault) => return Err(fault),
            Found::Table(..) if only.is_some() => return Err(LayoutError::SeveralDeals.into()),
            Found::Table(_, table) => only = Some(table),
        }
    }
    Ok(only.ok_or(LayoutError::NoDeals)?)
}
