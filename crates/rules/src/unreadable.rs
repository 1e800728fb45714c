//! Why text is refused.

use serde::Serialize;

use crate::{Card, impossible::Impossible};

/// Text that could not be read. The message names the cause, and it serialises as that cause.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error(transparent)]
#[serde(transparent)]
pub struct TextError(pub(crate) Unreadable);

impl TextError {
    /// What is wrong with the text.
    pub const fn cause(&self) -> &Unreadable {
        &self.0
    }

    /// The text is cut short, as it may go to a terminal or a log.
    pub(crate) fn quoting(text: &str, cause: impl FnOnce(String) -> Unreadable) -> Self {
        const LONGEST_QUOTE: usize = 20;
        let mut quote: String = text.chars().take(LONGEST_QUOTE).collect();
        if quote.len() < text.len() {
            quote.push('…');
        }
        Self(cause(quote))
    }
}

/// What is wrong with a piece of text. `text` is its first 20 characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[expect(missing_docs, reason = "each message is its variant's description")]
pub enum Unreadable {
    #[error("{text:?} is not a card (such as 7H or TS)")]
    NotACard { text: String },
    #[error("{text:?} is not a move (such as draw, 7H, 7H-F, 7H-4 or flip-4)")]
    NotAMove { text: String },
    #[error("{text:?} is not a pile (such as 1 to 7)")]
    NotAPile { text: String },
    #[error("{text:?} is not a deal number (such as 1, up to {most})")]
    NotADealNumber { text: String, most: u64 },
    #[error("{text:?} is not a game (such as vegas, tripeaks, klondike1 or klondike3)")]
    NotAGame { text: String },
    #[error("{text:?} is not a server seed (such as 64 hexadecimal digits)")]
    NotAServerSeed { text: String },
    #[error("{text:?} is not a commitment (such as 64 hexadecimal digits)")]
    NotACommitment { text: String },
    #[error("a client seed has at most {most} bytes, not {bytes}")]
    SeedTooLong { most: usize, bytes: usize },
    /// `count` cards that are not each of the 52 once.
    #[error("{}", deck_faults(*.count, .repeated, .missing))]
    NotADeck {
        count: usize,
        repeated: Vec<Repeat>,
        missing: Vec<Card>,
    },
    /// A table in place of a deal.
    #[error("{}", .why.to_string().trim_end_matches('.'))]
    ImpossibleTable { why: Impossible },
}

impl From<Impossible> for TextError {
    fn from(why: Impossible) -> Self {
        Self(Unreadable::ImpossibleTable { why })
    }
}

/// A card that comes more than once in what should be a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Repeat {
    /// The card.
    pub card: Card,
    /// How often it comes: at least 2.
    pub times: usize,
}

fn deck_faults(count: usize, repeated: &[Repeat], missing: &[Card]) -> String {
    const MOST_NAMED: usize = 4;
    let repeated = repeated.iter().map(|Repeat { card, times }| match times {
        2 => format!("{card} appears twice"),
        _ => format!("{card} appears {times} times"),
    });
    let missing = missing.iter().map(|card| format!("{card} is missing"));

    let mut faults = Vec::new();
    if count != 52 {
        faults.push(format!("a deal has 52 cards, not {count}"));
    }
    for mut named in [repeated.collect::<Vec<_>>(), missing.collect()] {
        if named.len() > MOST_NAMED {
            let more = named.len() - MOST_NAMED;
            named.truncate(MOST_NAMED);
            named.push(format!("and {more} more"));
        }
        faults.append(&mut named);
    }
    faults.join(", ")
}
