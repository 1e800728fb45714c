//! The rules that the coach can play by.

use jackpeak_rules::Rules;
use jackpeak_solver::Budget;

/// [`Rules`], as a list that a `match` must cover.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Variant {
    Vegas,
    TriPeaks,
    DrawOne,
    DrawThree,
}

impl Variant {
    pub(crate) fn of(rules: Rules) -> Self {
        match rules {
            Rules::Vegas => Self::Vegas,
            Rules::TriPeaks => Self::TriPeaks,
            Rules::Klondike1 => Self::DrawOne,
            Rules::Klondike3 => Self::DrawThree,
            _ => unimplemented!("the coach has not learned {rules}"),
        }
    }

    /// What one search may spend. Klondike's long searches are given less memory, so that a server
    /// can run two at once.
    pub(crate) fn budget(self) -> Budget {
        match self.is_klondike() {
            true => Budget::default().with_memory_bytes(48_000_000),
            false => Budget::default(),
        }
    }

    pub(crate) fn is_klondike(self) -> bool {
        matches!(self, Self::DrawOne | Self::DrawThree)
    }
}
