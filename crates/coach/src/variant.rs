//! The rules that the coach can play by.

use jackpeak_rules::Rules;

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

    pub(crate) fn is_klondike(self) -> bool {
        matches!(self, Self::DrawOne | Self::DrawThree)
    }
}
