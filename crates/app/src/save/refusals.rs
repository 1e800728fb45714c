//! Why a save file is refused.

use crate::Denial;

/// Room for about two million games.
pub(super) const MOST_BYTES: usize = 512 << 20;
pub(super) const TOO_LARGE: Denial = Denial::SaveTooLarge { most: MOST_BYTES };

pub(super) fn damaged(fault: impl std::fmt::Display) -> Denial {
    let fault = format!("{}.", fault.to_string().trim_end_matches('.'));
    Denial::SaveDamaged { fault }
}

pub(super) fn changed() -> Denial {
    damaged("It has changed since it was written")
}
