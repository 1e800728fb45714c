//! Games to test with.

use jackpeak_rules::{Deal, DealNumber, Game, Move, Position};

/// A deal from far above those that the coach is measured on.
pub(crate) fn deal(index: u64) -> Deal {
    Deal::numbered(DealNumber::new(3_000_000 + index).unwrap())
}

/// The position after these moves.
pub(crate) fn after(game: Game, deal: &Deal, line: &[Move]) -> Position {
    let mut position = Position::new(game, deal);
    for &mv in line {
        position.play(mv).unwrap();
    }
    position
}

/// Up to this many legal moves, picked at random.
pub(crate) fn wander(position: &mut Position, moves: usize, seed: u64) -> Vec<Move> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let line = (0..moves).map_while(|_| {
        let mv = rng.choice(position.seen().legal())?;
        position.play(mv).unwrap();
        Some(mv)
    });
    line.collect()
}
