//! What is fixed about a game when it is dealt.

use std::ops::RangeInclusive;

use jackpeak_rules::{ClientSeed, Deal, DealNumber, Game, Grade, ServerSeed};

use crate::{Stake, Time};

/// Both halves of a real game's shuffle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seeds {
    /// Secret until the game is over.
    pub server: ServerSeed,
    /// The player's.
    pub client: ClientSeed,
    /// In a winnable game: which of their shuffles was dealt.
    pub picked: Option<Picked>,
}

/// The first shuffle of two seeds that was found to be winnable, and of the grade asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picked {
    /// The grade.
    pub grade: Grade,
    /// From 0, which is the shuffle of a random deal.
    pub index: u32,
}

impl Seeds {
    /// The deal that they make.
    pub fn deal(&self) -> Deal {
        let index = self.picked.map_or(0, |picked| picked.index);
        Deal::shuffled(&self.server.of_shuffle(index), &self.client)
    }
}

/// A date, in days since 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i32);

impl Day {
    const FIRST: jiff::civil::Date = jiff::civil::date(1970, 1, 1);
    const HOUR_MS: i64 = 3_600_000;

    /// The day with this number, if it is from 1970 to 9999.
    pub fn numbered(number: i64) -> Option<Self> {
        (0..=2_932_896)
            .contains(&number)
            .then_some(Self(number as i32))
    }

    /// The date at a moment, in the time zone that is `hours` ahead of UTC.
    pub fn at(time: Time, hours: i64) -> Self {
        Self((time.0 + hours * Self::HOUR_MS).div_euclid(24 * Self::HOUR_MS) as i32)
    }

    fn date(self) -> jiff::civil::Date {
        Self::FIRST.saturating_add(jiff::SignedDuration::from_hours(24 * i64::from(self.0)))
    }

    /// Its year.
    pub fn year(self) -> i16 {
        self.date().year()
    }

    /// Its month, as `YYYY-MM`.
    pub fn month(self) -> String {
        let date = self.date();
        format!("{:04}-{:02}", date.year(), date.month())
    }

    /// The dates that it is somewhere on Earth at a moment.
    pub fn somewhere_at(time: Time) -> RangeInclusive<Self> {
        Self::at(time, -12)..=Self::at(time, 14)
    }
}

/// The text is not a date as `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a date as YYYY-MM-DD")]
pub struct NotADate;

impl std::str::FromStr for Day {
    type Err = NotADate;

    /// Reads `YYYY-MM-DD`. jiff's own parser would link all its messages into the site's modules.
    fn from_str(text: &str) -> Result<Self, NotADate> {
        let text = text.trim();
        let read = || {
            let (year, month, day) = (text.get(..4)?, text.get(5..7)?, text.get(8..)?);
            let (year, month, day) = (year.parse().ok()?, month.parse().ok()?, day.parse().ok()?);
            let date = jiff::civil::Date::new(year, month, day).ok()?;
            let hours = date.duration_since(Self::FIRST).as_hours();
            Some(Self((hours / 24) as i32))
        };
        read().filter(|day| day.to_string() == text).ok_or(NotADate)
    }
}

impl std::fmt::Display for Day {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.date().fmt(f)
    }
}

/// Seven days from a Monday, counted from the week of 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Week(pub i32);

impl Week {
    /// 1970-01-01 was a Thursday.
    const DAYS_BEFORE_1970: i32 = 3;

    /// The week that has this day in it.
    pub const fn of(day: Day) -> Self {
        Self((day.0 + Self::DAYS_BEFORE_1970).div_euclid(7))
    }

    /// Its Monday and its Sunday.
    pub const fn ends(self) -> (Day, Day) {
        let monday = 7 * self.0 - Self::DAYS_BEFORE_1970;
        (Day(monday), Day(monday + 6))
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
    /// A finished game, tried again; with the day, if its deal was a daily one.
    Retry(Option<Day>),
}

impl Source {
    /// The kind of source in a word, and its number, grade and day where it has them.
    pub fn parts(self) -> (&'static str, Option<DealNumber>, Option<Grade>, Option<Day>) {
        match self {
            Self::Deal => ("deal", None, None, None),
            Self::Number(number) => ("number", Some(number), None, None),
            Self::Winnable(number, grade) => ("winnable", Some(number), Some(grade), None),
            Self::Daily(number, grade, day) => ("daily", Some(number), Some(grade), Some(day)),
            Self::Retry(day) => ("retry", None, None, day),
        }
    }
}

/// What a game is played for. Only a secret shuffle can carry a bet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Terms {
    /// A secret shuffle, for the records.
    Real {
        /// Which game.
        game: Game,
        /// The shuffle.
        seeds: Seeds,
        /// The money, in a game that is staked.
        stake: Option<Stake>,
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
            Self::Real { game, .. } | Self::Practice { game, .. } => *game,
        }
    }

    /// Whether there are seeds or a number, from which the deal follows.
    pub fn fix_the_deal(&self) -> bool {
        self.source()
            .is_none_or(|source| source.parts().1.is_some())
    }

    /// The deal that the seeds or the number stand for, if there are any.
    pub fn deal(&self) -> Option<Deal> {
        match self.source() {
            Some(source) => source.parts().1.map(Deal::numbered),
            None => self.seeds().map(Seeds::deal),
        }
    }

    /// Whether the game stays out of money and records.
    pub fn is_practice(&self) -> bool {
        matches!(self, Self::Practice { .. })
    }

    /// A real game's shuffle.
    pub fn seeds(&self) -> Option<&Seeds> {
        match self {
            Self::Real { seeds, .. } => Some(seeds),
            Self::Practice { .. } => None,
        }
    }

    /// The grade of a real game that was dealt winnable.
    pub fn winnable(&self) -> Option<Grade> {
        Some(self.seeds()?.picked?.grade)
    }

    /// Where a practice game's deal came from.
    pub fn source(&self) -> Option<Source> {
        match self {
            Self::Practice { source, .. } => Some(*source),
            Self::Real { .. } => None,
        }
    }

    /// The day whose daily deal this is an attempt at.
    pub fn day(&self) -> Option<Day> {
        self.source()?.parts().3
    }

    /// Whether the game is played for money.
    pub fn is_staked(&self) -> bool {
        matches!(self, Self::Real { stake: Some(_), .. })
    }

    /// The money terms: all zero unless the game is staked.
    pub fn stake(&self) -> Stake {
        match self {
            Self::Real { stake, .. } => stake.unwrap_or_default(),
            Self::Practice { .. } => Stake::default(),
        }
    }
}
