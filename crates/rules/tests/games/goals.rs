//! What a line comes to, and the conditions that a win may have to meet.

use jackpeak_rules::{Condition, Game, LineTotals, Move, Position, described::Table};

use super::{dealt, play, vegas_with};

fn line(text: &str) -> Vec<Move> {
    text.split(' ').map(|mv| mv.parse().unwrap()).collect()
}

fn up_by(cards: &str, by_move: u16) -> Condition {
    let cards = cards.split(' ').map(|card| card.parse().unwrap()).collect();
    Condition::UpBy { cards, by_move }
}

fn passes(most: u8) -> Condition {
    Condition::Passes(most.try_into().unwrap())
}

/// A deal of TriPeaks that these moves win, with runs of 3 and 25.
fn won_in_two_runs() -> (Position, Vec<Move>) {
    let peaks = "2H AH KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D AD \
        KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC";
    let mut moves = line(peaks);
    moves.reverse();
    moves.insert(3, Move::Draw);
    (dealt(Game::TriPeaks, &[(0, peaks), (28, "KS 3S")]), moves)
}

#[test]
fn a_tripeaks_line_has_its_own_moves_and_the_whole_games_points() {
    let (mut position, moves) = won_in_two_runs();
    let whole = LineTotals {
        cards: 28,
        move_count: 29,
        points: Some(900 + 62_500 + 6500),
        passes_used: None,
    };
    assert_eq!(LineTotals::of(&position, &moves), Ok(whole));
    play(&mut position, "AC 2C");
    let move_count = 27;
    let rest = LineTotals::of(&position, &moves[2..]);
    assert_eq!(
        rest,
        Ok(LineTotals {
            move_count,
            ..whole
        })
    );
    assert!(LineTotals::of(&position, &moves).is_err());
}

#[test]
fn a_flip_is_no_move_and_turning_the_waste_over_is_one() {
    let vegas = vegas_with("7H AS 8C KD 2S 9D 3H", "AH");
    let figures = |position: &Position, moves: &[Move]| {
        let totals = LineTotals::of(position, moves).unwrap();
        (totals.move_count, totals.points, totals.passes_used)
    };
    let mut moves = line("AS-F flip-2");
    assert_eq!(figures(&vegas, &moves), (1, None, None));
    let klondike = Position::new(Game::KLONDIKE3, vegas.deal());
    assert_eq!(figures(&klondike, &moves), (1, Some(15), Some(1)));
    moves.extend([Move::Draw; 9]);
    assert_eq!(figures(&klondike, &moves), (10, Some(15), Some(2)));
}

#[test]
fn a_tripeaks_win_meets_each_condition_up_to_its_limit() {
    let (mut position, moves) = won_in_two_runs();
    for (met, missed) in [
        (Condition::Run(25), Condition::Run(26)),
        (Condition::StockLeft(22), Condition::StockLeft(23)),
        (up_by("AC 4C", 5), up_by("AC 4C", 4)),
        (passes(1), up_by("3S", 99)),
    ] {
        assert_eq!(met.is_met(&position, &moves), Ok(true), "{met:?}");
        assert_eq!(missed.is_met(&position, &moves), Ok(false), "{missed:?}");
        assert_eq!(met.is_met(&position, &moves[..28]), Ok(false), "no win");
    }
    play(&mut position, "AC 2C 3C draw 4C 5C");
    for met in [Condition::Run(25), up_by("5C", 0), up_by("6C", 1)] {
        assert_eq!(met.is_met(&position, &moves[6..]), Ok(true), "{met:?}");
    }
}

#[test]
fn a_win_on_the_piles_meets_each_condition_up_to_its_limit() {
    let table = Table::read(Game::KLONDIKE1, "KS/QH:KD//////KC QD JH QS/KH//1").unwrap();
    let position = table.position().unwrap();
    let moves = line("KS-F KS-1 KD-F flip-2 QH-F draw draw KH-F KS-F");
    for (met, missed) in [
        (passes(3), passes(2)),
        (Condition::Run(0), Condition::Run(1)),
        (Condition::StockLeft(0), Condition::StockLeft(1)),
        (up_by("QH", 4), up_by("QH", 3)),
        (up_by("KS", 1), up_by("KS KD", 7)),
    ] {
        assert_eq!(met.is_met(&position, &moves), Ok(true), "{met:?}");
        assert_eq!(missed.is_met(&position, &moves), Ok(false), "{missed:?}");
    }
}
