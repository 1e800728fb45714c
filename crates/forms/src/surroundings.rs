//! The text round a file's deals: titles, headers, other cells, a chat, the rest of a program's output.

use crate::{
    DECK, LayoutError, Note, letter_moves, row::Row, settings::Settings, start::Start, words::words,
};

/// The lines at the top that are remembered, since they come again where files were joined.
const MOST_HEADINGS: usize = 10;
/// After this many lines of text in a row, the file is taken to be something else.
const MOST_IN_A_ROW: usize = 1000;
/// A title may have a few words such as "as" or "3D" that are also cards.
const MOST_CARDS_BY_CHANCE: usize = 3;

#[derive(Default)]
pub(crate) struct Surroundings {
    /// Without their numbers, so that "Deal 2" repeats "Deal 1".
    headings: Vec<String>,
    header: Option<Header>,
    /// Whether a quoted cell of a spreadsheet is still open.
    in_cell: bool,
    has_deals: bool,
    has_green_felt: bool,
    /// The lines since the last deal.
    in_a_row: usize,
    /// Whether a note has named them.
    is_named: bool,
    /// What they say of the next deal.
    settings: Settings,
}

/// A line of names, one of which is `deal`.
#[derive(Clone, Copy)]
struct Header {
    columns: usize,
    deal: usize,
}

fn has_odd_quotes(line: &str) -> bool {
    line.matches('"').count() % 2 == 1
}

fn has_words(line: &str) -> bool {
    line.contains(char::is_alphanumeric)
}

fn has_many_cards(line: &str) -> bool {
    Row::of(line).known().count() > MOST_CARDS_BY_CHANCE
}

/// Whether a line is so long that it might be a deal in some other notation.
fn is_long(line: &str) -> bool {
    line.chars().count() >= 2 * DECK
}

fn cells(line: &str) -> Vec<&str> {
    let mut is_quoted = false;
    let parts_cells = |sign| {
        is_quoted ^= sign == '"';
        !is_quoted && matches!(sign, ',' | ';' | '\t' | '|')
    };
    line.split(parts_cells).collect()
}

impl Surroundings {
    /// Whether a line is only a part of a quoted cell. It must be asked of every line that starts something.
    pub(crate) fn is_in_cell(&mut self, line: &str, start: &Start) -> bool {
        let (was_open, is_odd) = (self.in_cell, has_odd_quotes(line));
        let is_text =
            matches!(start, Start::Nothing | Start::Prose | Start::Rows) && !has_many_cards(line);
        self.in_cell = match start {
            _ if is_text && was_open => !is_odd,
            _ if is_text => is_odd && self.header.is_some(),
            Start::Whole | Start::Table | Start::Digits(_) => is_odd && !was_open,
            _ => false,
        };
        is_text && (was_open || self.in_cell)
    }

    /// The cell that should have a deal, if a line is a row of the table that a header began.
    pub(crate) fn deal_cell<'a>(&self, line: &'a str) -> Option<&'a str> {
        let (header, cells) = (self.header?, cells(line));
        let is_row = cells.len() == header.columns && !self.is_heading(line) && has_words(line);
        is_row.then(|| cells[header.deal])
    }

    fn is_heading(&self, line: &str) -> bool {
        self.headings.contains(&heading(line))
    }

    /// Takes in a line with no deal, and says whether it is to be named.
    pub(crate) fn pass(
        &mut self,
        line: &str,
        mut said: Settings,
    ) -> Result<Option<Note>, LayoutError> {
        self.in_a_row += 1;
        if self.in_a_row > MOST_IN_A_ROW {
            let most = MOST_IN_A_ROW;
            return Err(LayoutError::TooManyBadLines { most });
        }
        let is_green_felt = line.to_ascii_lowercase().contains("greenfelt");
        self.has_green_felt |= is_green_felt;
        let is_only_a_draw = said.draw.is_some() && words(line).len() <= 3;
        // Other programs have a `-m` too.
        said.moves.take_if(|moves| !letter_moves::are_meant(moves));
        self.settings = said.after(std::mem::take(&mut self.settings));

        let may_be_a_deal = is_green_felt || is_long(line) || has_many_cards(line);
        let is_at_top = !self.has_deals && self.header.is_none();
        if is_at_top {
            self.keep_heading(line);
        }
        let is_familiar = is_at_top || is_only_a_draw || self.is_heading(line) || !has_words(line);
        let is_understood = is_familiar && !may_be_a_deal;
        let is_news = !is_understood && !std::mem::replace(&mut self.is_named, true);
        Ok(is_news.then_some(Note::PassedOver))
    }

    fn keep_heading(&mut self, line: &str) {
        let (names, is_deal) = (cells(line), |name: &&str| {
            name.trim_matches(|sign: char| !sign.is_alphanumeric())
                .eq_ignore_ascii_case("deal")
        });
        let (columns, deal) = (names.len(), names.iter().position(is_deal));
        self.header = deal
            .filter(|_| columns > 1)
            .map(|deal| Header { columns, deal });
        if self.header.is_some() || self.headings.len() < MOST_HEADINGS {
            self.headings.push(heading(line));
        }
    }

    /// What the text since the last deal has said of the next.
    pub(crate) fn settings(&mut self) -> Settings {
        std::mem::take(&mut self.settings)
    }

    /// A deal has come, good or bad.
    pub(crate) fn end(&mut self) {
        (self.has_deals, self.in_a_row, self.is_named) = (true, 0, false);
        self.settings = Settings::default();
    }

    /// Refuses a file that has ended with no deal.
    pub(crate) fn check_deals(&self) -> Result<(), LayoutError> {
        match (self.has_deals, self.has_green_felt) {
            (true, _) => Ok(()),
            (false, true) => Err(LayoutError::GreenFeltNumber),
            (false, false) => Err(LayoutError::NoDeals),
        }
    }
}

fn heading(line: &str) -> String {
    let words = words(line).into_iter().flat_map(|word| word.text.chars());
    words.filter(|sign| !sign.is_ascii_digit()).collect()
}
