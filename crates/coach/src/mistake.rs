//! The kinds of mistake.

use serde::{Deserialize, Serialize};

/// A habit that a mistake is a case of. It serialises as its name in snake case.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum MistakeKind {
    /// Drawing past a card that could be played.
    MissedCard,
    /// Taking the shorter of two TriPeaks runs.
    ShortRun,
    /// Passing over the move that does more to turn cards over.
    LeftCovered,
    /// Taking a TriPeaks card that was worth keeping for later.
    SpentCard,
    /// Sending up a card that was needed to build on.
    UpTooSoon,
    /// Covering a card, or filling a pile, that was needed for something else.
    Blocked,
    /// Spoiling the order of the stock in draw three.
    StockOrder,
    /// Stopping with more to gain.
    StoppedEarly,
    /// A mistake with no concrete reason.
    Other,
}
