//! The daily deal: who earns the day, and who is on its board.

use jackpeak_app::Storage;
use serde_json::{Value, json};

use crate::fixture::{Visitor, column, fields, from, id, ok, own_win};

const TODAY: &str = "2026-12-25";

impl<S: Storage> Visitor<S> {
    async fn daily(&self, date: &str) -> Value {
        self.practise("tripeaks", json!({"daily": date})).await
    }

    async fn retry(&self, view: &Value, after: usize) -> Value {
        let retry = json!({"retry": {"id": view["id"], "after": after}});
        self.practise("tripeaks", retry).await
    }

    async fn win_unaided(&self, view: Value) -> Value {
        let line = own_win(&view);
        self.play(view, &line).await
    }

    async fn light(&self, view: &Value) -> Value {
        let with = from(json!({"moves": false}));
        ok(self.app.solution(self.id, id(view), with).await)
    }
}

pub(crate) async fn a_daily_win_earns_its_day(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    ann.daily(TODAY).await;
    let hinted = ann.daily(TODAY).await;
    ann.hint(&hinted).await;
    ann.win_unaided(hinted).await;
    ann.daily(TODAY).await;
    ann.daily("2026-12-23").await;
    let days = json!([
        {"date": "2026-12-23", "won": false, "stars": [false, false, false]},
        {"date": TODAY, "won": true, "stars": [true, false, false]},
    ]);
    assert_eq!(
        ann.calendar().await,
        json!({"days": days, "streak": 1, "best_streak": 1})
    );
}

pub(crate) async fn a_daily_win_by_trying_again_earns_its_day(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let first = ann.daily(TODAY).await;
    let line = own_win(&first);
    let lost = ann.end(&ann.play(first, &line[..5]).await).await;
    let again = ann.end(&ann.retry(&lost, 5).await).await;
    let last = ann.retry(&again, 3).await;
    assert_eq!(
        fields(&last["daily"], &["date", "attempt", "helped", "kept"]),
        json!([TODAY, "repeat", false, 3])
    );
    assert_eq!(
        fields(&last["practice"], &["source", "date"]),
        json!(["retry", null])
    );
    let light = ann.light(&last).await;
    assert_eq!(
        fields(&light, &["verdict", "moves"]),
        json!(["winnable", []])
    );

    let won = ann.play(last, &line[3..]).await;
    let result = json!({
        "date": TODAY, "earned": true, "day_won": true, "attempt": "repeat", "attempts": 3,
        "streak": 1, "best_streak": 1, "place": 1, "entrants": 1, "helped": true, "kept": 3,
        "any_streak": 1, "stars": [true, false, false], "new_stars": [true, false, false],
        "new_trophy": null, "next": {"game": "vegas", "date": TODAY},
    });
    assert_eq!(ann.result(&won).await["daily"], result);
    let first = &ann.result(&lost).await["daily"];
    assert_eq!(
        fields(first, &["earned", "day_won", "attempts"]),
        json!([false, true, 1])
    );
    assert_eq!(ann.daily_board().await["mine"]["cards"], lost["cards"]);
}

pub(crate) async fn a_shown_line_forfeits_later_wins_of_that_deal(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let shown = ann.solve(ann.daily(TODAY).await).await;
    assert_eq!(
        json!([shown["status"], shown["daily"]["attempt"]]),
        json!(["won", "shown"])
    );
    ann.win_unaided(ann.retry(&shown, 0).await).await;
    let last = ann.win_unaided(ann.daily(TODAY).await).await;
    let result = &ann.result(&last).await["daily"];
    let facts = ["earned", "day_won", "streak", "place"];
    assert_eq!(fields(result, &facts), json!([false, false, 0, null]));

    // The same cards under their number are the same deal.
    let bob = ann.another().await;
    let number = json!({"number": shown["practice"]["number"]});
    bob.solve(bob.practise("tripeaks", number).await).await;
    bob.win_unaided(bob.daily(TODAY).await).await;
    assert_eq!(bob.calendar().await["streak"], 0);

    // Another day is another deal, and once won it stays won.
    ann.win_unaided(ann.daily("2026-12-24").await).await;
    ann.solve(ann.daily("2026-12-24").await).await;
    assert_eq!(
        column(&ann.calendar().await["days"], "won"),
        json!([true, false])
    );
}

pub(crate) async fn the_days_board_ranks_clean_first_attempts(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let open = ann.daily(TODAY).await;
    let line = own_win(&open);
    ann.play(open, &line[..6]).await;
    // Each plays so far in so long, and then wins a second attempt in no time.
    for (moves, ms) in [(line.len(), 9000), (line.len(), 4000), (12, 1000)] {
        let player = ann.another().await;
        let view = player.daily(TODAY).await;
        player.wait(ms);
        player.end(&player.play(view, &line[..moves]).await).await;
        player.win_unaided(player.daily(TODAY).await).await;
    }
    for help in ["hint", "undo", "light"] {
        let player = ann.another().await;
        let mut view = player.daily(TODAY).await;
        match help {
            "hint" => drop(player.hint(&view).await),
            "undo" => view = player.play(view, &["draw".into(), "undo".into()]).await,
            _ => drop(player.light(&view).await),
        }
        let won = player.play(view, &line).await;
        let result = &player.result(&won).await["daily"];
        let facts = fields(result, &["attempt", "earned", "place"]);
        assert_eq!(facts, json!(["helped", true, null]), "{help}");
    }
    let board = ann.daily_board().await;
    assert_eq!(
        column(&board["players"], "elapsed_ms"),
        json!([4000, 9000, 1000])
    );
    assert_eq!(fields(&board, &["entrants", "mine"]), json!([3, null]));

    // Another attempt ends hers.
    ann.daily(TODAY).await;
    assert_eq!(ann.daily_board().await["mine"]["place"], 4);
}

pub(crate) async fn the_days_board_takes_attempts_begun_on_that_day_somewhere(
    storage: impl Storage,
) {
    let ann = Visitor::alone(storage).await;
    // It is noon by UTC, and the day ends 12 hours after UTC's in the last time zone.
    ann.wait(24 * 3_600_000 - 1);
    let in_time = ann.daily(TODAY).await;
    ann.wait(1);
    let bob = ann.another().await;
    let late = bob.win_unaided(bob.daily(TODAY).await).await;
    let in_time = ann.win_unaided(in_time).await;
    let facts = ["earned", "place", "entrants"];
    assert_eq!(
        fields(&bob.result(&late).await["daily"], &facts),
        json!([true, null, 1])
    );
    assert_eq!(ann.result(&in_time).await["daily"]["place"], 1);
}

pub(crate) async fn help_is_named_on_any_attempt(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let facts = |view: &Value| fields(&view["daily"], &["attempt", "helped", "kept"]);
    ann.daily(TODAY).await;
    let second = ann.daily(TODAY).await;
    assert_eq!(facts(&second), json!(["repeat", false, 0]));
    ann.hint(&second).await;
    let line = own_win(&second);
    let second = ann.end(&ann.play(second, &line[..5]).await).await;
    assert_eq!(facts(&second), json!(["repeat", true, 0]));
    // The moves that a retry keeps bring their help with them.
    assert_eq!(
        facts(&ann.retry(&second, 4).await),
        json!(["repeat", true, 4])
    );
    assert_eq!(
        facts(&ann.retry(&second, 0).await),
        json!(["repeat", false, 0])
    );
}
