//! Deal files, as people save and type them.

use jackpeak_rules::{
    Game, TableKind,
    described::{Slot, Table},
};

use crate::{
    DealFileError, Form, LayoutError, Note, Order, bare,
    block::{Block, FEWEST_CARDS},
    columns::Columns,
    digits, json_lines,
    label::Label,
    lines::{Line, Lines},
    named, numbered, one_line, picture, pysol,
    settings::Settings,
    solvitaire,
    start::Start,
    surroundings::Surroundings,
};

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
    /// Something that is no fault.
    Note(Note),
}

/// Gives the entries of a file one by one, in constant memory. A whole deal is given without a look
/// at the line after it. An error means that the rest cannot be read, and nothing follows it.
pub struct Reader<B> {
    lines: Lines<B>,
    game: Game,
    order: Order,
    around: Surroundings,
    /// An entry that waits behind a note about it.
    noted: Option<Entry>,
    bad_in_a_row: usize,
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
            around: Surroundings::default(),
            noted: None,
            bad_in_a_row: 0,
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
        if let Some(entry) = self.noted.take() {
            return Ok(Some(entry));
        }
        if self.bad_in_a_row >= MOST_BAD_IN_A_ROW {
            let most = MOST_BAD_IN_A_ROW;
            return Err(LayoutError::TooManyBadLines { most });
        }
        for _ in 0..=MOST_SKIPPED_IN_A_ROW {
            let Some(line) = self.lines.next()? else {
                self.around.check_deals()?;
                let line = self.lines.number;
                return Ok(self.unplayed_moves().map(|found| Entry { line, found }));
            };
            let number = line.number;
            if let Some(mut found) = self.read(line)? {
                if matches!(found, Found::Table(..)) {
                    found = self.unplayed_moves().unwrap_or(found);
                }
                self.count(&found);
                let line = number;
                return Ok(Some(Entry { line, found }));
            }
        }
        let most = MOST_SKIPPED_IN_A_ROW;
        Err(LayoutError::TooManyEmptyLines { most })
    }

    /// Moves that no deal in digits has taken. The table without them could have another verdict.
    fn unplayed_moves(&mut self) -> Option<Found> {
        let refusal = Found::Refused(None, LayoutError::MovesWithoutDigits.into());
        self.around.settings().moves.map(|_| refusal)
    }

    fn count(&mut self, found: &Found) {
        self.bad_in_a_row = match found {
            Found::Note(_) => return,
            Found::Table(..) => 0,
            Found::Refused(..) => self.bad_in_a_row + 1,
        };
        self.around.end();
    }

    fn read(&mut self, mut line: Line) -> Result<Option<Found>, LayoutError> {
        let (game, text, start) = (self.game, &line.text, Start::of(&line.text));
        if self.around.is_in_cell(text, &start) {
            return Ok(None);
        }
        Ok(Some(match start {
            Start::Nothing => return Ok(None),
            Start::Commented => Found::Note(Note::DealInComment),
            Start::Hashed(sign) => {
                line.text.remove(sign);
                return self.read(line);
            }
            Start::Prose => return self.prose(text),
            Start::Whole => match pysol::joined(text) {
                Some(rows) => self.in_form(Form::Pysol, || pysol::read_joined(game, &rows)),
                None => self.bare(one_line::whole(text)),
            },
            Start::Table => self.in_form(Form::Table, || {
                let table = text.split_once('#').map_or(&**text, |(table, _)| table);
                Ok(Table::read(game, &table.replace('`', ""))?)
            }),
            Start::Digits(first) => return self.digits(&line, first).map(Some),
            Start::Json(first_key) => {
                let number = line.number;
                match json_lines::gather(line, first_key, &mut self.lines)? {
                    json if !solvitaire::has_piles(&json) => unknown_form(),
                    json => {
                        self.in_form(Form::Solvitaire, || solvitaire::read(game, &json, number))
                    }
                }
            }
            Start::Columns => {
                self.lines.put_back(line);
                let columns = Columns::gather(&mut self.lines)?;
                self.in_form(Form::Columns, || columns.read(game))
            }
            Start::Rows => match Block::gather(text, &mut self.lines)? {
                // An empty waste or foundations may be written under a whole board.
                block if block.written().is_empty() => return Ok(None),
                block if block.count() < FEWEST_CARDS => return self.prose(text),
                block => self.block(text, &block),
            },
        }))
    }

    fn prose(&mut self, text: &str) -> Result<Option<Found>, LayoutError> {
        if let Some(cell) = self.around.deal_cell(text) {
            return Ok(Some(self.bare(one_line::cards(cell))));
        }
        let said = Settings::of(text);
        let other_draw = self.other_draw(said.draw);
        let passed = self.around.pass(text, said)?;
        Ok(other_draw.or(passed).map(Found::Note))
    }

    fn other_draw(&self, draw: Option<u8>) -> Option<Note> {
        let terms = self.game.terms();
        let draw = draw.filter(|&draw| terms.table == TableKind::Piles && draw != terms.draw as u8);
        draw.map(|draw| Note::OtherDraw { draw })
    }

    /// The digits may be the end of a command line.
    fn digits(&mut self, line: &Line, first: String) -> Result<Found, LayoutError> {
        let digits = digits::gather(first, &mut self.lines)?;
        let (mut said, mut last) = (Settings::of(&line.text), line.text.clone());
        // A shell's command goes on after such an end.
        while last.trim_end().ends_with(['\\', '^'])
            && let Some(next) = self.lines.next()?
        {
            if matches!(Start::of(&next.text), Start::Digits(_)) {
                self.lines.put_back(next);
                break;
            }
            (said, last) = (Settings::of(&next.text).after(said), next.text);
        }
        let other_draw = self.other_draw(said.draw);
        let settings = said.after(self.around.settings());
        let found = self.in_form(Form::Digits, || digits::read(self.game, &digits, &settings));
        let Some(note) = other_draw else {
            return Ok(found);
        };
        self.count(&found);
        let line = line.number;
        self.noted = Some(Entry { line, found });
        Ok(Found::Note(note))
    }

    fn block(&self, first: &str, block: &Block) -> Found {
        let (game, rows) = (self.game, block.written());
        let is_wrapped = |widths: &[usize]| bare::is_wrapped(game, self.order, widths);
        let is_one_line = matches!(block.0[0].label, None | Some(Label::Place(_)))
            && !first.contains('<')
            && !block.0[0].is_respelled
            && block.0[1..].iter().all(|row| row.cards.is_empty());
        if picture::is_one(&rows) {
            self.in_form(Form::Picture, || picture::read(game, &rows))
        } else if named::is_one(&block.0) {
            self.in_form(Form::Named, || named::read(game, &block.0))
        } else if numbered::is_one(&block.0) {
            self.in_form(Form::Numbered, || numbered::read(game, &block.0))
        } else if pysol::is_one(&block.0) {
            self.in_form(Form::Pysol, || pysol::read(game, &block.0))
        } else if is_one_line {
            self.bare(one_line::cards(first))
        } else {
            self.bare(block.bare_cards(is_wrapped))
        }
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

/// The one table that a text holds, in any form. A program may print it more than once.
pub fn one_table(text: &str, game: Game, order: Order) -> Result<Table, DealFileError> {
    let mut only = None;
    for entry in Reader::new(text.chars(), game, order) {
        match entry?.found {
            Found::Note(_) => {}
            Found::Refused(_, fault) => return Err(fault),
            Found::Table(_, table) if only.as_ref().is_some_and(|it| *it != table) => {
                return Err(LayoutError::SeveralDeals.into());
            }
            Found::Table(_, table) => only = Some(table),
        }
    }
    Ok(only.ok_or(LayoutError::NoDeals)?)
}
