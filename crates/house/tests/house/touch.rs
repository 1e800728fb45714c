//! A player is never charged for time in which the page could not reach the house.

use jackpeak_house::Status;

use super::*;

const DRAW: Action = Action::Move(Move::Draw);

/// A game with a move at 10 s, whose page was then heard each second up to `heard_ms`.
fn attended(heard_ms: i64) -> Round {
    let mut round = tripeaks(seeds(0)).attended();
    for ms in (1000..=heard_ms).step_by(1000) {
        act(&mut round, Act::Attend, after(ms)).unwrap();
        if ms == 10_000 {
            step_at(&mut round, DRAW, after(ms)).unwrap();
        }
    }
    round
}

/// Its status, its time played, and whether it is interrupted.
fn standing(round: &Round) -> (Status, i64, bool) {
    let game = round.record();
    (game.status(), game.clock.used_ms, game.interrupted)
}

/// The board that a game would be on, had it cleared a card.
fn board_with_a_card(round: &Round) -> Option<i64> {
    let mut game = round.record().clone();
    game.cards = 1;
    game.board().map(|board| board.number())
}

#[test]
fn a_silent_page_finds_its_game_paused_with_the_time_that_it_had_and_off_the_boards() {
    let mut round = attended(20_000);
    assert_eq!(act(&mut round, Act::Look, after(25_000)), Ok(false));
    assert_eq!(
        step_at(&mut round, DRAW, after(900_000)),
        Err(PlayError::Paused)
    );
    assert_eq!(standing(&round), (Status::Paused, 20_000, true));
    assert_eq!(act(&mut round, Act::Attend, after(901_000)), Ok(false));
    act(&mut round, Act::End, after(902_000)).unwrap();
    assert_eq!(board_with_a_card(&round), None);
}

#[test]
fn a_game_stays_on_the_boards_if_the_house_knows_that_it_was_away_itself() {
    let mut round = attended(20_000);
    let restarted = Now {
        offset: Default::default(),
        time: after(900_000),
        open_since: after(800_000),
    };
    act_with(&mut round, Act::Look, restarted, &mut till()).unwrap();
    assert_eq!(standing(&round), (Status::Paused, 20_000, false));
    act(&mut round, Act::End, after(902_000)).unwrap();
    assert_eq!(board_with_a_card(&round), Some(180));
}

#[test]
fn a_game_runs_out_only_if_its_page_was_in_touch_to_the_end() {
    let mut in_touch = attended(179_000);
    act(&mut in_touch, Act::Attend, after(180_100)).unwrap();
    assert_eq!(standing(&in_touch), (Status::Lost, 180_000, false));

    let mut cut_off = attended(179_000);
    act(&mut cut_off, Act::Attend, after(182_000)).unwrap();
    assert_eq!(standing(&cut_off), (Status::Paused, 179_000, true));
}

#[test]
fn the_pages_word_gives_time_back_but_never_from_before_the_last_move() {
    for (claimed, used, interrupted) in [
        (18_500, 18_500, true),
        (0, 10_000, true),
        (i64::MIN, 10_000, true),
        (23_000, 23_000, false),
        (i64::MAX, 23_000, false),
    ] {
        let mut round = attended(20_000);
        act(&mut round, Act::PauseAt(claimed), after(23_000)).unwrap();
        assert_eq!(standing(&round), (Status::Paused, used, interrupted));
    }
}

#[test]
fn a_move_sent_again_gets_the_same_view_though_the_page_has_attended_since() {
    let first = serde_json::json!(View::at_last_move("id", &attended(10_000)));
    assert_eq!(
        serde_json::json!(View::at_last_move("id", &attended(15_000))),
        first
    );
}

#[test]
fn a_request_that_has_waited_its_turn_moves_no_clock() {
    let mut round = attended(20_000);
    let before = round.record().clock;
    assert_eq!(act(&mut round, Act::Look, after(10_000)), Ok(false));
    assert_eq!(act(&mut round, Act::Attend, after(10_000)), Ok(false));
    assert_eq!(round.record().clock, before);
}
