//! The coach with a pass limit.

use std::num::NonZeroU8;

use jackpeak_coach::{Player, hint, hint_described, odds, weigh};
use jackpeak_rules::{Draw, Game, Move, Passes, described::Table};

use crate::{dealt, table};

fn two_passes(draw: Draw) -> Game {
    Game::Klondike(draw, Passes::AtMost(NonZeroU8::new(2).unwrap()))
}

#[test]
fn hints_are_legal_use_the_second_pass_and_come_to_an_end() {
    for draw in [Draw::One, Draw::Three] {
        let mut turnovers = 0;
        for index in 0..3 {
            let mut position = dealt(two_passes(draw), index);
            let mut moves = 0;
            while let Some(mv) = hint(position.seen()).mv {
                if mv == Move::Draw {
                    weigh(position.seen(), mv).unwrap();
                }
                position.play(mv).unwrap();
                moves += 1;
                assert!(moves < 500, "the hints go round in a circle");
            }
            turnovers += table(position.seen()).turnovers();
        }
        assert!(turnovers > 0);
    }
}

#[test]
fn a_second_pass_brings_the_coach_more_cards_than_one() {
    let cards = |game| -> u32 {
        let played = (0..12).map(|index| {
            let mut position = dealt(game, index);
            Player::Coach.play(&mut position);
            u32::from(position.seen().cards())
        });
        played.sum()
    };
    assert!(cards(two_passes(Draw::One)) > cards(Game::Vegas));
}

#[test]
fn with_three_passes_the_coach_wins_far_more_than_simple_play() {
    let game = Game::Klondike(Draw::Three, Passes::AtMost(NonZeroU8::new(3).unwrap()));
    let [greedy, coach] = [Player::Greedy, Player::Coach].map(|player| {
        let won = (0..100).filter(|&index| {
            let mut position = dealt(game, index);
            player.play(&mut position);
            position.seen().is_won()
        });
        won.count()
    });
    assert!(coach >= greedy + 8, "{coach} against {greedy}");
}

#[test]
fn a_described_table_with_any_limit_gets_the_hints_of_its_game() {
    for (draw, limit) in [Draw::One, Draw::Three]
        .into_iter()
        .flat_map(|it| [1, 2, 4, 255].map(|n| (it, n)))
    {
        let game = Game::Klondike(draw, Passes::AtMost(NonZeroU8::new(limit).unwrap()));
        let mut position = dealt(game, limit.into());
        loop {
            let hint = hint_described(&Table::from(position.seen())).unwrap();
            assert_eq!(hint, jackpeak_coach::hint(position.seen()));
            if hint.moves.is_empty() {
                break;
            }
            hint.moves.iter().for_each(|&mv| position.play(mv).unwrap());
        }
        assert!(position.seen().is_won() || table(position.seen()).knows_stock());
    }
}

#[test]
fn every_game_that_is_dealt_has_measured_odds() {
    for game in Game::ALL {
        assert!(odds(game).is_some(), "add {game} to src/odds.rs");
    }
    assert_eq!(
        odds(Game::Klondike(Draw::One, Passes::AtMost(NonZeroU8::MAX))),
        None
    );
}
