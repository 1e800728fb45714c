//! Deal files, as people save and type them.

use std::{collections::HashSet, io::Read, ops::Range};

use anyhow::{Result, bail};
use jackpeak_rules::{Card, Deal, is_invisible};

use super::{
    input::{Content, Item, Origin},
    lines::{Line, Lines},
};

const DECK: usize = Card::ALL.len();
const MOST_HEADINGS: usize = 10;
/// After this many bad lines in a row, the file is taken to be something else.
const MOST_BAD_IN_A_ROW: u32 = 20;
/// Or after this many blank lines and comments in a row: a spreadsheet's every row.
const MOST_SKIPPED_IN_A_ROW: u32 = 1 << 20;

pub(super) struct DealFile<R> {
    lines: Lines<R>,
    /// The title and header lines, which may come again where files were joined.
    headings: Vec<String>,
    /// Whether a heading has named the `deal` column, so that only deals should follow.
    has_header: bool,
    begun: bool,
    bad_in_a_row: u32,
    /// The headings that have come again since the last deal.
    repeats: u32,
}

impl<R: Read> DealFile<R> {
    pub(super) fn new(utf8: R) -> Self {
        Self {
            lines: Lines::new(utf8),
            headings: Vec::new(),
            has_header: false,
            begun: false,
            bad_in_a_row: 0,
            repeats: 0,
        }
    }

    /// The next deal or bad line. An error means that the rest cannot be read.
    pub(super) fn next(&mut self) -> Result<Option<Item>> {
        if self.bad_in_a_row == MOST_BAD_IN_A_ROW {
            bail!("stopped after {MOST_BAD_IN_A_ROW} bad lines in a row");
        }
        let mut skipped = 0;
        while let Some(Line { number, text, end }) = self.lines.next()? {
            if let Some(content) = self.read(text.trim_start_matches(is_invisible)) {
                return Ok(Some(Item {
                    origin: Origin::Line(number),
                    content,
                    progress: end,
                }));
            }
            skipped += 1;
            if skipped > MOST_SKIPPED_IN_A_ROW {
                bail!("stopped after {MOST_SKIPPED_IN_A_ROW} lines in a row with no deal");
            }
        }
        if !self.begun {
            bail!("no deals found; a deal is a line of 52 cards, such as 7H TS AD …");
        }
        Ok(None)
    }

    fn read(&mut self, text: &str) -> Option<Content> {
        let words = without_remark(words(text));
        if words.first()?.text.starts_with('#') {
            return None;
        }
        // A line that comes again and again is no heading.
        if self.repeats < MOST_BAD_IN_A_ROW && self.headings.iter().any(|heading| heading == text) {
            self.repeats += 1;
            return None;
        }
        // A title may have a word such as "as" or "3D" that is also a card.
        let cards = words.iter().filter(|word| word.card.is_some()).count();
        let is_prose = cards < 4 && cards * 2 < words.len();
        if is_prose && !self.begun && !self.has_header && self.headings.len() < MOST_HEADINGS {
            self.headings.push(text.to_owned());
            self.has_header = text
                .split(|sign| sign != ':' && parts_columns(sign))
                .any(|name| name.trim().eq_ignore_ascii_case("deal"));
            // So long a line might also be a deal in a notation that is not ours.
            return (text.chars().count() >= 2 * DECK)
                .then_some(Content::Note("no cards, so taken as a header"));
        }

        self.begun = true;
        let deal = deal(&words);
        match deal {
            Ok(_) => (self.bad_in_a_row, self.repeats) = (0, 0),
            Err(_) => self.bad_in_a_row += 1,
        }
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

/// A byte that was not text can only be something between cards, such as a no-break space.
fn is_space(sign: char) -> bool {
    sign.is_whitespace() || sign == char::REPLACEMENT_CHARACTER
}

fn words(line: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    for column in line.split(parts_columns) {
        let texts = column
            .split(is_space)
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

/// A `#` after a card starts a remark. Before any, it may be part of a name: "Deal #1".
fn without_remark(mut words: Vec<Word>) -> Vec<Word> {
    let mut has_cards = false;
    let remark = words.windows(2).position(|two| {
        has_cards |= two[0].card.and(two[1].card).is_some();
        has_cards && two[1].text.starts_with('#')
    });
    words.truncate(remark.map_or(words.len(), |before| before + 1));
    words
}

/// The deal is the line's longest run of cards. What comes before and after it is other columns.
fn deal(words: &[Word]) -> Result<Deal, String> {
    let run_from = |start: usize| words[start..].iter().map_while(|word| word.card);
    let starts = (0..words.len()).filter(|&at| at == 0 || words[at - 1].card.is_none());
    let start = starts
        .rev()
        .max_by_key(|&at| run_from(at).count())
        .unwrap_or(0);
    let run = own_columns(words, start..start + run_from(start).count());
    let cards: Vec<Card> = run_from(run.start).take(run.len()).collect();
    if cards.len() < DECK
        && let Some(word) = mistyped(words, run.clone())
    {
        word.text
            .parse::<Card>()
            .map_err(|fault| fault.to_string())?;
    }
    let rest = words[..run.start].iter().chain(&words[run.end..]);
    let others: HashSet<Card> = rest.filter_map(|word| word.card).collect();
    // A column of TriPeaks moves has at most 28 cards.
    if others.len() == DECK || cards.len() >= 2 * DECK {
        return Err("more than one deal; a deal file has one a line".to_owned());
    }
    Deal::try_from(cards.as_slice()).map_err(|fault| fault.to_string())
}

/// The 52 cards of a longer run that fill whole columns, where a neighbouring column happens to
/// hold a card. With a column for each card there is no telling, and the run stays as it is.
fn own_columns(words: &[Word], run: Range<usize>) -> Range<usize> {
    let opens_column = |at: usize| at == run.start || at == run.end || !words[at].spaced;
    (run.start..(run.end + 1).saturating_sub(DECK))
        .map(|start| start..start + DECK)
        .find(|deal| {
            let is_spaced = words[deal.start + 1].spaced && words[deal.end - 1].spaced;
            is_spaced && opens_column(deal.start) && opens_column(deal.end)
        })
        .unwrap_or(run)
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
