//! Lines are fit for a person to follow.

mod support;

use jackpeak_rules::{Game, Move, Position, Seen, piles};
use jackpeak_solver::{Budget, Goal, Solver, Verdict};
use support::{KLONDIKES, known_deals, known_verdicts, replay};

fn assert_nothing_can_be_left_out(position: &Position, moves: &[Move], best: u8) {
    let card_of = |mv: Move| match mv {
        Move::ToFoundation(card) | Move::ToPile(card, _) | Move::Take(card) => Some(card),
        Move::Draw | Move::Flip(_) => None,
    };
    let needs = |dropped: &[usize]| {
        let kept = (0..moves.len()).filter(|at| !dropped.contains(at));
        let kept: Vec<Move> = kept.map(|at| moves[at]).collect();
        replay(position, &kept).is_none_or(|cards| cards < best)
    };
    // A card is turned as soon as it is uncovered, needed or not.
    for at in (0..moves.len()).filter(|&at| !matches!(moves[at], Move::Flip(_))) {
        assert!(needs(&[at]), "move {at} of {moves:?}");
        let again =
            (at + 1..moves.len()).find(|&later| card_of(moves[later]) == card_of(moves[at]));
        assert!(
            again.is_none_or(|again| needs(&[at, again])),
            "move {at} of {moves:?}"
        );
    }
}

#[test]
fn no_move_and_no_trip_there_and_back_can_be_left_out() {
    let mut solver = Solver::new(Budget::default());
    for game in [Game::Vegas, Game::TriPeaks] {
        for (deal, best) in known_deals(game) {
            let position = Position::new(game, &deal);
            let moves = solver.solve(&position, Goal::Best, &|| false).moves;
            assert_nothing_can_be_left_out(&position, &moves, best);
        }
    }
    for (position, moves) in KLONDIKES.into_iter().flat_map(klondike_wins) {
        assert_nothing_can_be_left_out(&position, &moves, 52);
    }
}

/// The first 100 known deals that can be won, each with its line.
fn klondike_wins(game: Game) -> Vec<(Position, Vec<Move>)> {
    let mut solver = Solver::new(Budget::default());
    let deals = known_verdicts(game).into_iter();
    let winnable = deals.filter(|&(_, verdict)| verdict == Verdict::Winnable);
    let wins = winnable.take(100).map(|(deal, _)| {
        let position = Position::new(game, &deal);
        let moves = solver.solve(&position, Goal::Win, &|| false).moves;
        (position, moves)
    });
    wins.collect()
}

fn table(position: &Position) -> &piles::Seen {
    let Seen::Piles(seen) = position.seen() else {
        unreachable!()
    };
    seen
}

#[test]
fn once_every_card_is_face_up_in_the_tableau_they_only_go_up() {
    let mut solver = Solver::new(Budget::default());
    let mut wins = KLONDIKES.map(klondike_wins).concat();
    for (deal, _) in known_deals(Game::Vegas)
        .iter()
        .filter(|(_, best)| *best == 52)
    {
        let position = Position::new(Game::Vegas, deal);
        let moves = solver.solve(&position, Goal::Win, &|| false).moves;
        wins.push((position, moves));
    }
    for (mut position, moves) in wins {
        for mv in moves {
            let no_talon = table(&position).waste().is_empty() && position.stock().is_empty();
            if no_talon && position.seen().unseen().is_empty() {
                let deal = position.deal();
                assert!(matches!(mv, Move::ToFoundation(_)), "{mv} in {deal}");
            }
            position.play(mv).unwrap();
        }
    }
}

#[test]
fn klondike_lines_take_few_passes_and_none_is_idle() {
    for (game, most) in [(Game::KLONDIKE1, 240), (Game::KLONDIKE3, 480)] {
        let mut turnovers = 0;
        for (mut position, moves) in klondike_wins(game) {
            // The sizes of the stock since the last move that was not a draw.
            let mut stocks = Vec::new();
            for mv in moves {
                stocks.push(position.stock().len());
                position.play(mv).unwrap();
                if mv != Move::Draw {
                    stocks.clear();
                }
                let is_back = stocks.contains(&position.stock().len());
                assert!(!is_back, "{}", position.deal());
            }
            turnovers += table(&position).turnovers();
        }
        assert!(turnovers <= most, "{turnovers} in 100 wins of {game}");
    }
}
