//! What a line is the start of.

use jackpeak_rules::described::Table;

use crate::{
    LAID_OUT, columns, digits, one_line, picture,
    row::Row,
    solvitaire,
    words::{Word, words},
};

/// A line or a block with this many cards is meant as all of a deal, and has a slip in it.
pub(crate) const NEARLY_A_DECK: usize = 48;
/// Fewer cards than this in another program's spelling may be words: "ha ha".
const FEWEST_RESPELLED: usize = 7;
/// A longer first cell may be a deal in digits.
const LONGEST_CELL: usize = 20;

pub(crate) enum Start {
    /// A blank line or a comment.
    Nothing,
    /// A comment with a deal in it.
    Commented,
    /// A deal after a cell such as `#2` or `#N/A`, whose `#` is at this byte and starts no comment.
    Hashed(usize),
    /// A title, a header, or something that is no deal.
    Prose,
    /// All of a deal's cards on the one line.
    Whole,
    /// Our own line for a game in progress.
    Table,
    /// A JSON object, whose first key is at this byte.
    Json(usize),
    Digits(String),
    /// A board whose piles run down the page.
    Columns,
    /// Cards that go on over more lines.
    Rows,
}

impl Start {
    pub(crate) fn of(line: &str) -> Self {
        let words = words(line);
        match (words.is_empty(), line.find('#')) {
            (false, _) => Self::of_words(line, &words),
            (true, Some(at)) => Self::of_comment(&line[at..].replace('#', " "), at),
            (true, None) => Self::Nothing,
        }
    }

    fn of_comment(text: &str, at: usize) -> Self {
        let words = words(text);
        let is_cell = |word: &Word| {
            let is_apart =
                digits::is_number(word) || text[word.end..].starts_with([',', ';', '\t', '!']);
            word.end == 1 + word.text.len()
                && word.end <= LONGEST_CELL
                && word.card.is_none()
                && is_apart
        };
        match Self::of_words(text, &words) {
            Self::Whole | Self::Table | Self::Digits(_) if is_cell(&words[0]) => Self::Hashed(at),
            Self::Whole | Self::Table | Self::Digits(_) | Self::Json(_) => Self::Commented,
            _ => Self::Nothing,
        }
    }

    fn of_words(line: &str, words: &[Word]) -> Self {
        let has_a_deal = || one_line::deal(words).is_ok();
        if let Some(at) = solvitaire::first_key(line)
            && (solvitaire::has_piles(line) || !has_a_deal())
        {
            return Self::Json(at);
        }
        if is_a_table(line) && !has_a_deal() {
            return Self::Table;
        }
        let cards = words.iter().filter(|word| word.card.is_some()).count();
        if lists_moves(line, words, cards) && !has_a_deal() {
            return Self::Prose;
        }
        if cards >= NEARLY_A_DECK {
            return Self::Whole;
        }
        if let Some(digits) = digits::find(words) {
            return Self::Digits(digits);
        }
        if columns::starts(words) {
            return Self::Columns;
        }

        let row = Row::of(line);
        let known = row.known().count();
        let is_prose = match row.label {
            Some(_) => !row.strays.is_empty() && row.cards.len() <= 2 * row.strays.len(),
            None if row.is_respelled && known < FEWEST_RESPELLED => true,
            // The peaks of a picture may all be unknown.
            None if row.cards.len() == picture::ROWS[0] && row.strays.is_empty() => false,
            None => cards + known == 0 || cards.max(row.cards.len()) * 3 <= words.len() * 2,
        };
        match is_prose {
            true => Self::Prose,
            false if words.len() >= NEARLY_A_DECK => Self::Whole,
            false => Self::Rows,
        }
    }
}

/// Many moves are spelled like cards, and in TriPeaks all but `draw` are.
fn lists_moves(line: &str, words: &[Word], cards: usize) -> bool {
    let is = |word: &Word, name| word.text.eq_ignore_ascii_case(name);
    let Some(first) = words.first() else {
        return false;
    };
    let is_counted = digits::is_number(first) && line[first.end..].starts_with('.');
    let is_play = is_counted || words.iter().any(|word| is(word, "draw"));
    is(first, "moves") || is(first, "solution") || (is_play && (1..=LAID_OUT).contains(&cards))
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
