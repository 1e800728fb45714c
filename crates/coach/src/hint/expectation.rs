//! What following the coach should bring, in round terms.

use std::fmt;

use jackpeak_rules::Game;
use serde::Serialize;

/// What following the coach should bring. It displays as a phrase: "about 13 cards".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "code", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Expectation {
    /// Play stops here.
    CardsScored {
        /// The cards already scored.
        cards: u8,
    },
    /// A win is too unlikely to speak of.
    AboutCards {
        /// The cards scored on average.
        cards: u8,
    },
    /// A fair chance.
    WinsInTen {
        /// 1 to 9.
        times: u8,
    },
    /// A chance that rounds to 10 in 10.
    WinsAlmostAlways,
    /// It is proved that the game can be won, however the unseen cards lie.
    CertainWin,
}

impl Expectation {
    /// A staked game pays by the card, so it speaks of a win only once that is likely. The others
    /// speak of cards only once a win is not.
    pub(super) fn of(game: Game, cards: f64, win_chance: f64) -> Self {
        let cards = cards.round() as u8;
        match (game.terms().staked, (win_chance * 10.0).round() as u8) {
            (true, ..5) | (_, 0) => Self::AboutCards { cards },
            (_, 10) => Self::WinsAlmostAlways,
            (_, times) => Self::WinsInTen { times },
        }
    }
}

impl fmt::Display for Expectation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::CardsScored { cards: 1 } => f.write_str("1 card"),
            Self::CardsScored { cards } => write!(f, "{cards} cards"),
            Self::AboutCards { cards } => write!(f, "about {}", Self::CardsScored { cards }),
            Self::WinsInTen { times: 1 } => f.write_str("wins once in 10"),
            Self::WinsInTen { times } => write!(f, "wins {times} times in 10"),
            Self::WinsAlmostAlways => f.write_str("wins almost every time"),
            Self::CertainWin => f.write_str("a certain win"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_expectation_is_put_in_the_terms_that_matter_in_each_game() {
        for (game, cards, win_chance, words) in [
            (Game::Vegas, 12.6, 0.3, "about 13 cards"),
            (Game::Vegas, 1.2, 0.0, "about 1 card"),
            (Game::Vegas, 44.0, 0.8, "wins 8 times in 10"),
            (Game::KLONDIKE3, 24.0, 0.3, "wins 3 times in 10"),
            (Game::KLONDIKE1, 11.0, 0.02, "about 11 cards"),
            (Game::TriPeaks, 27.0, 0.68, "wins 7 times in 10"),
            (Game::TriPeaks, 25.0, 0.08, "wins once in 10"),
            (Game::TriPeaks, 22.4, 0.01, "about 22 cards"),
            (Game::TriPeaks, 28.0, 0.99, "wins almost every time"),
        ] {
            assert_eq!(Expectation::of(game, cards, win_chance).to_string(), words);
        }
    }
}
