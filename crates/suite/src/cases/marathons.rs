//! The TriPeaks marathon, and Vegas' records.

use jackpeak_app::{ExportKind, Storage};
use jackpeak_rules::Game;
use jackpeak_solver::Budget;
use serde_json::{Value, json};

use crate::fixture::{Visitor, cause, column, fields, from, id, ok, winning_line};

impl<S: Storage> Visitor<S> {
    async fn next_board(&self) -> Value {
        self.deal_as(json!({"game": "tripeaks", "marathon": true}))
            .await
    }

    async fn clear(&self, view: Value, ms: i64) -> Value {
        let deal = self.stored_deal(&view).await;
        self.wait(ms);
        let line = winning_line(Game::TriPeaks, &deal, Budget::default());
        self.play(view, &line.expect("every board can be won"))
            .await
    }

    async fn marathon_board(&self) -> Value {
        column(
            &self.board_of(json!({"marathon": true})).await["mine"],
            "points",
        )
    }
}

pub(crate) async fn a_marathon_grows_harder_and_adds_up_until_a_board_is_lost(
    storage: impl Storage,
) {
    let ann = Visitor::alone(storage).await;
    let ordered = ann.deal("tripeaks").await;
    let (mut total, mut terms, mut announced) = (0, Vec::new(), Vec::new());
    for board in 1..=10 {
        let view = ann.next_board().await;
        assert_eq!(
            fields(&view["marathon"], &["board", "points"]),
            json!([board, total])
        );
        assert_eq!(ann.me().await["marathon"], view["marathon"]);
        terms.push(fields(&view, &["winnable", "seconds"]));
        let won = ann.clear(view, 2_500).await;
        announced.push(fields(&won["next_board"], &["grade", "seconds"]));
        let number = |value: &Value| value.as_i64().unwrap();
        let (stock, time) = (
            500 * number(&won["table"]["stock"]),
            20 * (number(&won["seconds"]) - 3),
        );
        assert_eq!(
            won["marathon"]["bonus"],
            json!({"stock": stock, "time": time})
        );
        total += number(&won["points"]) + stock + time;
        assert_eq!(
            fields(&ann.me().await["marathon"], &["board", "points"]),
            json!([board + 1, total])
        );
        if board == 3 {
            ann.load(&ann.save().await).await.unwrap();
            ann.wait(86_400_000);
        }
    }
    let due = json!([
        ["easy", 180],
        ["easy", 165],
        ["easy", 150],
        ["medium", 135],
        ["medium", 120],
        ["medium", 105],
        ["hard", 90],
        ["hard", 75],
        ["hard", 60],
        ["hard", 60],
    ]);
    assert_eq!(json!(terms), due);
    assert_eq!(announced[..9], terms[1..]);
    assert_eq!(ann.marathon_board().await, json!([]), "it is still going");

    let last = ann.next_board().await;
    let again = ann.try_deal(json!({"game": "tripeaks", "marathon": true}), None);
    assert_eq!(cause(again.await)["code"], "unfinished_game");
    let last = ann.end(&last).await;
    assert_eq!(last["untouched"], false);
    assert_eq!(ann.marathon_board().await, json!([total]));
    assert_eq!(ann.result(&last).await["by_points"]["new_best"], true);
    assert_eq!(ann.me().await["marathon"], Value::Null);
    assert_eq!(
        ann.view(&ordered).await["status"],
        "paused",
        "as it was saved"
    );

    let stats = ann.stats().await;
    assert_eq!(
        stats["marathons"],
        json!({"played": 1, "best_points": total, "most_boards": 10})
    );
    let peaks = &stats["tripeaks"];
    assert_eq!(
        [&peaks["best_streak"], &peaks["winnable"]["easy"]["played"]],
        [0, 0]
    );
    assert_eq!(
        ann.board_of(json!({"winnable": "easy"})).await["mine"],
        json!([])
    );
    assert!(
        ann.export(ExportKind::GamesCsv)
            .await
            .contains(&format!(",11,{total},"))
    );
    assert_eq!(ann.next_board().await["marathon"]["points"], 0);
}

pub(crate) async fn a_marathon_with_a_hint_or_time_given_back_stays_off_its_board(
    storage: impl Storage,
) {
    let ann = Visitor::alone(storage).await;
    for other in [
        json!({"game": "vegas"}),
        json!({"seconds": 300}),
        json!({"winnable": "easy"}),
        json!({"relaxed": true}),
    ] {
        let mut new = json!({"game": "tripeaks", "marathon": true});
        new.as_object_mut()
            .unwrap()
            .extend(other.as_object().unwrap().clone());
        assert_eq!(
            cause(ann.try_deal(new, None).await)["code"],
            "not_a_marathon"
        );
    }
    let first = ann.next_board().await;
    ann.hint(&first).await;
    ann.clear(first, 1_000).await;
    ann.clear(ann.next_board().await, 1_000).await;
    ann.next_board().await;
    ann.wait(150_000);
    assert_eq!(ann.me().await["marathon"], Value::Null, "its time ran out");
    assert_eq!(ann.marathon_board().await, json!([]));
    assert_eq!(
        ann.stats().await["marathons"],
        json!({"played": 1, "best_points": 0, "most_boards": 0})
    );

    let first = ann.next_board().await;
    ann.wait(100_000);
    let back = from(json!({"elapsed_ms": 0}));
    ok(ann.app.pause(ann.id, id(&first), back).await);
    ann.clear(ok(ann.app.resume(ann.id, id(&first)).await), 1_000)
        .await;
    ann.end(&ann.next_board().await).await;
    assert_eq!(ann.marathon_board().await, json!([]));
}

pub(crate) async fn vegas_keeps_its_best_games_biggest_payout_and_highest_balance(
    storage: impl Storage,
) {
    let ann = Visitor::alone(storage).await;
    ann.end(&ann.with_a_card(json!({"game": "vegas"})).await)
        .await;
    let won = ann.win(Game::Vegas, 1_000).await;
    assert_eq!(won["milestones"], json!([11, 16, 21, 52]));
    let [highest, _] = ann.money().await;
    ann.end(&ann.deal("vegas").await).await;
    let peaks = ann.win(Game::TriPeaks, 1_000).await;
    for _ in 0..2 {
        let stats = ann.stats().await;
        assert_eq!(stats["highest_balance"], highest);
        assert_eq!(stats["vegas"]["biggest_payout"], 520 + 1020);
        assert_eq!(stats["tripeaks"]["longest_run"], peaks["longest_run"]);
        let best = ann.board_of(json!({"game": "vegas"})).await;
        assert_eq!(column(&best["mine"], "cards"), json!([52, 1]));
        ann.load(&ann.save().await).await.unwrap();
    }
}
