//! Reads cards, piles, moves and games from text, which is also how they serialise.

use std::str::FromStr;

use crate::{Card, Game, Move, Pile, Rank, Suit, TextError, Unreadable, card::RANK_SIGNS};

/// Whether a character shows as nothing: zero-width and direction marks, emoji selectors, fillers.
/// Pasting adds them unseen, so readers pass over them.
///
/// A player's name is stored without them, so the list must never change. Unicode's own
/// (`Default_Ignorable_Code_Point`) differs from it, and is free to grow.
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

fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&sign| !is_invisible(sign))
}

/// The pieces of `text` between white space and `separators`.
pub(crate) fn words<'a>(text: &'a str, separators: &'a str) -> impl Iterator<Item = &'a str> {
    // Every stored game is read through here, and no separator is a letter or a digit.
    let separates = |sign: char| sign.is_whitespace() || separators.contains(sign);
    text.split(move |sign: char| !sign.is_ascii_alphanumeric() && separates(sign))
        .filter(|word| visible(word).next().is_some())
}

fn suit_of(sign: char) -> Option<Suit> {
    match sign {
        'C' | '♣' | '♧' => Some(Suit::Clubs),
        'D' | '♦' | '♢' => Some(Suit::Diamonds),
        'H' | '♥' | '♡' | '❤' => Some(Suit::Hearts),
        'S' | '♠' | '♤' => Some(Suit::Spades),
        _ => None,
    }
}

fn rank_of(signs: &[char]) -> Option<Rank> {
    match signs {
        ['1', '0'] => Rank::new(10),
        [sign] => Rank::new(RANK_SIGNS.bytes().position(|it| char::from(it) == *sign)? as u8 + 1),
        _ => None,
    }
}

impl FromStr for Card {
    type Err = TextError;

    /// Takes any letter case, `10` for `T`, and suit symbols.
    fn from_str(text: &str) -> Result<Self, TextError> {
        let refuse = || TextError::quoting(text, |text| Unreadable::NotACard { text });
        let mut signs = arrayvec::ArrayVec::<char, 3>::new();
        for sign in visible(text.trim()) {
            signs
                .try_push(sign.to_ascii_uppercase())
                .map_err(|_| refuse())?;
        }
        let suit = signs.pop().and_then(suit_of).ok_or_else(refuse)?;
        let rank = rank_of(&signs).ok_or_else(refuse)?;
        Ok(Self::new(rank, suit))
    }
}

impl FromStr for Pile {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        match text.as_bytes() {
            [digit @ b'1'..=b'7'] => Ok(Self::ALL[usize::from(digit - b'1')]),
            _ => Err(TextError::quoting(text, |text| Unreadable::NotAPile {
                text,
            })),
        }
    }
}

impl FromStr for Move {
    type Err = TextError;

    /// Takes cards in any spelling, and a space, arrow or any dash for the hyphen.
    fn from_str(text: &str) -> Result<Self, TextError> {
        let refuse = || TextError::quoting(text, |text| Unreadable::NotAMove { text });
        let is = str::eq_ignore_ascii_case;
        let mut words = words(text, "-‐‑–—−>→");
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

impl FromStr for Game {
    type Err = TextError;

    /// Takes any letter case, whatever the spaces, hyphens and underscores.
    fn from_str(text: &str) -> Result<Self, TextError> {
        let given = words(text, "-_").collect::<String>().to_ascii_lowercase();
        let named = |name| {
            let is_meant = |game: &Self| {
                game.to_string() == name || (*game, name) == (Self::Vegas, "jackpotvegas")
            };
            Self::ALL.into_iter().find(is_meant)
        };
        let game = match given.split_once("passes") {
            Some((name, most)) => named(name).and_then(|game| game.limited(most.parse().ok()?)),
            None => named(&given),
        };
        game.ok_or_else(|| TextError::quoting(text, |text| Unreadable::NotAGame { text }))
    }
}

macro_rules! serde_as_text {
    ($($name:ty),*) => {$(
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = <String as serde::Deserialize>::deserialize(deserializer)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    )*};
}
pub(crate) use serde_as_text;

serde_as_text!(Card, Game, Move, Pile);
