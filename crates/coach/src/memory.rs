//! The most memory that each of the coach's jobs takes, for a caller that runs several at once.

use jackpeak_rules::TableKind;

use crate::{best_win, daily, goal, review, winnable};

/// The most bytes for a hint, for the chores, or to weigh a move.
pub const ADVICE_BYTES: usize = 3_000_000;

/// What a review keeps of each position of the game.
const BYTES_A_MOVE: usize = 600;

/// The most bytes to find and grade a winnable or daily deal.
pub fn deal_bytes() -> usize {
    winnable::BUDGET
        .most_bytes()
        .max(daily::earlier::BUDGET.most_bytes())
        + best_win_bytes().max(ADVICE_BYTES)
}

/// The most bytes to find the best win.
pub fn best_win_bytes() -> usize {
    let bytes = |table| best_win::budget(table).most_bytes();
    bytes(TableKind::Peaks).max(bytes(TableKind::Piles))
}

/// The most bytes for a hint towards a goal.
pub fn goal_bytes() -> usize {
    (goal::BUDGET.most_bytes().max(best_win_bytes())).max(ADVICE_BYTES)
}

/// The most bytes to find a deal's par.
pub fn par_bytes() -> usize {
    (best_win::PAR_BUDGET.most_bytes().max(best_win_bytes())).max(ADVICE_BYTES)
}

/// The most bytes to review a game of this many moves.
pub fn review_bytes(moves: usize) -> usize {
    // Hasty searches, hints and the best win are found while the main search keeps its table.
    let beside = review::aim::HASTY_BUDGET.most_bytes().max(ADVICE_BYTES);
    review::aim::BUDGET.most_bytes() + beside.max(best_win_bytes()) + moves * BYTES_A_MOVE
}
