//! A daily's three stars, and the trophy that a month of them earns.

use std::ops::BitOr;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Which of a daily's stars have been earned: for a win, for the day's goal, and for a win close to
/// the best line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(value_type = Vec<bool>)]
pub struct Stars(pub [bool; 3]);

impl Stars {
    /// The first alone, if the day was won.
    pub const fn for_a_win(won: bool) -> Self {
        Self([won, false, false])
    }

    /// From the number that they are stored as: 1 for the first, 2 for the second, 4 for the third.
    pub fn from_bits(bits: i64) -> Self {
        Self([1, 2, 4].map(|bit| bits & bit != 0))
    }

    /// The number that they are stored as.
    pub fn bits(self) -> i64 {
        self.0.iter().rfold(0, |bits, &it| 2 * bits + i64::from(it))
    }

    /// How many.
    pub fn count(self) -> usize {
        self.bits().count_ones() as usize
    }

    /// Whether the day was won.
    pub const fn has_first(self) -> bool {
        self.0[0]
    }
}

impl BitOr for Stars {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::from_bits(self.bits() | other.bits())
    }
}

/// What the stars of a month's dailies earn, in all games together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "they are what they say")]
pub enum Trophy {
    Bronze,
    Silver,
    Gold,
}

impl Trophy {
    /// Lowest first.
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// The stars that it needs. Trophies are worked out from stored stars, so these may never rise.
    pub const fn stars(self) -> usize {
        match self {
            Self::Bronze => 15,
            Self::Silver => 45,
            Self::Gold => 90,
        }
    }

    /// The best that so many stars earn.
    pub fn for_stars(stars: usize) -> Option<Self> {
        Self::ALL.into_iter().rfind(|it| it.stars() <= stars)
    }
}
