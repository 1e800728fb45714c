//! Which rules a game is played by.

use std::{fmt, str::FromStr};

use crate::{Game, TextError, Unreadable, text};

/// Which rules. Its text is `vegas`, `tripeaks`, `klondike1` or `klondike3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Jackpot Vegas: one card a draw, and one pass through the stock.
    Vegas,
    /// TriPeaks.
    TriPeaks,
    /// Classic Klondike: one card a draw, and any number of passes.
    Klondike1,
    /// Classic Klondike: three cards a draw, and any number of passes.
    Klondike3,
}

impl Rules {
    /// All the rules that there are.
    pub const ALL: &[Self] = &[
        Self::Vegas,
        Self::TriPeaks,
        Self::Klondike1,
        Self::Klondike3,
    ];

    /// The game whose table, deal and moves these rules use. Klondike's are those of Vegas.
    pub const fn table(self) -> Game {
        match self {
            Self::Vegas | Self::Klondike1 | Self::Klondike3 => Game::Vegas,
            Self::TriPeaks => Game::TriPeaks,
        }
    }

    /// The name in a sentence.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Vegas | Self::TriPeaks => self.table().title(),
            Self::Klondike1 => "Klondike, draw one",
            Self::Klondike3 => "Klondike, draw three",
        }
    }
}

impl From<Game> for Rules {
    fn from(game: Game) -> Self {
        match game {
            Game::Vegas => Self::Vegas,
            Game::TriPeaks => Self::TriPeaks,
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Vegas | Self::TriPeaks => self.table().fmt(f),
            Self::Klondike1 => f.pad("klondike1"),
            Self::Klondike3 => f.pad("klondike3"),
        }
    }
}

impl FromStr for Rules {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let joined: String = text::words(text, "-_").collect();
        match joined.to_ascii_lowercase().as_str() {
            "klondike1" => Ok(Self::Klondike1),
            "klondike3" => Ok(Self::Klondike3),
            _ => (text.parse::<Game>().map(Self::from))
                .map_err(|_| TextError::quoting(text, |text| Unreadable::NotRules { text })),
        }
    }
}
