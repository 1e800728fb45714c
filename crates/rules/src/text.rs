//! What the readers of cards, deals, moves and seeds share.

/// Text that could not be read. The message names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct TextError(pub(crate) String);

impl TextError {
    pub(crate) fn not_a(text: &str, what: &str, examples: &str) -> Self {
        // The quote is cut short and escaped, as it may go to a terminal or a log.
        const LONGEST_QUOTE: usize = 20;
        let mut quote: String = text.chars().take(LONGEST_QUOTE).collect();
        if quote.len() < text.len() {
            quote.push('…');
        }
        Self(format!("{quote:?} is not a {what} (such as {examples})"))
    }
}

/// Drops what pasting adds and nobody sees: emoji selectors, zero-width and direction marks.
pub(crate) fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|sign| {
        !matches!(
            sign,
            '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' | '\u{2060}' | '\u{200b}'..='\u{200f}'
        )
    })
}

/// The pieces of `text` between white space and `separators`.
pub(crate) fn words<'a>(text: &'a str, separators: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(|sign: char| sign.is_whitespace() || separators.contains(sign))
        .filter(|word| visible(word).next().is_some())
}
