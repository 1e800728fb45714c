//! A line as words in columns.

use std::fmt::Display;

use jackpeak_rules::{Card, TextError, described::Slot, is_invisible};

pub(crate) struct Word<'a> {
    pub(crate) text: &'a str,
    pub(crate) card: Option<Card>,
    /// The byte of its line that comes after it.
    pub(crate) end: usize,
    /// Whether only spaces part it from the word before, which is then in the same column.
    pub(crate) spaced: bool,
    /// Which of the line's lists it is in, from 1. Only lists that hold no other are counted.
    pub(crate) list: Option<usize>,
}

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

/// Cards stand between white space and these signs, which also start a new column.
fn parts_columns(sign: char) -> bool {
    sign.is_control() || ",;:|\"'“”‘’[]{}()`*、".contains(sign)
}

/// The words of a line, without its remark. A comment has none.
pub(crate) fn words(line: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let (mut lists_closed, mut is_open) = (0, false);
    for column in line.split_inclusive(parts_columns) {
        let texts = (column.trim_end_matches(parts_columns).split_whitespace())
            .map(|text| unpunctuated(text.trim_matches(is_invisible)))
            .filter(|text| !text.is_empty());
        words.extend(texts.enumerate().map(|(place, text)| Word {
            text,
            card: text.parse().ok(),
            end: text.as_ptr().addr() - line.as_ptr().addr() + text.len(),
            spaced: place > 0,
            list: is_open.then_some(lists_closed + 1),
        }));
        if column.ends_with(CLOSERS) {
            lists_closed += usize::from(is_open);
            is_open = false;
        }
        is_open |= column.ends_with(OPENERS);
    }
    words.truncate(remark(&words).unwrap_or(words.len()));
    words
}

/// A word without the end of its sentence. Question marks alone are an unknown card.
fn unpunctuated(word: &str) -> &str {
    match word.trim_end_matches(['.', '!', '?']) {
        "" => word.trim_end_matches(['.', '!']),
        bare => bare,
    }
}

/// A `#` starts a remark at the start or after cards. Elsewhere it may be in a name: "Deal #1".
fn remark(words: &[Word]) -> Option<usize> {
    let mut has_cards = false;
    (0..words.len()).find(|&at| {
        has_cards |= at > 0 && words[at - 1].card.and(words[at].card).is_some();
        (at == 0 || has_cards) && words[at].text.starts_with('#')
    })
}

/// How many lists that hold no other a text has, with the empty ones.
pub(crate) fn count_lists(text: &str) -> usize {
    let brackets = text.matches(|sign| OPENERS.contains(&sign) || CLOSERS.contains(&sign));
    let opens: Vec<bool> = brackets.map(|sign| sign.starts_with(OPENERS)).collect();
    opens.windows(2).filter(|two| two[0] && !two[1]).count()
}

/// A card, or one of the signs that programs write for an unknown card.
pub(crate) fn slot(word: &str) -> Result<Slot, TextError> {
    match word {
        "0" | "?" | "??" | "##" => Ok(None),
        _ => word.parse().map(Some),
    }
}

pub(crate) fn spaced(words: impl IntoIterator<Item: Display>) -> String {
    let words: Vec<_> = words.into_iter().map(|word| word.to_string()).collect();
    words.join(" ")
}
