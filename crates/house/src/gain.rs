//! What a TriPeaks card earned.

use jackpeak_rules::{
    Deal, Move,
    peaks::{PEAK_BONUSES, Runs, TIPS, run_points},
};
use serde::Serialize;
use utoipa::ToSchema;

/// What taking a card earned.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub(crate) struct Gain {
    /// For its place in the run.
    points: u32,
    /// The peak that it cleared: 0, 1 or 2 from the left.
    #[schema(required)]
    peak: Option<usize>,
    /// For that peak.
    bonus: u32,
}

impl Gain {
    /// `None` unless the last move of the line that led to `runs` took a card.
    pub(crate) fn of_last(deal: &Deal, line: &[Move], runs: Runs) -> Option<Self> {
        let Some(Move::Take(card)) = line.last() else {
            return None;
        };
        let peak = deal.cards()[..TIPS].iter().position(|tip| tip == card);
        Some(Self {
            points: run_points(runs.current) - run_points(runs.current - 1),
            peak,
            bonus: peak.map_or(0, |_| PEAK_BONUSES[usize::from(runs.peaks_cleared - 1)]),
        })
    }
}
