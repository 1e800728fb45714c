//! Klondike against a search that knows only the rules, from seeded late positions.

mod support;

use std::cell::Cell;

use jackpeak_rules::{Card, Deal, DealNumber, Game, Move, Passes, Pile, Position, Seen, piles};
use jackpeak_solver::{Budget, Goal, Solver};
use proptest::{
    collection::vec,
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed, TestRunner},
};
use support::{DRAWS, KLONDIKES, assert_settles, best_of_every_move, with_passes};

fn table(position: &Position) -> &piles::Seen {
    let Seen::Piles(seen) = position.seen() else {
        unreachable!()
    };
    seen
}

/// Where every card lies, and the turnovers if they are limited. With points or unlimited turnovers,
/// no position would ever come again.
fn cards_of(position: &Position) -> (Vec<Option<Card>>, Option<u32>) {
    let seen = table(position);
    let mut cards = Vec::with_capacity(68);
    let up = Pile::ALL.map(|pile| seen.up(pile));
    let piles = position.face_down().into_iter().chain(up);
    for part in piles.chain([seen.waste(), position.stock()]) {
        cards.extend(part.iter().copied().map(Some).chain([None]));
    }
    let is_limited = seen.game().terms().passes != Passes::Unlimited;
    (cards, is_limited.then_some(seen.turnovers()))
}

fn takes_back(position: &Position, mv: Move) -> bool {
    let is_up = |card: Card| card.rank().number() <= table(position).foundation(card.suit());
    matches!(mv, Move::ToPile(card, _) if is_up(card))
}

fn plain_search(start: &Position, may_take_back: bool) -> Option<u8> {
    best_of_every_move(start, cards_of, |position, mv| {
        may_take_back || !takes_back(position, mv)
    })
}

/// Each position of a game, with the move made from it.
type Steps = Vec<(Position, Move)>;

/// Makes so many moves as a player who sends up every card that can go, and builds without thought.
/// That loses many games, and leaves cards on the foundations that are wanted back.
fn greedy_game(game: Game, number: u64, moves: usize) -> (Steps, Position) {
    let deal = Deal::numbered(DealNumber::new(number).unwrap());
    let mut position = Position::new(game, &deal);
    let mut steps = Vec::new();
    for _ in 0..moves {
        let seen = table(&position);
        let is_root = |card| {
            Pile::ALL
                .iter()
                .any(|&pile| seen.up(pile).first() == Some(&card))
        };
        let urge = |&mv: &Move| match mv {
            Move::Flip(_) | Move::ToFoundation(_) => 3,
            Move::ToPile(card, _) if seen.waste().last() == Some(&card) => 2,
            Move::ToPile(card, _) if is_root(card) && seen.click(card) == Some(mv) => 2,
            Move::Draw => 1,
            _ => 0,
        };
        if let Some(mv) = position.seen().legal().into_iter().max_by_key(urge) {
            steps.push((position.clone(), mv));
            position.play(mv).unwrap();
        }
    }
    (steps, position)
}

/// A game begun greedily and played out well.
fn played(game: Game, number: u64, greedy_moves: usize) -> Steps {
    let (mut steps, mut position) = greedy_game(game, number, greedy_moves);
    let mut solver = Solver::new(Budget::default().with_work(2_000));
    for mv in solver.solve(&position, Goal::Best, &|| false).moves {
        steps.push((position.clone(), mv));
        position.play(mv).unwrap();
    }
    steps
}

/// One of the last `among` positions of a game that `suits` picks, and then up to `strays` legal
/// moves at random.
fn late_position(
    game: Game,
    suits: fn(&Position, Move) -> bool,
    among: usize,
    strays: usize,
) -> impl Strategy<Value = Position> {
    let choices = (
        1..=DealNumber::MAX.get(),
        0..150_usize,
        0..among,
        vec(any::<Index>(), 0..=strays),
    );
    choices.prop_filter_map(
        "no position suits",
        move |(number, greedy_moves, nth, strays)| {
            let steps = played(game, number, greedy_moves).into_iter().rev();
            let (mut position, _) = steps
                .filter(|(position, mv)| suits(position, *mv))
                .nth(nth)?;
            for stray in strays {
                let legal = position.seen().legal();
                if !legal.is_empty() {
                    position.play(*stray.get(&legal)).unwrap();
                }
            }
            Some(position)
        },
    )
}

/// Compares so many positions that are small enough, some of them winnable and some not.
fn assert_agrees(cases: u32, positions: impl Strategy<Value = Position>) {
    let mut runner = TestRunner::new(Config {
        cases,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..Config::default()
    });
    let won = Cell::new(0);
    let compared = runner.run(&positions, |position| {
        let best = plain_search(&position, true);
        let best = best.ok_or(TestCaseError::reject("too many positions"))?;
        for goal in [Goal::Win, Goal::Best] {
            assert_settles(&mut Solver::new(Budget::default()), &position, goal, best);
        }
        won.set(won.get() + u32::from(best == 52));
        Ok(())
    });
    compared.unwrap();
    assert!((1..cases).contains(&won.get()), "{} won", won.get());
}

#[test]
fn agrees_after_stray_moves() {
    for game in KLONDIKES {
        assert_agrees(40, late_position(game, |_, _| true, 60, 12));
    }
}

#[test]
fn agrees_in_the_middle_of_a_pass() {
    let is_mid_pass = |position: &Position, _| {
        !position.stock().is_empty() && !table(position).waste().is_empty()
    };
    for game in KLONDIKES {
        assert_agrees(40, late_position(game, is_mid_pass, 40, 0));
    }
}

#[test]
fn agrees_under_a_pass_limit() {
    for draw in DRAWS {
        let positions = (1..=4_u8)
            .prop_flat_map(|passes| late_position(with_passes(draw, passes), |_, _| true, 60, 12));
        assert_agrees(60, positions);
    }
}

#[test]
fn agrees_in_a_later_pass_that_is_not_the_last() {
    let is_between = |position: &Position, _| {
        let seen = table(position);
        seen.turnovers() > 0 && !seen.is_last_pass() && seen.stock() > 0
    };
    for draw in DRAWS {
        let positions = (3..=4_u8)
            .prop_flat_map(|passes| late_position(with_passes(draw, passes), is_between, 10, 3));
        assert_agrees(30, positions);
    }
}

#[test]
fn agrees_with_a_card_still_to_be_turned() {
    let is_flip = |_: &Position, mv| matches!(mv, Move::Flip(_));
    for game in KLONDIKES {
        assert_agrees(25, late_position(game, is_flip, 3, 0));
    }
}

#[test]
fn agrees_where_a_card_must_come_back_from_a_foundation() {
    let games = [
        (Game::KLONDIKE1, [23, 107, 234, 239, 644, 679, 1194, 1227]),
        (
            Game::KLONDIKE3,
            [1211, 1278, 1386, 1521, 2075, 2447, 3814, 4275],
        ),
    ];
    for (game, numbers) in games {
        for number in numbers {
            let (_, position) = greedy_game(game, number, 150);
            let [without, best] = [false, true].map(|may| plain_search(&position, may).unwrap());
            assert!(without < best, "{game} {number}");
            for goal in [Goal::Win, Goal::Best] {
                assert_settles(&mut Solver::new(Budget::default()), &position, goal, best);
            }
        }
    }
}
