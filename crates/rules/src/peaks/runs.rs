//! Runs, and the points that they earn.

/// The first so many places are the tips of the peaks.
pub const TIPS: usize = 3;
/// For the first peak cleared, the second and the third.
pub const PEAK_BONUSES: [u32; 3] = [500, 1000, 5000];

/// What a whole run earns: 100 for its first card, then 300, 500 and so on.
pub const fn run_points(cards: u8) -> u32 {
    100 * cards as u32 * cards as u32
}

/// What the moves so far come to. A described table starts from nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Runs {
    /// The cards taken since the last draw.
    pub current: u8,
    /// The most between any two draws.
    pub longest: u8,
    /// The peaks whose tips have been taken.
    pub peaks_cleared: u8,
    /// The run points, with the peaks' bonuses.
    pub points: u32,
}

impl Runs {
    /// What the run's next card earns, less any peak.
    pub const fn next_points(self) -> u32 {
        run_points(self.current + 1) - run_points(self.current)
    }

    pub(super) fn take(&mut self, place: usize) {
        self.points += self.next_points();
        self.current += 1;
        self.longest = self.longest.max(self.current);
        if place < TIPS {
            self.points += PEAK_BONUSES[usize::from(self.peaks_cleared)];
            self.peaks_cleared += 1;
        }
    }
}
