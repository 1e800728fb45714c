//! Piles and moves.

use std::fmt;

use crate::Card;

/// One of the seven tableau piles. Its text is 1 to 7, from the left.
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

/// A move of any game.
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

impl Move {
    /// Whether it adds to the count of moves: all do but a flip.
    pub const fn counts(self) -> bool {
        !matches!(self, Self::Flip(_))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Draw => f.write_str("draw"),
            Self::Take(card) => fmt::Display::fmt(card, f),
            Self::ToFoundation(card) => write!(f, "{card}-F"),
            Self::ToPile(card, pile) => write!(f, "{card}-{pile}"),
            Self::Flip(pile) => write!(f, "flip-{pile}"),
        }
    }
}
