//! A deal in any form.

use jackpeak_rules::Deal;

use crate::{Form, bare, digits, picture, pysol, solvitaire, words::spaced};

impl Form {
    /// A deal in this form, with no line end after it. [`Form::Table`] is not for a deal.
    pub fn write(self, deal: &Deal) -> Option<String> {
        Some(match self {
            Self::Piles => deal.to_string(),
            Self::Rows => spaced(bare::in_rows(deal)),
            Self::Solvitaire => solvitaire::write(deal),
            Self::Pysol => pysol::write(deal),
            Self::Digits => digits::write(deal),
            Self::Picture => picture::write(deal),
            Self::Table => return None,
        })
    }
}
