use jackpeak_house::{Day, Ending, Source, Status, streaks};
use serde_json::json;

use super::*;

const DRAW: Action = Action::Move(Move::Draw);

#[test]
fn t7_clearing_the_peaks_before_the_timer_runs_out_wins() {
    let (seeds, line) = winnable(Game::TriPeaks);
    let mut round = tripeaks(seeds);
    assert_eq!(view(&round, after(1500))["remaining_ms"], 178_500);
    for mv in line {
        step_at(&mut round, Action::Move(mv), after(179_999)).unwrap();
    }
    assert_eq!(act(&mut round, Act::Look, after(999_999)), Ok(false));
    let view = view(&round, after(999_999));
    assert_eq!(
        (&view["status"], &view["score"]),
        (&json!("won"), &json!(2800))
    );
    assert_eq!(
        (&view["remaining_ms"], &view["legal"]),
        (&json!(1), &json!([]))
    );
}

#[test]
fn t8_the_game_is_lost_when_the_timer_runs_out() {
    let mut round = tripeaks(seeds(0));
    assert_eq!(
        step_at(&mut round, DRAW, after(180_000)),
        Err(PlayError::GameOver)
    );
    assert_eq!(
        (round.record().status(), round.record().ending()),
        (Status::Lost, Some(Ending::OutOfTime))
    );
    assert_eq!(view(&round, after(500_000))["remaining_ms"], 0);
}

/// Draws the whole stock, then takes what can be taken.
fn play_until_stuck(round: &mut Round) {
    while let Some(&mv) = round.log().seen().legal().last() {
        assert_eq!(round.record().status(), Status::Playing);
        play(round, &[mv]);
    }
}

#[test]
fn t8_the_game_is_lost_when_the_stock_is_empty_and_no_card_can_be_played() {
    let mut round = tripeaks(seeds(0));
    play_until_stuck(&mut round);
    assert_eq!(round.record().ending(), Some(Ending::OutOfMoves));
}

#[test]
fn practice_that_runs_out_of_moves_offers_undo_before_it_ends() {
    let mut round = Round::practice(
        Game::TriPeaks,
        Source::Deal,
        Opening::dealt(Game::TriPeaks, &seeds(0).deal()),
        None,
        START,
    );
    play_until_stuck(&mut round);
    assert_eq!(view(&round, START)["legal"], json!(["undo"]));
    assert_eq!(view(&round, START)["out_of_moves"], true);
    act(&mut round, Act::End, START).unwrap();
    assert_eq!(round.record().ending(), Some(Ending::OutOfMoves));
}

#[test]
fn t9_the_result_has_cards_left_score_time_and_longest_run() {
    let deal = jackpeak_rules::Deal::numbered("1".parse().unwrap());
    let mut round = Round::practice(
        Game::TriPeaks,
        Source::Deal,
        Opening::dealt(Game::TriPeaks, &deal),
        None,
        START,
    );
    for action in ["4S", "5S", "4D", "draw", "draw", "8S"] {
        step(&mut round, action).unwrap();
    }
    act(&mut round, Act::End, after(4200)).unwrap();
    let view = view(&round, after(9000));
    let result = ["cards_left", "score", "elapsed_ms", "longest_run", "run"].map(|it| &view[it]);
    assert_eq!(result, [24, 400, 4200, 3, 1]);
}

#[test]
fn pausing_stops_the_clock_hides_the_cards_and_refuses_moves() {
    for mut round in [tripeaks(seeds(0)), vegas(seeds(0))] {
        step(&mut round, "draw").unwrap();
        let before = view(&round, after(10_000));
        assert_eq!(act(&mut round, Act::Pause, after(10_000)), Ok(true));
        assert_eq!(act(&mut round, Act::Pause, after(20_000)), Ok(false));
        assert_eq!(
            step_at(&mut round, DRAW, after(900_000)),
            Err(PlayError::Paused)
        );
        assert_eq!(
            act(&mut round, Act::Hint(None), after(900_000)),
            Err(PlayError::Paused)
        );

        let paused = view(&round, after(900_000)).to_string();
        for card in jackpeak_rules::Card::ALL {
            assert!(!paused.contains(&format!("\"{card}")), "{card} in {paused}");
        }
        assert_eq!(act(&mut round, Act::Resume, after(900_000)), Ok(true));
        assert_eq!(act(&mut round, Act::Resume, after(900_500)), Ok(false));
        assert_eq!(view(&round, after(900_000)), before);
    }
}

#[test]
fn a_system_clock_that_steps_back_gives_no_time_away() {
    let mut round = tripeaks(seeds(0));
    step_at(&mut round, DRAW, after(30_000)).unwrap();
    assert_eq!(view(&round, after(-60_000))["remaining_ms"], 150_000);
}

#[test]
fn an_unfinished_vegas_game_waits_for_as_long_as_it_takes() {
    let mut round = vegas(seeds(0));
    let next_year = after(365 * 86_400_000);
    assert_eq!(step_at(&mut round, DRAW, next_year), Ok(true));
    assert_eq!(view(&round, next_year)["elapsed_ms"], 60_000);
}

#[test]
fn a_streak_of_days_lasts_until_a_whole_day_is_missed() {
    let won = [1, 2, 3, 5, 6].map(Day);
    assert_eq!(
        [6, 7, 8].map(|today| streaks(&won, Day(today))),
        [(2, 3), (2, 3), (0, 3)]
    );
    assert_eq!(streaks(&[], Day(9)), (0, 0));
    assert_eq!("2026-12-25".parse::<Day>().unwrap(), Day(20_812));
    assert_eq!(Day(20_812).to_string(), "2026-12-25");
    for text in ["", "2026-02-30", "2026/12/25", "2026-12-+5", "2026-12-2é"] {
        assert!(text.parse::<Day>().is_err(), "{text}");
    }
}
