//! Moves and their text.

use std::{fmt, str::FromStr};

use crate::{Card, TextError, Unreadable, text};

/// One of Vegas' seven tableau piles. Its text is 1 to 7, from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pile(u8);

impl Pile {
    /// The piles from the left.
    pub const ALL: [Self; 7] = [
        Self(0),
        Self(1),
        Self(2),
        Self(3),
        Self(4),
        Self(5),
        Self(6),
    ];

    /// The pile's place in [`Pile::ALL`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

impl FromStr for Pile {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        match text.as_bytes() {
            [digit @ b'1'..=b'7'] => Ok(Self(digit - b'1')),
            _ => Err(TextError::quoting(text, |text| Unreadable::NotAPile {
                text,
            })),
        }
    }
}

/// A move of either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// `draw`: turn the next stock card onto the waste. In Klondike that may be three cards, and
    /// on an empty stock it turns the waste over.
    Draw,
    /// `7H`: take a card from the peaks.
    Take(Card),
    /// `7H-F`: send a card to its foundation.
    ToFoundation(Card),
    /// `7H-4`: move a card, with the cards on it, to a pile.
    ToPile(Card, Pile),
    /// `flip-4`: turn over the face-down card on top of a pile.
    Flip(Pile),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Draw => f.write_str("draw"),
            Self::Take(card) => write!(f, "{card}"),
            Self::ToFoundation(card) => write!(f, "{card}-F"),
            Self::ToPile(card, pile) => write!(f, "{card}-{pile}"),
            Self::Flip(pile) => write!(f, "flip-{pile}"),
        }
    }
}

impl FromStr for Move {
    type Err = TextError;

    /// Takes cards in any spelling, and a space, arrow or any dash for the hyphen.
    fn from_str(text: &str) -> Result<Self, TextError> {
        let refuse = || TextError::quoting(text, |text| Unreadable::NotAMove { text });
        let is = str::eq_ignore_ascii_case;
        let mut words = text::words(text, "-‐‑–—−>→");
        match (words.next(), words.next(), words.next()) {
            (Some(word), None, _) if is(word, "draw") => Ok(Self::Draw),
            (Some(card), None, _) => card.parse().map(Self::Take).map_err(|_| refuse()),
            (Some(word), Some(pile), None) if is(word, "flip") => Ok(Self::Flip(pile.parse()?)),
            (Some(card), Some(to), None) if is(to, "F") => Ok(Self::ToFoundation(card.parse()?)),
            (Some(card), Some(pile), None) => Ok(Self::ToPile(card.parse()?, pile.parse()?)),
            _ => Err(refuse()),
        }
    }
}
