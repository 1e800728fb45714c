//! A TriPeaks marathon: a chain of real, timed, winnable games.

use jackpeak_rules::Grade;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Seconds;

/// Where a board stands in its marathon. As JSON, this is a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Marathon {
    /// From 1.
    pub board: u16,
    /// The points of the boards before it.
    pub points: u32,
    /// Whether any of those had a hint.
    pub helped: bool,
    /// Whether any was given time back on the page's word alone.
    pub interrupted: bool,
    /// What clearing it added to its run points; `null` unless it was cleared.
    #[schema(required)]
    pub bonus: Option<Bonus>,
}

/// What a cleared board earns besides its run points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Bonus {
    /// For the cards left in the stock.
    pub stock: u16,
    /// For the whole seconds left.
    pub time: u16,
}

/// What a board is dealt as.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct BoardTerms {
    grade: Grade,
    seconds: i64,
}

impl From<Marathon> for BoardTerms {
    fn from(marathon: Marathon) -> Self {
        Self {
            grade: marathon.grade(),
            seconds: marathon.limit().get(),
        }
    }
}

impl Bonus {
    pub(crate) fn new(stock_left: u8, ms_left: i64) -> Self {
        Self {
            stock: 500 * u16::from(stock_left),
            time: 20 * (ms_left / 1000).clamp(0, Seconds::DEFAULT.get()) as u16,
        }
    }
}

impl Marathon {
    /// The first board of a new marathon.
    pub const FIRST: Self = Self {
        board: 1,
        points: 0,
        helped: false,
        interrupted: false,
        bonus: None,
    };

    /// How hard this board is.
    pub fn grade(self) -> Grade {
        match self.board {
            ..=3 => Grade::Easy,
            4..=6 => Grade::Medium,
            7.. => Grade::Hard,
        }
    }

    /// This board's countdown.
    pub fn limit(self) -> Seconds {
        let seconds = 180 - 15 * (i64::from(self.board) - 1);
        Seconds::new(seconds.max(60)).expect("it is a few minutes at most")
    }

    /// The marathon's points so far, if this board has so many run points.
    pub fn total(self, run_points: u32) -> u32 {
        let bonus = (self.bonus).map_or(0, |it| u32::from(it.stock) + u32::from(it.time));
        (self.points.saturating_add(run_points)).saturating_add(bonus)
    }
}
