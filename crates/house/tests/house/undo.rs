use jackpeak_house::Source;
use proptest::{prelude::*, sample::Index};

use super::*;

fn practice(game: Game, client: u32) -> Round {
    Round::practice(
        game,
        Source::Deal,
        Opening::dealt(game, &seeds(client).deal()),
        None,
        START,
    )
}

#[test]
fn v12_only_the_last_move_is_undone_and_only_if_it_turned_no_card() {
    let (seeds, line) = winnable(Game::Vegas);
    let mut round = vegas(seeds);
    assert_eq!(step(&mut round, "undo"), Err(PlayError::NothingToUndo));
    for mv in line {
        let before = round.log().position().clone();
        play(&mut round, &[mv]);
        if round.record().outcome.is_some() {
            assert_eq!(
                step(&mut round, "undo"),
                Err(PlayError::GameOver),
                "the win is final"
            );
        } else if let Move::Draw | Move::Flip(_) = mv {
            assert_eq!(step(&mut round, "undo"), Err(PlayError::UndoTooFar));
        } else {
            assert!(step(&mut round, "KC").is_err(), "a refusal keeps the undo");
            step(&mut round, "undo").unwrap();
            assert_eq!(*round.log().position(), before);
            assert!(step(&mut round, "undo").is_err());
            play(&mut round, &[mv]);
        }
    }
    assert!(round.record().outcome.is_some());
}

#[test]
fn tripeaks_has_no_undo_outside_practice() {
    let mut round = tripeaks(seeds(0));
    step(&mut round, "draw").unwrap();
    assert_eq!(step(&mut round, "undo"), Err(PlayError::NoUndo));
}

#[test]
fn redo_follows_the_undone_moves_until_the_line_changes() {
    let (seeds, line) = winnable(Game::TriPeaks);
    let mut round = Round::practice(
        Game::TriPeaks,
        Source::Deal,
        Opening::dealt(Game::TriPeaks, &seeds.deal()),
        None,
        START,
    );
    let take = line.iter().position(|&mv| mv != Move::Draw).unwrap();
    play(&mut round, &line[..take + 2]);
    step(&mut round, "undo").unwrap();
    step(&mut round, "undo").unwrap();
    assert_eq!(view(&round, START)["redo"], line[take].to_string());

    let mut same = round.clone();
    play(&mut same, &line[take..=take]);
    assert_eq!(view(&same, START)["redo"], line[take + 1].to_string());
    step(&mut round, "draw").unwrap();
    assert_eq!(view(&round, START)["redo"], Value::Null);
}

#[test]
fn a_move_comes_back_with_the_turn_of_the_card_that_it_uncovered_and_with_no_other() {
    let (seeds, line) = winnable(Game::Vegas);
    let turn = (line.iter().position(|mv| matches!(mv, Move::Flip(_)))).unwrap();
    let steps = |round: &Round| view(round, START)["undo_steps"].clone();
    let opening = Opening::dealt(Game::Vegas, &seeds.deal());
    let mut round = Round::practice(Game::Vegas, Source::Deal, opening, None, START);
    assert_eq!(steps(&round), 0);
    play(&mut round, &line[..turn]);
    assert_eq!(steps(&round), 1);

    let mut late = round.clone();
    play(&mut late, &[Move::Draw, line[turn]]);
    assert_eq!(steps(&late), 1);

    play(&mut round, &line[turn..=turn]);
    assert_eq!(steps(&round), 2);
    step(&mut round, "undo").unwrap();
    step(&mut round, "undo").unwrap();
    play(&mut round, &line[turn - 1..turn]);
    let unasked = &view(&round, START)["unasked"];
    assert_eq!(unasked["flip"], line[turn].to_string(), "as it is redone");

    let mut staked = vegas(seeds);
    play(&mut staked, &line[..=turn]);
    assert_eq!(steps(&staked), 0, "V12");
}

#[test]
fn the_way_back_to_a_choice_passes_over_every_forced_move() {
    let mut forced_runs = 0;
    for client in 0..20 {
        let (mut round, mut since_choice) = (practice(Game::TriPeaks, client), 0);
        while let legal @ [_, ..] = &round.log().seen().legal()[..] {
            since_choice = if legal.len() > 1 { 1 } else { since_choice + 1 };
            let take = legal.iter().find(|&&mv| mv != Move::Draw);
            play(&mut round, &[*take.unwrap_or(&Move::Draw)]);
            if round.record().outcome.is_none() {
                assert_eq!(view(&round, START)["steps_to_choice"], since_choice);
                forced_runs += usize::from(since_choice > 2);
            }
        }
    }
    assert!(forced_runs > 0);
}

#[test]
fn a_game_has_at_most_5000_steps_and_can_still_be_ended() {
    let mut round = practice(Game::Vegas, 0);
    for action in ["draw", "undo"].repeat(2500) {
        step(&mut round, action).unwrap();
    }
    assert_eq!(
        step(&mut round, "draw"),
        Err(PlayError::TooManySteps { most: 5000 })
    );
    assert_eq!(round.log().legal(), []);
    assert_eq!(act(&mut round, Act::End, START), Ok(true));
}

#[test]
fn the_table_makes_no_move_unasked_just_after_the_player_took_something_back() {
    let (seeds, line) = winnable(Game::Vegas);
    let mut round = vegas(seeds);
    let nothing = serde_json::json!({"flip": null, "safe": null});
    let (mut flips, mut safes, mut taken_down) = (0, 0, 0);
    for mv in line {
        let now = view(&round, START);
        flips += usize::from(now["unasked"]["flip"].is_string());
        safes += usize::from(now["unasked"]["safe"].is_string());
        for other_move in round.log().seen().legal() {
            let mut other = round.clone();
            play(&mut other, &[other_move]);
            if other.record().cards < round.record().cards {
                assert_eq!(view(&other, START)["unasked"], nothing);
                taken_down += 1;
            }
            if step(&mut other, "undo").is_ok() {
                assert_eq!(view(&other, START)["unasked"], nothing);
            }
        }
        play(&mut round, &[mv]);
    }
    assert!(flips >= 21 && safes > 0 && taken_down > 0);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn undo_restores_the_position_and_is_accepted_exactly_when_listed(
        kind in 0..4,
        client: u32,
        picks in prop::collection::vec(any::<Index>(), 0..200),
    ) {
        let mut round = match kind {
            0 => vegas(seeds(client)),
            1 => tripeaks(seeds(client)),
            2 => practice(Game::Vegas, client),
            _ => practice(Game::TriPeaks, client),
        };
        let mut earlier = Vec::new();
        for pick in picks {
            let legal = round.log().legal();
            let accepted = step(&mut round.clone(), "undo").is_ok();
            prop_assert_eq!(accepted, legal.contains(&Action::Undo));
            if round.record().terms.is_practice() {
                prop_assert_eq!(accepted, !earlier.is_empty());
            }
            if legal.is_empty() {
                break;
            }
            let (action, before) = (*pick.get(&legal), round.log().position().clone());
            step_at(&mut round, action, START).unwrap();
            match action {
                Action::Move(_) => earlier.push(before),
                Action::Undo => prop_assert_eq!(round.log().position(), &earlier.pop().unwrap()),
            }
        }
    }
}
