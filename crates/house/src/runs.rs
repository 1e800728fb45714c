//! TriPeaks' runs, and the points that they earn.

use jackpeak_rules::{Deal, Move};
use serde::Serialize;
use utoipa::ToSchema;

/// For the first peak cleared, the second and the third.
const PEAK_BONUSES: [u32; 3] = [500, 1000, 5000];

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

/// What a line of TriPeaks moves comes to.
#[derive(Default)]
pub(crate) struct Runs {
    /// The cards taken since the last draw.
    pub(crate) current: u8,
    /// The most between any two draws.
    pub(crate) longest: u8,
    pub(crate) peaks_cleared: usize,
    pub(crate) points: u32,
    /// `None` unless the last move took a card.
    pub(crate) last_gain: Option<Gain>,
}

impl Runs {
    pub(crate) fn of(deal: &Deal, line: &[Move]) -> Self {
        let tips = &deal.cards()[..PEAK_BONUSES.len()];
        let mut runs = Self::default();
        for mv in line {
            match mv {
                Move::Take(card) => runs.take(tips.iter().position(|tip| tip == card)),
                _ => (runs.current, runs.last_gain) = (0, None),
            }
        }
        runs
    }

    /// What the run's next card earns: 100, then 300, 500 and so on.
    pub(crate) fn next_points(&self) -> u32 {
        200 * u32::from(self.current) + 100
    }

    fn take(&mut self, peak: Option<usize>) {
        let points = self.next_points();
        let bonus = peak.map_or(0, |_| PEAK_BONUSES[self.peaks_cleared]);
        self.current += 1;
        self.longest = self.longest.max(self.current);
        self.peaks_cleared += usize::from(peak.is_some());
        self.points += points + bonus;
        self.last_gain = Some(Gain {
            points,
            peak,
            bonus,
        });
    }
}
