//! Lines are fit for a person to follow.

mod support;

use jackpeak_rules::{Game, Move, Position, Seen};
use jackpeak_solver::{Budget, Goal, Solver};
use support::{known_deals, replay};

#[test]
fn no_move_and_no_trip_there_and_back_can_be_left_out() {
    let mut solver = Solver::new(Budget::default());
    let card_of = |mv: Move| match mv {
        Move::ToFoundation(card) | Move::ToPile(card, _) | Move::Take(card) => Some(card),
        Move::Draw | Move::Flip(_) => None,
    };
    for game in Game::ALL {
        for (deal, best) in known_deals(game) {
            let position = Position::new(game, &deal);
            let moves = solver.solve(&position, Goal::Best, &|| false).moves;
            let needs = |dropped: &[usize]| {
                let kept = (0..moves.len()).filter(|at| !dropped.contains(at));
                let kept: Vec<Move> = kept.map(|at| moves[at]).collect();
                replay(&position, &kept).is_none_or(|cards| cards < best)
            };
            // A card is turned as soon as it is uncovered, needed or not.
            for at in (0..moves.len()).filter(|&at| !matches!(moves[at], Move::Flip(_))) {
                assert!(needs(&[at]), "move {at} of {moves:?}");
                let again = (at + 1..moves.len())
                    .find(|&later| card_of(moves[later]) == card_of(moves[at]));
                assert!(
                    again.is_none_or(|again| needs(&[at, again])),
                    "move {at} of {moves:?}"
                );
            }
        }
    }
}

#[test]
fn once_every_card_is_face_up_in_the_tableau_they_only_go_up() {
    let mut solver = Solver::new(Budget::default());
    for (deal, _) in known_deals(Game::Vegas)
        .iter()
        .filter(|(_, best)| *best == 52)
    {
        let mut position = Position::new(Game::Vegas, deal);
        for mv in solver.solve(&position, Goal::Win, &|| false).moves {
            let Seen::Vegas(seen) = position.seen() else {
                unreachable!()
            };
            if seen.waste().is_empty() && position.seen().unseen().is_empty() {
                assert!(matches!(mv, Move::ToFoundation(_)), "{mv} in {deal}");
            }
            position.play(mv).unwrap();
        }
    }
}
