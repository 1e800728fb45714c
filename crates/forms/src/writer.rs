//! A deal in any form.

use jackpeak_rules::Deal;

use crate::{Form, bare, digits, picture, pysol, solvitaire, words::spaced};

impl Form {
    /// A deal in this form, with no line end after it. `None` unless it is one of [`Form::WRITTEN`].
    pub fn write(self, deal: &Deal) -> Option<String> {
        Some(match self {
            Self::Piles => deal.to_string(),
            Self::Rows => spaced(bare::in_rows(deal)),
            Self::Solvitaire => solvitaire::write(deal),
            Self::Pysol => pysol::write(deal),
            Self::Digits => digits::write(deal),
            Self::Picture => picture::write(deal),
            Self::Table | Self::Named | Self::Numbered | Self::Columns => return None,
        })
    }
}
