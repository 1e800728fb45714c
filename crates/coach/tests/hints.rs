//! Hints are honest, legal, sound and finite.

mod support;

use std::collections::HashSet;

use jackpeak_coach::{Player, Why, chores, hint, odds};
use jackpeak_rules::{Deal, DealNumber, Game, Move, Position, Seen};
use jackpeak_solver::{Budget, Goal, Solver};
use proptest::{prelude::*, test_runner::RngSeed};
use strum::VariantNames;
use support::{after, deal, wander};

fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Follows hints to their end, checking each.
fn follow(position: &mut Position) {
    let (mut passed, mut last) = (HashSet::new(), None);
    loop {
        let seen = position.seen();
        assert!(passed.insert(seen.clone()), "the hints loop");
        let hint = hint(seen);
        assert!(
            hint.cause.to_string().ends_with('.') && hint.cause.to_string().len() < 90,
            "{hint:?}"
        );
        let code = serde_json::json!(hint.cause)["code"].take();
        assert!(Why::VARIANTS.contains(&code.as_str().unwrap()), "{hint:?}");
        assert!((0.0..=1.0).contains(&hint.win_chance), "{hint:?}");
        let possible = f64::from(seen.cards()) - 0.001..=f64::from(seen.game().all_cards());
        let takes_back = matches!(hint.mv, Some(Move::ToPile(..) | Move::Flip(_)));
        assert!(takes_back || possible.contains(&hint.cards), "{hint:?}");
        let Some(mv) = hint.mv else {
            assert_eq!(hint.cards, f64::from(seen.cards()));
            return;
        };
        if let Move::ToPile(card, _) = mv {
            let detour = last == Some(Move::ToFoundation(card));
            assert!(!detour, "{card} went up only to come back");
        }
        if let (Move::ToFoundation(card), Some(Move::ToPile(moved, _))) = (mv, last) {
            assert_ne!(card, moved, "the card could have gone straight up");
        }
        last = Some(mv);
        position.play(mv).unwrap();
    }
}

proptest! {
    #![proptest_config(cases(12))]

    /// `Player::play` is given every card, and so could peek.
    #[test]
    fn rearranging_the_unseen_cards_changes_nothing_until_one_of_them_is_shown(
        game in prop::sample::select(&[Game::Vegas, Game::TriPeaks][..]),
        index in 0..1_000_000_u64,
        moves in 0..40_usize,
        seed: u64,
    ) {
        let mut position = Position::new(game, &deal(index));
        let line = wander(&mut position, moves, seed);
        let mut hidden = position.seen().unseen();
        fastrand::Rng::with_seed(seed).shuffle(&mut hidden);
        let other_deal = position.seen().imagine(&hidden).unwrap().deal().clone();
        prop_assume!(&other_deal != position.deal());

        let mut other = after(game, &other_deal, &line);
        prop_assert_eq!(other.seen(), position.seen(), "an unseen card shows");
        let [ours, theirs] = [&position, &other].map(|start| Player::Coach.play(&mut start.clone()));
        for (ours, theirs) in ours.into_iter().zip(theirs) {
            prop_assert_eq!(ours, theirs);
            prop_assert_eq!(hint(position.seen()).mv, Some(ours));
            position.play(ours).unwrap();
            other.play(theirs).unwrap();
            if other.seen() != position.seen() {
                break;
            }
        }
    }
}

proptest! {
    #![proptest_config(cases(30))]

    #[test]
    fn vegas_hints_from_any_position_end_with_no_card_left_to_send_up(
        index in 0..1_000_000_u64,
        moves in 0..80_usize,
        seed: u64,
    ) {
        let mut position = Position::new(Game::Vegas, &deal(index));
        wander(&mut position, moves, seed);
        follow(&mut position);
        let Seen::Piles(table) = position.seen() else { unreachable!() };
        prop_assert_eq!(table.stock(), 0);
        prop_assert_eq!(chores(table, &|| false).send_up_cards, 0);
    }

    #[test]
    fn tripeaks_hints_from_any_position_end_when_the_moves_do(
        index in 0..1_000_000_u64,
        moves in 15..35_usize,
        seed: u64,
    ) {
        let mut position = Position::new(Game::TriPeaks, &deal(index));
        wander(&mut position, moves, seed);
        follow(&mut position);
        prop_assert_eq!(position.seen().legal(), []);
    }
}

#[test]
fn once_every_vegas_card_is_seen_hints_score_as_much_as_the_solver() {
    let mut solver = Solver::new(Budget::default());
    let mut tried = 0;
    for index in 0..60 {
        let mut position = Position::new(Game::Vegas, &deal(index));
        for mv in solver.solve(&position, Goal::Best, &|| false).moves {
            if !position.seen().unseen().is_empty() {
                position.play(mv).unwrap();
            }
        }
        if position.seen().unseen().is_empty() {
            wander(&mut position, 12, index);
            let best = solver.solve(&position, Goal::Best, &|| false).cards;
            follow(&mut position);
            assert_eq!(position.seen().cards(), best, "deal {index}");
            tried += 1;
        }
    }
    assert!(tried >= 10);
}

#[test]
fn the_vegas_coach_beats_greedy_play_takes_cards_back_and_gets_what_it_expects() {
    const GAMES: u64 = 80;
    let (mut greedy, mut coach, mut expected) = (0.0, 0.0, 0.0);
    let mut reasons = Vec::new();
    for index in 0..GAMES {
        let mut position = Position::new(Game::Vegas, &deal(index));
        let mut simple = position.clone();
        Player::Greedy.play(&mut simple);
        greedy += f64::from(simple.seen().cards());

        let mut hints = vec![hint(position.seen())];
        while let Some(mv) = hints[hints.len() - 1].mv {
            position.play(mv).unwrap();
            hints.push(hint(position.seen()));
        }
        coach += f64::from(position.seen().cards());
        expected += hints[hints.len().min(50) - 10].cards;
        reasons.extend(hints.into_iter().map(|hint| hint.cause.to_string()));
    }
    assert!(coach > greedy, "{coach} against {greedy}");
    assert!(
        (expected / coach - 1.0).abs() < 0.15,
        "{expected} for {coach}"
    );
    for words in [
        "back down, to make room for",
        "can go to the foundation",
        "to make room for a king",
    ] {
        assert!(
            reasons.iter().any(|reason| reason.contains(words)),
            "{words}"
        );
    }
}

/// Playing all 5,000 deals takes minutes. So the odds must be those of the manual's measurement,
/// and the coach the one that was measured: another shows in the first few deals.
#[test]
fn the_coach_is_the_one_whose_odds_are_published() {
    const DEALS: u32 = 20;
    let advice = "measure the coach again, for odds.rs and docs/benchmarks.md";
    for (game, name, measured) in [
        (Game::Vegas, "Vegas", 143),
        (Game::TriPeaks, "TriPeaks", 546),
    ] {
        let published = odds(game).unwrap().coach;
        for (row, figure) in [
            ("cards", published.cards),
            ("% won", published.win_rate * 100.0),
        ] {
            let written = in_the_manual(&format!("{name}, {row}"));
            let decimals = written.split_once('.').unwrap().1.len();
            assert_eq!(
                format!("{figure:.decimals$}"),
                written,
                "{name}, {row}: {advice}"
            );
        }

        let cards = (1..=DEALS).map(|number| {
            let deal = Deal::numbered(DealNumber::new(number.into()).unwrap());
            let mut position = Position::new(game, &deal);
            Player::Coach.play(&mut position);
            u32::from(position.seen().cards())
        });
        assert_eq!(cards.sum::<u32>(), measured, "{name}: {advice}");
    }
}

/// The coach's figure in a row of the table of strength.
fn in_the_manual(row: &str) -> &'static str {
    let mut lines = include_str!("../../../docs/benchmarks.md").lines();
    let cells = lines.find_map(|line| line.strip_prefix(&format!("| {row} |")));
    let coach = cells.unwrap().split('|').nth(1).unwrap();
    coach.split_whitespace().next().unwrap().trim_matches('*')
}

#[test]
fn the_published_odds_of_simple_play_are_what_it_scores() {
    for game in [Game::Vegas, Game::TriPeaks] {
        let odds = odds(game).unwrap();
        let (mut cards, mut wins) = (0.0, 0.0);
        for number in 1..=odds.deals {
            let deal = Deal::numbered(DealNumber::new(number.into()).unwrap());
            let mut position = Position::new(game, &deal);
            Player::Greedy.play(&mut position);
            cards += f64::from(position.seen().cards());
            wins += f64::from(position.seen().is_won());
        }
        let deals = f64::from(odds.deals);
        assert_eq!(odds.simple.cards, cards / deals);
        assert_eq!(odds.simple.win_rate, wins / deals);
    }
}
