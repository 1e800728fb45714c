//! The games that the house deals.

use std::{fmt, str::FromStr};

use jackpeak_rules::{Game, Rules, TextError};
use serde::Serialize;
use utoipa::ToSchema;

// `Rules` is open to more variants, so no match on it is ever found wanting. A match on this is.
/// Which game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = Game)]
pub enum GameName {
    /// Jackpot Vegas.
    Vegas,
    /// TriPeaks.
    TriPeaks,
    /// Classic Klondike, draw one.
    Klondike1,
    /// Classic Klondike, draw three.
    Klondike3,
}

impl GameName {
    /// Every game.
    pub const ALL: [Self; 4] = [
        Self::Vegas,
        Self::TriPeaks,
        Self::Klondike1,
        Self::Klondike3,
    ];

    /// The rules that it is played by.
    pub const fn rules(self) -> Rules {
        match self {
            Self::Vegas => Rules::Vegas,
            Self::TriPeaks => Rules::TriPeaks,
            Self::Klondike1 => Rules::Klondike1,
            Self::Klondike3 => Rules::Klondike3,
        }
    }

    /// The number of cards scored in a win.
    pub const fn all_cards(self) -> u8 {
        self.rules().table().all_cards()
    }

    /// Its name in a sentence.
    pub const fn title(self) -> &'static str {
        self.rules().title()
    }
}

impl fmt::Display for GameName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rules().fmt(f)
    }
}

impl FromStr for GameName {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let rules = text.parse::<Rules>().ok();
        let dealt = (Self::ALL.into_iter()).find(|game| Some(game.rules()) == rules);
        dealt.ok_or_else(|| text.parse::<Game>().expect_err("every `Game` is dealt"))
    }
}
