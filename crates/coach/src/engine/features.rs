//! How a board is described to the network.
//!
//! A board is looked at from several *views*, such as one for each suit. Views of one kind share
//! their weights, so what is learned about hearts holds for clubs. A view is a list of features,
//! and a feature is the number of a row of weights.

use arrayvec::ArrayVec;

/// The number of kinds of view.
pub(crate) const KINDS: usize = 2;
/// The most views of one kind.
pub(crate) const VIEWS: usize = 13;

/// The features of one view.
pub(crate) type View = ArrayVec<u16, 62>;

/// The views of one kind.
#[derive(Default)]
pub(crate) struct Kind {
    /// Features that every one of them has.
    pub(crate) common: View,
    pub(crate) views: ArrayVec<View, VIEWS>,
}

impl Kind {
    /// Starts afresh with this many empty views.
    pub(crate) fn reset(&mut self, views: usize) {
        self.common.clear();
        self.views.truncate(views);
        self.views.iter_mut().for_each(View::clear);
        while self.views.len() < views {
            self.views.push(View::new());
        }
    }
}

/// A board's description.
pub(crate) type Features = [Kind; KINDS];

/// A family of features: one for each combination of `N` small numbers.
#[derive(Clone, Copy)]
pub(crate) struct Family<const N: usize> {
    start: usize,
    sizes: [usize; N],
}

impl<const N: usize> Family<N> {
    /// The first family of a game.
    pub(crate) const fn first(sizes: [usize; N]) -> Self {
        Self { start: 0, sizes }
    }

    /// The family whose rows follow this one's.
    pub(crate) const fn then<const M: usize>(self, sizes: [usize; M]) -> Family<M> {
        let start = self.end();
        Family { start, sizes }
    }

    /// The row after this family's last.
    pub(crate) const fn end(self) -> usize {
        let (mut rows, mut axis) = (1, 0);
        while axis < N {
            rows *= self.sizes[axis];
            axis += 1;
        }
        self.start + rows
    }

    /// The feature for these numbers. One past its range counts as the highest in it.
    #[inline(always)]
    pub(crate) fn at(self, numbers: [usize; N]) -> u16 {
        let axes = numbers.into_iter().zip(self.sizes);
        let row = axes.fold(0, |row, (number, size)| row * size + number.min(size - 1));
        (self.start + row) as u16
    }
}
