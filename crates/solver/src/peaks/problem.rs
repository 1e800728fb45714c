//! What the dive and the sweep start from, and what they find.

use jackpeak_rules::{Card, peaks::PLACES};

use super::shapes::Shape;
use crate::effort::Bounds;

pub(super) const RANKS: usize = 13;

/// The position to solve, with ranks from 0 to 12.
pub(super) struct Start {
    pub(super) ranks: [usize; PLACES],
    pub(super) stock: Vec<usize>,
    pub(super) shape: Shape,
    pub(super) waste: usize,
}

pub(super) struct BestLine {
    pub(super) bounds: Bounds,
    pub(super) line: Vec<Take>,
}

/// Drawing until `time`, then taking the card at `place`.
#[derive(Clone, Copy)]
pub(super) struct Take {
    pub(super) time: u8,
    pub(super) place: usize,
}

pub(super) fn rank(card: Card) -> usize {
    usize::from(card.rank().number() - 1)
}

pub(super) fn neighbours(rank: usize) -> [usize; 2] {
    [(rank + 1) % RANKS, (rank + RANKS - 1) % RANKS]
}
