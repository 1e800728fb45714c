//! What the readers and writers of cards, deals, moves and seeds share.

use serde::{Serialize, Serializer};

use crate::{Card, Game, Move, Pile};

/// Whether a character shows as nothing: zero-width and direction marks, emoji selectors, fillers.
/// Pasting adds them unseen, so readers pass over them.
pub const fn is_invisible(sign: char) -> bool {
    matches!(
        sign,
        '\u{ad}'
            | '\u{34f}'
            | '\u{61c}'
            | '\u{115f}'..='\u{1160}'
            | '\u{17b4}'..='\u{17b5}'
            | '\u{180b}'..='\u{180f}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{2800}'
            | '\u{3164}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
            | '\u{ffa0}'
            | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}'
    )
}

pub(crate) fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&sign| !is_invisible(sign))
}

/// The pieces of `text` between white space and `separators`.
pub(crate) fn words<'a>(text: &'a str, separators: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(|sign: char| sign.is_whitespace() || separators.contains(sign))
        .filter(|word| visible(word).next().is_some())
}

macro_rules! serialize_as_text {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )*};
}

serialize_as_text!(Card, Game, Move, Pile);
