//! What a row of a board says that it is.

use crate::{
    spelling::cards_of,
    words::{Word, words},
};

/// The last row of a board whose rows are numbered.
pub(crate) const LAST_PLACE: u8 = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Label {
    Talon,
    Stock,
    Waste,
    /// All of them, or the one with this number.
    Foundations(Option<u8>),
    Tableau(u8),
    /// Only a number.
    Place(u8),
}

impl Label {
    pub(crate) fn named(word: &str) -> Option<Self> {
        let name = word.trim_end_matches(|sign: char| sign.is_ascii_digit());
        let number = word[name.len()..].parse().ok();
        match (name.to_ascii_lowercase().as_str(), number) {
            ("talon", None) => Some(Self::Talon),
            ("stock", None) => Some(Self::Stock),
            ("waste", None) => Some(Self::Waste),
            ("foundations" | "foundation" | "founds" | "found", _) => {
                Some(Self::Foundations(number))
            }
            ("tableau", Some(number)) => Some(Self::Tableau(number)),
            _ => None,
        }
    }

    /// The label before a line's cards, and the rest of the line. A chat puts its own words first.
    pub(crate) fn of(line: &str) -> Option<(Self, &str)> {
        let words = words(line);
        let after = |word: &Word| line[word.end..].trim_start();
        // Not the hour of a time.
        let after_colon = |word| {
            let rest = after(word).strip_prefix(':')?;
            (!rest.starts_with(|sign: char| sign.is_ascii_digit())).then_some(rest)
        };
        let first = words.first()?;
        let place = first.text.parse().ok().filter(|&it| it <= LAST_PLACE);
        let has_cards = words.get(1).is_some_and(|word| word.card.is_some());
        let mut leading = words.iter().take_while(|it| cards_of(it.text).is_none());
        let named = leading.find_map(|word| {
            let is_label = after(word).starts_with(':') || (word.end == first.end && has_cards);
            Some((Self::named(word.text).filter(|_| is_label)?, after(word)))
        });
        named.or_else(|| Some((Self::Place(place?), after_colon(first)?)))
    }
}
