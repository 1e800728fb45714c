//! What a line is the start of.

use jackpeak_rules::described::Table;

use crate::{
    digits, one_line, picture,
    row::Row,
    solvitaire::{self, PILES_KEY},
    words::words,
};

/// A line or a block with this many cards is meant as all of a deal, and has a slip in it.
pub(crate) const NEARLY_A_DECK: usize = 48;
/// A title may have a few words such as "as" or "3D" that are also cards.
const MOST_CARDS_IN_PROSE: usize = 3;

pub(crate) enum Start {
    /// A blank line or a comment.
    Nothing,
    /// A title, a header, or something that is no deal.
    Prose,
    /// All of a deal's cards on the one line.
    Whole,
    /// Our own line for a game in progress.
    Table,
    /// A JSON object, whose first key is at this byte.
    Json(usize),
    Digits(String),
    /// Cards that go on over more lines.
    Rows,
}

impl Start {
    pub(crate) fn of(line: &str) -> Self {
        let words = words(line);
        if words.is_empty() {
            return Self::Nothing;
        }
        let has_a_deal = || one_line::deal(&words).is_ok();
        if let Some(at) = solvitaire::first_key(line)
            && (line.contains(PILES_KEY) || !has_a_deal())
        {
            return Self::Json(at);
        }
        if is_a_table(line) && !has_a_deal() {
            return Self::Table;
        }
        let cards = words.iter().filter(|word| word.card.is_some()).count();
        if cards >= NEARLY_A_DECK {
            return Self::Whole;
        }
        if let Some(digits) = digits::find(&words) {
            return Self::Digits(digits);
        }

        let row = Row::of(line);
        let cards = cards.max(row.known().count());
        let is_prose = match row.label {
            Some(_) => row.cards.len() < row.strays.len(),
            // The peaks of a picture may all be unknown.
            None if row.cards.len() == picture::ROWS[0] && row.strays.is_empty() => false,
            None => cards <= MOST_CARDS_IN_PROSE && cards * 2 < words.len(),
        };
        match is_prose {
            true => Self::Prose,
            false if words.len() >= NEARLY_A_DECK => Self::Whole,
            false => Self::Rows,
        }
    }
}

/// Whether a line has the parts of a table, and only cards in them.
fn is_a_table(line: &str) -> bool {
    let is_of_cards = || {
        let parts = Row::of(&line.replace('/', " "));
        // Its last part may be a number.
        parts.label.is_none() && parts.strays.len() <= 1 && parts.cards.len() > 1
    };
    Table::is_written(line) && matches!(line.matches('/').count(), 2 | 9 | 10) && is_of_cards()
}
