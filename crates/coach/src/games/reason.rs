//! What a game can say about two moves.

use crate::{mistake::MistakeKind, why::Why};

/// A fact that tells two moves apart.
#[derive(Clone, Copy)]
pub(crate) struct Reason {
    pub(crate) cause: Why,
    pub(crate) kind: MistakeKind,
    pub(crate) force: Force,
}

/// How well a reason explains, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Force {
    /// The better move does the very thing that the worse one spoils.
    Direct,
    /// It names what the worse move costs, which the better one merely avoids.
    Cost,
    /// It is a difference between them, though both might have been made.
    Aside,
}

impl Reason {
    pub(crate) const NONE: Self = Self::new(Why::BetterOdds, MistakeKind::Other, Force::Aside);

    pub(crate) const fn new(cause: Why, kind: MistakeKind, force: Force) -> Self {
        Self { cause, kind, force }
    }
}
