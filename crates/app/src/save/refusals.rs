//! Why a save file is refused.

use crate::RequestError;

/// Room for about two million games.
pub(super) const MOST_BYTES: usize = 512 << 20;
pub(super) const TOO_LARGE: RequestError = RequestError::SaveTooLarge { most: MOST_BYTES };

pub(super) fn damaged(fault: impl std::fmt::Display) -> RequestError {
    let fault = format!("{}.", fault.to_string().trim_end_matches('.'));
    RequestError::SaveDamaged { fault }
}

pub(super) fn changed() -> RequestError {
    damaged("It has changed since it was written")
}
