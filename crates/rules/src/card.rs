//! Cards, ranks and suits.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The colour of a suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    /// Clubs and spades.
    Black,
    /// Diamonds and hearts.
    Red,
}

impl Colour {
    /// The colour in a sentence: "red".
    pub const fn name(self) -> &'static str {
        match self {
            Self::Black => "black",
            Self::Red => "red",
        }
    }
}

/// A suit. `suit as usize` is its place in [`Suit::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub enum Suit {
    /// `C`
    #[serde(rename = "C")]
    Clubs,
    /// `D`
    #[serde(rename = "D")]
    Diamonds,
    /// `H`
    #[serde(rename = "H")]
    Hearts,
    /// `S`
    #[serde(rename = "S")]
    Spades,
}

impl Suit {
    /// The suits in the order of a new deck.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// Red or black.
    pub const fn colour(self) -> Colour {
        match self {
            Self::Clubs | Self::Spades => Colour::Black,
            Self::Diamonds | Self::Hearts => Colour::Red,
        }
    }

    /// The suit in a sentence: "hearts".
    pub const fn name(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades"][self as usize]
    }
}

/// A rank, from ace (1) to king (13).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Rank(u8);

impl TryFrom<u8> for Rank {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("a rank is from 1 to 13")
    }
}

pub(crate) const RANK_SIGNS: &str = "A23456789TJQK";

impl Rank {
    /// The lowest rank.
    pub const ACE: Self = Self(1);
    /// The highest rank.
    pub const KING: Self = Self(13);

    /// The rank with this number, if it is 1 to 13.
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=13 => Some(Self(number)),
            _ => None,
        }
    }

    /// Ace 1, jack 11, queen 12, king 13.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The rank in a sentence: "7", "queen".
    pub const fn name(self) -> &'static str {
        [
            "ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king",
        ][self.0 as usize - 1]
    }
}

/// One of the 52 cards. Its text is rank then suit: `7H`, `TS`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// A new deck: `AC` to `KC`, then diamonds, hearts and spades.
    pub const ALL: [Self; 52] = {
        let mut cards = [Self(0); 52];
        let mut index = 0;
        while index < 52 {
            cards[index] = Self(index as u8);
            index += 1;
        }
        cards
    };

    /// The card of this rank and suit.
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self(suit as u8 * 13 + rank.0 - 1)
    }

    /// The card's place in [`Card::ALL`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The card's rank.
    pub const fn rank(self) -> Rank {
        Rank(self.0 % 13 + 1)
    }

    /// The card's suit.
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.index() / 13]
    }

    /// The colour of the card's suit.
    pub const fn colour(self) -> Colour {
        self.suit().colour()
    }

    /// The card in a sentence: "queen of hearts".
    pub fn name(self) -> String {
        format!("{} of {}", self.rank().name(), self.suit().name())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rank = RANK_SIGNS.as_bytes()[self.index() % 13];
        let suit = b"CDHS"[self.suit() as usize];
        f.write_str(str::from_utf8(&[rank, suit]).expect("the signs are ASCII"))
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
