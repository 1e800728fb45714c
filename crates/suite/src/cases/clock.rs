//! What counts as time played.

use jackpeak_app::Storage;
use jackpeak_rules::Game;
use serde_json::json;

use crate::fixture::{Visitor, column, fields, id, ok};

pub(crate) async fn a_step_of_the_clock_is_not_play(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    for (step, attended) in [(-30_000, true), (-30_000, false), (3_600_000, true)] {
        let new = json!({"game": "tripeaks", "attended": attended});
        let (view, line) = ann.deal_winnable_as(new).await;
        for second in 1..=9 {
            ann.wait(1000);
            if second == 4 {
                ann.set_clock(step);
            }
            let now = match attended {
                true => ok(ann.app.attend(ann.id, id(&view)).await),
                false => ann.view(&view).await,
            };
            let facts = fields(&now, &["status", "elapsed_ms"]);
            assert_eq!(facts, json!(["playing", second * 1000]), "{step}");
            assert_eq!(ann.me().await["active"], json!([view["id"]]));
        }
        ann.play(view, &line).await;
    }
    let times = column(&ann.board().await["mine"], "elapsed_ms");
    assert_eq!(times, json!([9000, 9000, 9000]));

    // A game with no countdown is timed too.
    let view = ann.deal(&Game::KLONDIKE1.to_string()).await;
    ann.wait(2000);
    ann.set_clock(-30_000);
    let drawn = ann.try_move(&view, "draw").await.unwrap();
    assert_eq!(drawn["elapsed_ms"], 2000);
}

pub(crate) async fn a_clock_set_back_during_a_restart_gives_no_time_back(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let view = ann.deal("tripeaks").await;
    ann.wait(1000);
    ok(ann.app.attend(ann.id, id(&view)).await);
    ann.set_clock(-30_000);
    ann.restart_machine();
    assert_eq!(ann.view(&view).await["elapsed_ms"], 1000);
    ann.wait(2000);
    assert_eq!(ann.view(&view).await["elapsed_ms"], 3000);
}

pub(crate) async fn the_clock_waits_while_practice_is_out_of_cards(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let new = json!({"game": "tripeaks", "seconds": 60, "practice": {"number": 1}});
    let mut view = ann.try_deal(new, None).await.unwrap();
    ann.wait(5000);
    while view["out_of_moves"] != true {
        let mut legal = view["legal"].as_array().unwrap().iter();
        let draw = legal.clone().find(|mv| *mv == "draw");
        let mv = draw.or(legal.find(|mv| *mv != "undo")).unwrap();
        view = ann.try_move(&view, mv.as_str().unwrap()).await.unwrap();
    }
    let last = view["last_move"].as_str().unwrap().to_owned();
    ann.wait(600_000);
    let facts = ["status", "remaining_ms"];
    assert_eq!(
        fields(&ann.view(&view).await, &facts),
        json!(["playing", 55_000])
    );

    let view = ann.try_move(&view, "undo").await.unwrap();
    ann.wait(1000);
    let view = ann.try_move(&view, &last).await.unwrap();
    ann.wait(600_000);
    assert_eq!(
        fields(&ann.end(&view).await, &["ending", "elapsed_ms"]),
        json!(["out_of_moves", 6000])
    );
}
