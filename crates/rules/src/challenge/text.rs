//! A challenge in a word, as it is stored: `run:9`, `card:7H:50`. The deadline comes last.

use std::{fmt, str::FromStr};

use super::{Challenge, StarGoals};
use crate::Rank;

/// The text is not a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a goal")]
pub struct NotAChallenge;

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::JustWin {} => write!(f, "win"),
            Self::WinInMoves { .. } => write!(f, "moves"),
            Self::WinWithPoints { least } => write!(f, "points:{least}"),
            Self::WinInPasses { most } => write!(f, "passes:{most}"),
            Self::WinWithStock { least } => write!(f, "stock:{least}"),
            Self::MakeRun { least } => write!(f, "run:{least}"),
            Self::ClearPeak { peak, .. } => write!(f, "peak:{peak}"),
            Self::TakeRank { rank, count, .. } => write!(f, "take:{}:{count}", rank.number()),
            Self::RaiseRank { rank, .. } => write!(f, "rank:{}", rank.number()),
            Self::RaiseCard { card, .. } => write!(f, "card:{card}"),
            Self::RaiseCount { count, .. } => write!(f, "count:{count}"),
            Self::TurnAll { .. } => write!(f, "turn"),
        }?;
        self.deadline().map_or(Ok(()), |last| write!(f, ":{last}"))
    }
}

fn read<T: FromStr>(text: &str) -> Result<T, NotAChallenge> {
    text.parse().map_err(|_| NotAChallenge)
}

fn read_rank(text: &str) -> Result<Rank, NotAChallenge> {
    Rank::new(read(text)?).ok_or(NotAChallenge)
}

impl FromStr for Challenge {
    type Err = NotAChallenge;

    #[rustfmt::skip]
    fn from_str(text: &str) -> Result<Self, NotAChallenge> {
        Ok(match Vec::from_iter(text.split(':'))[..] {
            ["win"] => Self::JustWin {},
            ["moves", most] => Self::WinInMoves { most: read(most)? },
            ["points", least] => Self::WinWithPoints { least: read(least)? },
            ["passes", most] => Self::WinInPasses { most: read(most)? },
            ["stock", least] => Self::WinWithStock { least: read(least)? },
            ["run", least] => Self::MakeRun { least: read(least)? },
            ["peak", peak, by] => Self::ClearPeak { peak: read(peak)?, by_move: read(by)? },
            ["take", rank, count, by] => {
                Self::TakeRank { rank: read_rank(rank)?, count: read(count)?, by_move: read(by)? }
            }
            ["rank", rank, by] => Self::RaiseRank { rank: read_rank(rank)?, by_move: read(by)? },
            ["card", card, by] => Self::RaiseCard { card: read(card)?, by_move: read(by)? },
            ["count", count, by] => Self::RaiseCount { count: read(count)?, by_move: read(by)? },
            ["turn", by] => Self::TurnAll { by_move: read(by)? },
            _ => return Err(NotAChallenge),
        })
    }
}

impl fmt::Display for StarGoals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.second, self.third)
    }
}

impl FromStr for StarGoals {
    type Err = NotAChallenge;

    fn from_str(text: &str) -> Result<Self, NotAChallenge> {
        let (second, third) = text.split_once(' ').ok_or(NotAChallenge)?;
        let (second, third) = (second.parse()?, third.parse()?);
        Ok(Self { second, third })
    }
}

crate::text::serde_as_text!(StarGoals);
