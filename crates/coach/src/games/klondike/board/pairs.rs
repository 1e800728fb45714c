//! Sets of twins, and of the cards that they take or lie on.

use crate::games::piles::tableau::{DECK, SUIT};

/// The hosts of the kings, which stand for an empty pile.
pub(super) const EMPTY_PILE: u64 = 0xF << 52;
/// The black cards, and the hosts of the red kings.
const BLACK: u64 = (SUIT << 4 | 1) * 3;

/// These cards and their twins.
pub(super) fn with_twins(cards: u64) -> u64 {
    ((cards | cards >> 1) & 0x5555_5555_5555_5555) * 3
}

/// The cards that can lie on these pairs of twins.
pub(super) fn guests_of(pairs: u64) -> u64 {
    (pairs & BLACK) >> 2 | (pairs & !BLACK) >> 6
}

/// The cards that these can lie on.
pub(super) fn hosts_of(cards: u64) -> u64 {
    let pairs = with_twins(cards);
    let hosts = (pairs & BLACK) << 6 | (pairs & !BLACK) << 2;
    hosts | if hosts > DECK { EMPTY_PILE } else { 0 }
}
