//! What each move earns or costs, in a game that scores its moves.

use crate::Draw;

/// For a card from the waste to a pile.
pub const WASTE_TO_TABLEAU: i16 = 5;
/// For a card to its foundation.
pub const TO_FOUNDATION: i16 = 10;
/// For turning a card of a pile.
pub const FLIP: i16 = 5;
/// For a card from its foundation to a pile.
pub const OFF_FOUNDATION: i16 = -15;

/// For turning the waste over, with this time counted in `turnovers`.
pub fn turnover(draw: Draw, turnovers: u32) -> i16 {
    match (draw, turnovers) {
        (Draw::One, _) => -100,
        (Draw::Three, ..=3) => 0,
        (Draw::Three, 4..) => -20,
    }
}
