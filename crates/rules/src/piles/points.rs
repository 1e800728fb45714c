//! What each move earns or costs, in a game that scores its moves.

use crate::Draw;

pub(super) const WASTE_TO_TABLEAU: i16 = 5;
pub(super) const TO_FOUNDATION: i16 = 10;
pub(super) const FLIP: i16 = 5;
pub(super) const OFF_FOUNDATION: i16 = -15;

/// For turning the waste over, with this time counted in `turnovers`.
pub(super) fn turnover(draw: Draw, turnovers: u32) -> i16 {
    match (draw, turnovers) {
        (Draw::One, _) => -100,
        (Draw::Three, ..=3) => 0,
        (Draw::Three, 4..) => -20,
    }
}
