//! Dealing, moving, money and the clock.

use futures_util::future::join_all;
use jackpeak_app::{Lookup, Storage};
use jackpeak_house::Pence;
use jackpeak_rules::{Deal, DealNumber, Game, Move, Position, Seen};
use serde_json::{Value, json};

use crate::fixture::{Visitor, cause, column, from, id, ok};

pub(crate) async fn a_staked_win_pays_amount_won_and_the_jackpot_once(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    assert_eq!(ann.app.local_player().await, Ok(ann.id));
    let promised = ann.me().await["commitment"].clone();
    let (view, mut line) = ann.deal_winnable(Game::Vegas).await;
    assert_eq!(view["commitment"], promised);
    assert_ne!(ann.me().await["commitment"], promised);
    assert_eq!(ann.money().await, [10_000 - 104, 1010]);

    let last = line.pop().unwrap();
    let view = ann.play(view, &line).await;
    let won = ann.try_move(&view, &last).await.unwrap();
    assert_eq!(ann.try_move(&view, &last).await.unwrap(), won);
    assert_eq!(ann.end(&won).await["jackpot_paid"], 1010);
    assert_eq!(ann.money().await, [10_000 - 104 + 520 + 1010, 1000]);
    let winners = &ok(ann.app.jackpot().await)["winners"];
    assert_eq!(column(winners, "amount"), json!([1010]));

    let receipt = ann.app.receipt(ann.id, id(&won)).await.unwrap();
    assert!(jackpeak_app::ReceiptCheck::of(&receipt).passed);
    let review = ok(ann.app.review(ann.id, id(&won)).await);
    assert_eq!(review["frames"].as_array().unwrap().len(), line.len() + 2);
    assert_eq!(review["slips"], json!([]));
}

pub(crate) async fn a_real_game_keeps_its_seat_and_a_practice_game_gives_it_up(
    storage: impl Storage,
) {
    let ann = Visitor::alone(storage).await;
    let (vegas, peaks) = (ann.deal("vegas").await, ann.deal("tripeaks").await);
    assert_eq!(
        cause(ann.try_deal(json!({"game": "vegas"}), None).await),
        json!({"code": "unfinished_game", "args": {"game": "vegas"}})
    );
    let first = ann.practise("vegas", json!({"number": "1,500"})).await;
    assert_eq!(first["practice"]["number"], 1500);
    let second = ann.practise("tripeaks", json!({"number": 2})).await;
    assert_eq!(ann.view(&first).await["ending"], "ended");
    assert_eq!(
        ann.me().await["active"],
        json!([vegas["id"], peaks["id"], second["id"]])
    );
    assert_eq!(ann.money().await, [10_000 - 104, 1010]);
}

pub(crate) async fn a_repeated_deal_is_answered_from_its_key_with_no_search(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let new = |game| json!({"game": game, "practice": {"winnable": "any"}});
    let first = ann.try_deal(new("tripeaks"), Some("key")).await.unwrap();
    assert_eq!(
        ann.try_deal(new("tripeaks"), Some("key")).await.unwrap(),
        first
    );
    assert_eq!(
        cause(ann.try_deal(new("vegas"), Some("key")).await)["code"],
        "key_reused"
    );
    assert_eq!(ann.app.machine().searches.get(), 1);
}

pub(crate) async fn requests_that_race_stake_and_pay_once(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let new = json!({"game": "vegas", "commitment": ann.me().await["commitment"]});
    let same = join_all([(); 4].map(|()| ann.try_deal(new.clone(), Some("key")))).await;
    assert!(same.iter().all(|view| view.is_ok() && *view == same[0]));
    ann.end(same[0].as_ref().unwrap()).await;

    let others = ["a", "b", "c"].map(|key| ann.try_deal(json!({"game": "vegas"}), Some(key)));
    let dealt: Vec<_> = join_all(others).await.into_iter().flatten().collect();
    assert_eq!(dealt.len(), 1);
    ann.end(&dealt[0]).await;

    let (mut view, line) = ann.deal_winnable(Game::Vegas).await;
    for mv in &line {
        let moved = join_all([(); 2].map(|()| ann.try_move(&view, mv))).await;
        assert_eq!(moved[0], moved[1]);
        view = moved[0].clone().unwrap();
        if view["cards"] == 2 {
            break;
        }
    }
    join_all([(); 4].map(|()| ann.end(&view))).await;
    assert_eq!(ann.money().await, [10_000 - 3 * 104 + 20, 1030]);
    assert_eq!(ann.stats().await["vegas"]["played"], 3);

    let practice = json!({"game": "vegas", "practice": {"number": 1}});
    let same = join_all([(); 4].map(|()| ann.try_deal(practice.clone(), Some("again")))).await;
    assert!(
        same.iter()
            .all(|view| view.as_ref().unwrap()["status"] == "playing")
    );
}

pub(crate) async fn a_refusal_names_its_cause_and_changes_nothing(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let view = ann.practise("vegas", json!({"number": 1})).await;
    let before = ann.me().await;
    assert_eq!(
        cause(ann.try_move(&view, "JC-F").await),
        json!({"code": "out_of_turn", "args": {"suit": "C", "rank": 1}})
    );
    assert_eq!(
        cause(ann.try_move(&view, "undo").await),
        json!({"code": "nothing_to_undo", "args": {}})
    );
    let practice = |choice: Value| json!({"game": "vegas", "practice": choice});
    for (new, code) in [
        (json!({"game": "vegas", "bet": 100}), "no_such_bet"),
        (json!({"game": "vegas", "seconds": 60}), "takes_no_limit"),
        (
            json!({"game": "vegas", "commitment": "ab".repeat(32)}),
            "stale_commitment",
        ),
        (json!({"game": "spider"}), "not_a_game"),
        (practice(json!({"number": "1,5"})), "not_a_deal_number"),
        (practice(json!({"deal": "AS 2S"})), "not_a_deck"),
        (practice(json!({"daily": "2026-12-27"})), "day_not_begun"),
        (
            practice(json!({"retry": {"id": view["id"], "after": 0}})),
            "not_over",
        ),
    ] {
        assert_eq!(cause(ann.try_deal(new, None).await)["code"], code);
    }
    let bob = ann.another().await;
    assert_eq!(cause(bob.try_move(&view, "draw").await)["code"], "no_game");
    assert_eq!((ann.me().await, ann.view(&view).await), (before, view));
}

pub(crate) async fn a_refill_is_for_a_player_who_has_run_out(storage: impl Storage) {
    let host = Visitor::alone(storage).await;
    let starting_balance = Pence(150);
    let lower = move |policy| jackpeak_house::Policy {
        starting_balance,
        ..policy
    };
    host.app.open(lower).await.unwrap();
    let ann = host.another().await;
    assert_eq!(
        cause(ann.app.refill(ann.id).await)["code"],
        "refill_not_needed"
    );
    ann.end(&ann.deal("vegas").await).await;
    assert_eq!(
        cause(ann.try_deal(json!({"game": "vegas"}), None).await),
        json!({"code": "low_balance", "args": {"bet": 104, "balance": 46}})
    );
    assert_eq!(ok(ann.app.refill(ann.id).await)["balance"], 196);
}

pub(crate) async fn a_countdown_runs_out_unwatched_but_waits_for_a_page_out_of_touch(
    storage: impl Storage,
) {
    let ann = Visitor::alone(storage).await;
    let unwatched = ann.with_a_card(json!({"game": "tripeaks"})).await;
    ann.wait(180_000);
    assert_eq!(ann.stats().await["tripeaks"]["played"], 1);
    assert_eq!(ann.view(&unwatched).await["ending"], "out_of_time");

    let new = json!({"game": "tripeaks", "attended": true});
    let watched = ann.with_a_card(new).await;
    ann.wait(4000);
    ok(ann.app.attend(ann.id, id(&watched)).await);
    ann.wait(900_000);
    assert_eq!(ann.me().await["active"], json!([watched["id"]]));
    let standing = |view: Value| json!([view["status"], view["elapsed_ms"], view["interrupted"]]);
    assert_eq!(
        standing(ann.view(&watched).await),
        json!(["paused", 4000, true])
    );
    ann.end(&watched).await;
    assert_eq!(
        column(&ann.board().await["mine"], "elapsed_ms"),
        json!([180_000])
    );

    let daily = json!({"daily": "2025-03-07"});
    let new = json!({"game": "tripeaks", "seconds": 60, "attended": true, "practice": daily});
    let daily = ann.try_deal(new, None).await.unwrap();
    ann.wait(900_000);
    let waiting = ann.view(&daily).await;
    assert_eq!(waiting["status"], "paused");
    assert_eq!(waiting["daily"]["attempt"], "helped");

    let stopped = ann.deal("tripeaks").await;
    ann.wait(7000);
    ann.try_move(&stopped, "draw").await.unwrap();
    ann.wait(900_000);
    ann.app.suspend_countdowns(ann.id).await.unwrap();
    assert_eq!(
        standing(ann.view(&stopped).await),
        json!(["paused", 7000, false])
    );
}

pub(crate) async fn a_hint_marks_a_game_only_if_it_is_given(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let view = ann.deal("vegas").await;
    let hint = |step: u32| ann.app.hint(ann.id, id(&view), from(json!({"step": step})));
    assert_eq!(cause(hint(1).await)["code"], "stale_step");
    assert_eq!(
        cause(ann.app.solution(ann.id, id(&view), from(json!({}))).await)["code"],
        "practice_only"
    );
    assert_eq!(ok(ann.app.chores(ann.id, id(&view)).await)["stuck"], false);
    assert_eq!(ann.view(&view).await["assisted"], false);

    let hint = ok(hint(0).await);
    assert!(view["legal"].as_array().unwrap().contains(&hint["move"]));
    assert_eq!(hint["expectation"]["code"], "about_cards");
    assert_eq!(ann.view(&view).await["assisted"], true);
}

fn numbered(game: Game, number: u64) -> Position {
    Position::new(game, &Deal::numbered(DealNumber::new(number).unwrap()))
}

pub(crate) async fn a_hint_counts_the_run_in_hand(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let mut view = ann.practise("tripeaks", json!({"number": 4})).await;
    let mut position = numbered(Game::TriPeaks, 4);
    for _ in 0..8 {
        let (ours, theirs) = (ann.hint(&view).await, jackpeak_coach::hint(position.seen()));
        assert_eq!(ours["moves"], json!(theirs.moves));
        assert_eq!(ours["win_chance"], theirs.win_chance);
        view = ann.play(view, &[theirs.moves[0].to_string()]).await;
        position.play(theirs.moves[0]).unwrap();
    }
}

/// With no points to lose, turning the waste over would look free.
pub(crate) async fn finish_counts_the_points_in_hand(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    for number in [5, 20, 59] {
        let mut position = numbered(Game::KLONDIKE1, number);
        let mut line = jackpeak_coach::Player::Greedy.play(&mut position.clone());
        let last_flip = line.iter().rposition(|mv| matches!(mv, Move::Flip(_)));
        line.truncate(last_flip.unwrap() + 1);
        line.iter().for_each(|&mv| position.play(mv).unwrap());
        let Seen::Piles(table) = position.seen() else {
            unreachable!()
        };
        let view = ann.practise("klondike1", json!({"number": number})).await;
        let line = Vec::from_iter(line.iter().map(Move::to_string));
        let view = ann.play(view, &line).await;
        let finish = jackpeak_coach::chores(table, &|| false).finish;
        assert!(!finish.is_empty());
        let chores = ok(ann.app.chores(ann.id, id(&view)).await);
        assert_eq!(chores["finish"], json!(finish), "deal {number}");
    }
}

pub(crate) async fn a_hint_at_the_last_step_has_no_move(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let view = ann.practise("vegas", json!({"number": 17})).await;
    let stored = ann.app.storage().game(ann.id, Lookup::Id(id(&view))).await;
    let mut game = stored.unwrap().unwrap();
    game.row.attempt = Some("helped".to_owned());
    game.row.version += 1;
    game.moves = ["draw", "undo"].repeat(2500).join(" ");
    ann.app.storage().update(game).await.unwrap();
    let hint = ok(ann.app.hint(ann.id, id(&view), from(json!({}))).await);
    assert_eq!(
        (&hint["move"], &hint["cause"]["code"]),
        (&Value::Null, &json!("too_many_steps"))
    );
}
