//! What the searches start from, and what they find.

use jackpeak_rules::{
    Card, Position,
    peaks::{PLACES, Place, Runs, Seen},
};

use super::shapes::{self, Shape};
use crate::effort::Bounds;

pub(super) const RANKS: usize = 13;

/// The position to solve, with ranks from 0 to 12.
pub(super) struct Start {
    pub(super) ranks: [usize; PLACES],
    pub(super) stock: Vec<usize>,
    pub(super) shape: Shape,
    pub(super) waste: usize,
    pub(super) runs: Runs,
}

impl Start {
    pub(super) fn new(position: &Position, seen: &Seen) -> Self {
        let (cards, peaks) = (position.deal().cards(), seen.peaks());
        Self {
            ranks: std::array::from_fn(|place| rank(cards[place])),
            stock: position.stock().iter().copied().map(rank).collect(),
            shape: shapes::of(|place| peaks[place] != Place::Gone),
            waste: rank(seen.waste()),
            runs: seen.runs(),
        }
    }

    /// For each rank, the places whose cards may be put on it.
    pub(super) fn follows(&self) -> [Shape; RANKS] {
        let mut follows = [0; RANKS];
        for (place, &rank) in self.ranks.iter().enumerate() {
            for waste in neighbours(rank) {
                follows[waste] |= 1 << place;
            }
        }
        follows
    }
}

pub(super) struct BestLine {
    pub(super) bounds: Bounds,
    pub(super) line: Vec<Take>,
}

impl BestLine {
    pub(super) fn none(start: &Start) -> Self {
        let bounds = Bounds {
            reached: shapes::cleared(start.shape),
            ceiling: PLACES as u8,
        };
        let line = Vec::new();
        Self { bounds, line }
    }
}

/// Drawing until `time`, then taking the card at `place`.
#[derive(Clone, Copy)]
pub(super) struct Take {
    pub(super) time: u8,
    pub(super) place: usize,
}

fn rank(card: Card) -> usize {
    usize::from(card.rank().number() - 1)
}

pub(super) fn neighbours(rank: usize) -> [usize; 2] {
    [(rank + 1) % RANKS, (rank + RANKS - 1) % RANKS]
}
