//! Deal files, as people save and type them.

use std::{io::Read, ops::Range};

use anyhow::{Result, bail};
use jackpeak_rules::{Card, Deal, TextError};

use super::{
    lines::{Line, Lines},
    source::{Content, Entry, Origin},
};

const DECK: usize = Card::ALL.len();
const MOST_HEADINGS: usize = 10;
/// After this many bad lines in a row, the file is taken to be something else.
const MOST_BAD_IN_A_ROW: u32 = 20;

pub(super) struct DealFile<R> {
    lines: Lines<R>,
    /// The title and header lines, which may come again where files were joined.
    headings: Vec<String>,
    /// Whether a heading has named the `deal` column, so that only deals should follow.
    has_header: bool,
    begun: bool,
    bad_in_a_row: u32,
}

impl<R: Read> DealFile<R> {
    pub(super) fn new(reader: R) -> Result<Self> {
        Ok(Self {
            lines: Lines::new(reader)?,
            headings: Vec::new(),
            has_header: false,
            begun: false,
            bad_in_a_row: 0,
        })
    }

    /// The next deal or bad line. An error means that the rest cannot be read.
    pub(super) fn next(&mut self) -> Result<Option<Entry>> {
        if self.bad_in_a_row == MOST_BAD_IN_A_ROW {
            bail!("stopped after {MOST_BAD_IN_A_ROW} bad lines in a row");
        }
        while let Some(Line { number, text, end }) = self.lines.next()? {
            if let Some(content) = self.read(text.trim_start_matches('\u{feff}')) {
                return Ok(Some(Entry {
                    origin: Origin::Line(number),
                    content,
                    progress: end,
                }));
            }
        }
        if !self.begun {
            bail!("no deals found; a deal is a line of 52 cards, such as 7H TS AD …");
        }
        Ok(None)
    }

    fn read(&mut self, text: &str) -> Option<Content> {
        let words = words(text);
        let is_comment = words.first()?.text.starts_with('#');
        if is_comment || self.headings.iter().any(|heading| heading == text) {
            return None;
        }
        // A title may have a word such as "as" or "3D" that is also a card.
        let cards = words.iter().filter(|word| word.card.is_some()).count();
        let is_prose = cards < 4 && cards * 2 < words.len();
        if is_prose && !self.begun && !self.has_header && self.headings.len() < MOST_HEADINGS {
            self.headings.push(text.to_owned());
            self.has_header = text
                .split(parts_columns)
                .any(|name| name.trim().eq_ignore_ascii_case("deal"));
            // So many words might also be a deal in a notation that is not ours.
            return (words.len() >= DECK)
                .then_some(Content::Note("no cards, so taken as a header"));
        }

        self.begun = true;
        let deal = deal(&words);
        self.bad_in_a_row = if deal.is_ok() {
            0
        } else {
            self.bad_in_a_row + 1
        };
        Some(deal.map_or_else(Content::Bad, Content::Deal))
    }
}

struct Word<'a> {
    text: &'a str,
    card: Option<Card>,
    /// Whether only spaces part it from the word before, which is then in the same column.
    spaced: bool,
}

fn parts_columns(sign: char) -> bool {
    sign.is_control() || ",;:|\"'“”‘’[]{}()".contains(sign)
}

fn words(line: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    for column in line.split(parts_columns) {
        let is_invisible = |sign| matches!(sign, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
        let texts = column
            .split_whitespace()
            .map(|text| text.trim_matches(is_invisible));
        words.extend(
            texts
                .filter(|text| !text.is_empty())
                .enumerate()
                .map(|(place, text)| Word {
                    text,
                    card: text.parse().ok(),
                    spaced: place > 0,
                }),
        );
    }
    words
}

/// The deal is the line's longest run of cards. What comes before and after it is other columns.
fn deal(words: &[Word]) -> Result<Deal, TextError> {
    let run_from = |start: usize| words[start..].iter().map_while(|word| word.card);
    let starts = (0..words.len()).filter(|&at| at == 0 || words[at - 1].card.is_none());
    let start = starts
        .rev()
        .max_by_key(|&at| run_from(at).count())
        .unwrap_or(0);
    let mut cards: Vec<Card> = run_from(start).collect();
    match words.get(start + DECK - 1..) {
        // The next column happens to begin with a card.
        Some([last, next, ..]) if last.spaced && !next.spaced => cards.truncate(DECK),
        _ => {}
    }
    if cards.len() < DECK
        && let Some(word) = mistyped(words, start..start + cards.len())
    {
        word.text.parse::<Card>()?;
    }
    Deal::try_from(cards.as_slice())
}

/// The word that most likely cut this run of cards short: one between cards, or else one that is
/// set beside the run in the way that its cards are set beside each other.
fn mistyped<'a>(words: &'a [Word<'a>], run: Range<usize>) -> Option<&'a Word<'a>> {
    let between_cards = words.windows(3).find_map(|three| match three {
        [before, word, after] if word.card.is_none() => before.card.and(after.card).map(|_| word),
        _ => None,
    });
    let (before, [first, second, ..], after) =
        (&words[..run.start], &words[run.clone()], &words[run.end..])
    else {
        return words.iter().find(|word| word.card.is_none());
    };
    between_cards
        .or(before.last().filter(|_| first.spaced == second.spaced))
        .or(after.first().filter(|word| word.spaced == second.spaced))
}

#[cfg(test)]
mod tests;
