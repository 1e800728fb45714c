//! What is fixed about a game when it is dealt.

use jackpeak_rules::{ClientSeed, Deal, DealNumber, Game, ServerSeed};

use crate::{Bet, Pence};

/// Both halves of a real game's shuffle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seeds {
    /// Secret until the game is over.
    pub server: ServerSeed,
    /// The player's.
    pub client: ClientSeed,
}

impl Seeds {
    /// The deal that they make.
    pub fn deal(&self) -> Deal {
        Deal::shuffled(&self.server, &self.client)
    }
}

/// How often honest play wins a winnable deal.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    serde::Serialize,
    utoipa::ToSchema,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// Often.
    Easy,
    /// Sometimes.
    Medium,
    /// Hardly ever.
    Hard,
}

/// A date, in days since 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i32);

impl Day {
    const FIRST: jiff::civil::Date = jiff::civil::date(1970, 1, 1);
}

impl std::str::FromStr for Day {
    type Err = jiff::Error;

    /// Reads `YYYY-MM-DD`.
    fn from_str(text: &str) -> Result<Self, jiff::Error> {
        let date: jiff::civil::Date = text.trim().parse()?;
        Ok(Self((date - Self::FIRST).get_days()))
    }
}

impl std::fmt::Display for Day {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let since = jiff::SignedDuration::from_hours(24 * i64::from(self.0));
        Self::FIRST.saturating_add(since).fmt(f)
    }
}

/// How a practice deal was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// As typed.
    Deal,
    /// By number.
    Number(DealNumber),
    /// Proved winnable by the solver.
    Winnable(DealNumber, Grade),
    /// The winnable deal of a day.
    Daily(DealNumber, Grade, Day),
    /// A finished game, tried again.
    Retry,
}

impl Source {
    /// The kind of source in a word, and its number, grade and day where it has them.
    pub fn parts(self) -> (&'static str, Option<DealNumber>, Option<Grade>, Option<Day>) {
        match self {
            Self::Deal => ("deal", None, None, None),
            Self::Number(number) => ("number", Some(number), None, None),
            Self::Winnable(number, grade) => ("winnable", Some(number), Some(grade), None),
            Self::Daily(number, grade, day) => ("daily", Some(number), Some(grade), Some(day)),
            Self::Retry => ("retry", None, None, None),
        }
    }
}

/// What a game is played for. Only a secret shuffle can carry a bet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Terms {
    /// Real Vegas, for play money.
    Vegas {
        /// The shuffle.
        seeds: Seeds,
        /// The stake.
        bet: Bet,
        /// What this deal added to the jackpot.
        jackpot_share: Pence,
    },
    /// Real TriPeaks, for the records.
    TriPeaks {
        /// The shuffle.
        seeds: Seeds,
    },
    /// A deal that was chosen or could be known.
    Practice {
        /// Which game.
        game: Game,
        /// How the deal was chosen.
        source: Source,
    },
}

impl Terms {
    /// Which game.
    pub fn game(&self) -> Game {
        match self {
            Self::Vegas { .. } => Game::Vegas,
            Self::TriPeaks { .. } => Game::TriPeaks,
            Self::Practice { game, .. } => *game,
        }
    }

    /// Whether the game stays out of money and records.
    pub fn is_practice(&self) -> bool {
        matches!(self, Self::Practice { .. })
    }

    /// A real game's shuffle.
    pub fn seeds(&self) -> Option<&Seeds> {
        match self {
            Self::Vegas { seeds, .. } | Self::TriPeaks { seeds } => Some(seeds),
            Self::Practice { .. } => None,
        }
    }

    /// A real Vegas game's stake.
    pub fn bet(&self) -> Option<Bet> {
        match self {
            Self::Vegas { bet, .. } => Some(*bet),
            _ => None,
        }
    }

    /// The money at stake: nothing outside real Vegas.
    pub fn staked(&self) -> Pence {
        self.bet().map_or(Pence::ZERO, Bet::amount)
    }

    /// The pay for each card: nothing outside real Vegas.
    pub fn win_rate(&self) -> Pence {
        self.bet().map_or(Pence::ZERO, Bet::win_rate)
    }

    /// What this deal added to the jackpot.
    pub fn jackpot_share(&self) -> Pence {
        match self {
            Self::Vegas { jackpot_share, .. } => *jackpot_share,
            _ => Pence::ZERO,
        }
    }
}
