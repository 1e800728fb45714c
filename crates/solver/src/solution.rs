//! What a search answers.

use std::fmt;

use jackpeak_rules::{Move, Position};

/// Whether a position can be won. Its text is `winnable`, `unwinnable` or `unknown`.
///
/// With [`Goal::WinAnd`](jackpeak_rules::Goal::WinAnd), only a win that meets the condition counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// The solution's moves win.
    Winnable,
    /// No moves win.
    Unwinnable,
    /// The search was cancelled or ran past its budget first.
    Unknown,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Winnable => "winnable",
            Self::Unwinnable => "unwinnable",
            Self::Unknown => "unknown",
        })
    }
}

/// The answer of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// Whether the position can be won.
    pub verdict: Verdict,
    /// The cards scored after `moves`, with those scored before.
    pub cards: u8,
    /// Whether it is proved that no line does better for the goal. With [`Goal::Win`](jackpeak_rules::Goal::Win) that means
    /// more cards. With no win to be had, [`Goal::Shortest`](jackpeak_rules::Goal::Shortest) and [`Goal::WinAnd`](jackpeak_rules::Goal::WinAnd) are exact.
    pub exact: bool,
    /// Legal moves from the position, with every draw and flip.
    pub moves: Vec<Move>,
    /// The positions looked at. The same search counts the same on every device.
    pub work: u64,
}

impl Solution {
    /// The answer when no win that meets a condition was found.
    pub(crate) fn without_a_line(position: &Position, verdict: Verdict, work: u64) -> Self {
        Self {
            verdict,
            cards: position.seen().cards(),
            exact: verdict != Verdict::Unknown,
            moves: Vec::new(),
            work,
        }
    }
}
