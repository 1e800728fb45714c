//! What a line earns as it takes cards, and the most that it could still earn.

use std::array::from_fn;

use jackpeak_rules::peaks::{PEAK_BONUSES, PLACES, TIPS, run_points};

use super::{
    problem::Start,
    shapes::{self, Shape},
};

/// Points, in hundreds; or, for a condition, 1 for meeting it.
pub(super) type Score = u16;

const TIP_SHAPES: usize = 1 << TIPS;

const fn hundreds(points: u32) -> Score {
    (points / 100) as Score
}

const fn run_score(cards: u8) -> Score {
    hundreds(run_points(cards))
}

/// The most that so many cards earn in runs of at most so many. A run's points are a square, so
/// that is with every run but the last at full length.
static MOST_FROM_RUNS: [[Score; PLACES + 1]; PLACES + 1] = {
    let mut most = [[0; PLACES + 1]; PLACES + 1];
    let mut at = 0;
    while at < PLACES * PLACES {
        let (cards, longest) = (at / PLACES + 1, at % PLACES + 1);
        most[longest][cards] = (cards / longest) as Score * run_score(longest as u8)
            + run_score((cards % longest) as u8);
        at += 1;
    }
    most
};

/// A moment of a line, but for the rank on the waste.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub(super) shape: Shape,
    /// The cards in `shape`.
    pub(super) left: u8,
    pub(super) time: u8,
    /// The cards taken since the last draw.
    pub(super) run: u8,
}

/// What a line is to earn. An earlier time never earns less.
pub(super) enum Prize {
    /// With the bonuses that are still to come, by the tips that are left.
    Points([Score; TIP_SHAPES]),
    /// A run that reaches this length.
    Run(u8),
    /// Clearing these places while the time, less the cards left, is at most `slack`.
    Cleared { places: Shape, slack: i32 },
}

impl Prize {
    /// A line that does not win never clears its last tip.
    pub(super) fn points(start: &Start, wins: bool) -> Self {
        let tips = |shape: usize| (shape % TIP_SHAPES).count_ones() as usize;
        let to_clear = tips(start.shape as usize);
        let bonuses = &PEAK_BONUSES[usize::from(start.runs.peaks_cleared)..][..to_clear];
        Self::Points(from_fn(|shape| {
            let bonuses = bonuses.iter().rev().take(tips(shape));
            hundreds(bonuses.skip(usize::from(!wins)).sum())
        }))
    }

    /// Clearing these places within so many moves of the start.
    pub(super) fn cleared(start: &Start, places: Shape, by_move: u16) -> Self {
        let slack = i32::from(by_move) - i32::from(shapes::left(start.shape));
        Self::Cleared { places, slack }
    }

    /// The score with which nothing is left to look for.
    pub(super) fn enough(&self) -> Score {
        match self {
            Self::Points(_) => Score::MAX,
            Self::Run(_) | Self::Cleared { .. } => 1,
        }
    }

    /// What the card that is taken between these two moments earns.
    #[inline]
    pub(super) fn gain(&self, before: Moment, after: Moment) -> Score {
        match *self {
            Self::Points(ref bonuses) => {
                let [then, now] = [before, after].map(|it| bonuses[it.shape as usize % TIP_SHAPES]);
                run_score(after.run) - run_score(before.run) + then - now
            }
            Self::Run(least) => (after.run == least).into(),
            Self::Cleared { places, slack } => {
                let is_last = before.shape & places != 0 && after.shape & places == 0;
                (is_last && i32::from(after.time) - i32::from(after.left) <= slack).into()
            }
        }
    }

    /// No line earns more from here on, if no later run is longer than `longest`, and this one goes
    /// on by 1 to `run_on` cards; or, with a `run_on` of 0, ends here.
    #[inline]
    pub(super) fn ceiling(&self, now: Moment, run_on: u8, longest: u8) -> Score {
        match *self {
            Self::Points(ref bonuses) => {
                let later = &MOST_FROM_RUNS[usize::from(longest)];
                let with = |more| run_score(now.run + more) + later[usize::from(now.left - more)];
                let most = (1..run_on + 1).map(with).max().unwrap_or_else(|| with(0));
                most - run_score(now.run) + bonuses[now.shape as usize % TIP_SHAPES]
            }
            Self::Run(least) => (longest.max(now.run + run_on) >= least).into(),
            Self::Cleared { places, slack } => {
                let left_then = now.left - shapes::left(now.shape & places);
                (i32::from(now.time) - i32::from(left_then) <= slack).into()
            }
        }
    }
}
