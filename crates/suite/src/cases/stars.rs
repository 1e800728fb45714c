//! The dailies as a mode of their own: their seats, goals, stars, streaks and trophies.

use jackpeak_app::{ExportKind, Storage};
use jackpeak_coach::daily::proof;
use jackpeak_rules::{Game, Position};
use serde_json::{Value, json};

use crate::{
    Memory,
    fixture::{Visitor, cause, column, fields, from, id, ok, own_win},
    forge::{packed, unpacked},
};

const DAY_MS: i64 = 24 * 3_600_000;
/// The table's first day.
const MONDAY: &str = "2027-01-11";

/// A player on 31 January 2027.
async fn in_january<S: Storage>(storage: S) -> Visitor<S> {
    let ann = Visitor::alone(storage).await;
    ann.wait(37 * DAY_MS);
    ann
}

/// A win that meets the goal of a star, from 0, found without asking the house.
fn line_for(view: &Value, star: usize) -> Vec<String> {
    let deal = view["practice"]["deal"].as_str().unwrap().parse().unwrap();
    let start = Position::new(from(view["game"].clone()), &deal);
    let line = proof(&start, from(view["daily"]["stars"][star]["goal"].clone()));
    line.unwrap().iter().map(ToString::to_string).collect()
}

fn earned(view: &Value) -> Value {
    column(&view["daily"]["stars"], "earned")
}

fn headway(view: &Value) -> Value {
    column(&view["daily"]["stars"], "headway")
}

impl<S: Storage> Visitor<S> {
    async fn start(&self, game: &str, date: &str) -> Value {
        self.practise(game, json!({"daily": date})).await
    }

    async fn goals(&self, game: &str, date: &str) -> Value {
        let which = from(json!({"game": game, "date": date}));
        ok(self.app.daily_goals(self.id, which).await)
    }

    async fn dailies(&self, query: Value) -> Value {
        ok(self.app.dailies(self.id, from(query)).await)
    }

    async fn earn(&self, game: &str, date: &str, star: usize) -> Value {
        let view = self.start(game, date).await;
        let line = line_for(&view, star);
        self.wait(1000);
        self.play(view, &line).await
    }
}

pub(crate) async fn a_day_has_its_deal_and_goals_inside_the_table_and_outside(
    storage: impl Storage,
) {
    let ann = in_january(storage).await;
    let goals = json!([
        {"code": "just_win", "args": {}},
        {"code": "raise_card", "args": {"card": "4H", "by_move": 43}},
        {"code": "win_in_moves", "args": {"most": 108}},
    ]);
    let before = ann.goals("vegas", MONDAY).await;
    assert_eq!(before["grade"], "easy");
    assert_eq!(column(&before["stars"], "goal"), goals);
    let view = ann.start("vegas", MONDAY).await;
    assert_eq!(view["practice"]["number"], 834_798_695);
    assert_eq!(column(&view["daily"]["stars"], "goal"), goals);
    assert_eq!(ann.app.machine().searches.get(), 0);

    let tomorrow_but_one = from(json!({"game": "vegas", "date": "2027-02-02"}));
    let refused = ann.app.daily_goals(ann.id, tomorrow_but_one).await;
    assert_eq!(cause(refused)["code"], "day_not_begun");

    let earlier = ann.earn("vegas", "2026-12-25", 1).await;
    assert_eq!(earlier["practice"]["number"], 1_020_812_001);
    assert_eq!(earned(&earlier)[1], true);
    ann.wait(3300 * DAY_MS);
    let sunday = ann.earn("tripeaks", "2036-01-06", 2).await;
    assert_eq!(sunday["practice"]["grade"], "hard");
    assert_eq!(earned(&sunday)[2], true);
}

pub(crate) async fn stars_are_earned_on_different_attempts_and_stay(storage: impl Storage) {
    let ann = in_january(storage).await;
    let hinted = ann.start("tripeaks", MONDAY).await;
    assert_eq!(headway(&hinted), json!(["open", "open", "open"]));
    ann.hint(&hinted).await;
    let hinted = ann.view(&hinted).await;
    assert_eq!(headway(&hinted), json!(["open", "missed", "missed"]));
    let line = line_for(&hinted, 2);
    let hinted = ann.play(hinted, &line).await;
    assert_eq!(earned(&hinted), json!([true, false, false]));

    // Undo is allowed.
    let again = ann.start("tripeaks", MONDAY).await;
    assert_eq!(earned(&again), json!([true, false, false]));
    let again = ann.play(again, &["draw".into(), "undo".into()]).await;
    let again = ann.play(again, &line).await;
    assert_eq!(earned(&again), json!([true, false, true]));
    let last = ann.earn("tripeaks", MONDAY, 1).await;
    let result = &ann.result(&last).await["daily"];
    assert_eq!(
        fields(result, &["stars", "new_stars"]),
        json!([[true, true, true], [false, true, false]])
    );

    let shown = ann.solve(ann.start("tripeaks", MONDAY).await).await;
    assert_eq!(earned(&shown), json!([true, true, true]));
    let bob = in_january(Memory::default()).await;
    bob.load(&ann.save().await).await.unwrap();
    for player in [ann.dailies(json!({})).await, bob.dailies(json!({})).await] {
        let day = json!({"date": MONDAY, "game": "tripeaks", "stars": [true, true, true]});
        assert_eq!(player["days"], json!([day]));
    }
    assert_eq!(bob.view(&hinted).await, ann.view(&hinted).await);
    let csv = ann.export(ExportKind::GamesCsv).await;
    let stars = csv.lines().map(|row| row.rsplit(',').nth(1).unwrap());
    assert_eq!(Vec::from_iter(stars), ["stars", "3", "3", "2", "1"]);
}

pub(crate) async fn a_retry_has_the_hints_of_the_moves_that_it_keeps(storage: impl Storage) {
    let ann = in_january(storage).await;
    let first = ann.start("klondike1", MONDAY).await;
    let line = line_for(&first, 2);
    let first = ann.play(first, &line[..8]).await;
    let light = from(json!({"moves": false}));
    ok(ann.app.solution(ann.id, id(&first), light).await);
    // What is played again after the light is played with it.
    let back = ["undo", "undo"].map(String::from);
    let first = ann.play(ann.view(&first).await, &back).await;
    let first = ann.end(&ann.play(first, &line[6..12]).await).await;
    for (keep, is_hinted) in [(7, true), (6, false)] {
        let retry = json!({"retry": {"id": first["id"], "after": keep}});
        let retry = ann.practise("klondike1", retry).await;
        assert_eq!(retry["daily"]["hinted"], is_hinted);
        let won = ann.play(retry, &line[keep..]).await;
        assert_eq!(earned(&won)[2], !is_hinted);
    }
}

pub(crate) async fn a_line_shown_in_practice_costs_a_waiting_daily_its_stars(
    storage: impl Storage,
) {
    let ann = in_january(storage).await;
    let waiting = ann.start("tripeaks", MONDAY).await;
    let number = json!({"number": waiting["practice"]["number"]});
    ann.solve(ann.practise("tripeaks", number).await).await;
    let won = ann.play(waiting.clone(), &line_for(&waiting, 2)).await;
    assert_eq!(earned(&won), json!([false, false, false]));
}

pub(crate) async fn practice_on_a_waiting_dailys_cards_marks_it_and_never_ends_it(
    storage: impl Storage,
) {
    let ann = in_january(storage).await;
    let waiting = ann.start("tripeaks", MONDAY).await;
    let facts = async || {
        let view = ann.view(&waiting).await;
        json!([
            view["status"],
            fields(&view["daily"], &["attempt", "hinted"])
        ])
    };
    let number = json!({"number": waiting["practice"]["number"]});
    let practice = ann.practise("tripeaks", number).await;
    assert_eq!(facts().await, json!(["playing", ["repeat", false]]));
    ann.hint(&practice).await;
    assert_eq!(facts().await, json!(["playing", ["repeat", true]]));
    let retry = json!({"retry": {"id": ann.end(&practice).await["id"], "after": 0}});
    assert_eq!(ann.practise("tripeaks", retry).await["daily"], Value::Null);
    assert_eq!(facts().await[0], "playing");
}

pub(crate) async fn each_daily_waits_beside_the_others_and_practice(storage: impl Storage) {
    let ann = in_january(storage).await;
    let mut open = vec![ann.practise("vegas", json!({"number": 1})).await];
    for game in Game::ALL {
        open.push(ann.start(&game.to_string(), MONDAY).await);
    }
    open.push(ann.start("vegas", "2027-01-12").await);
    let ids = |views: &[Value]| column(&json!(views), "id");
    assert_eq!(ann.me().await["active"], ids(&open));

    // Only another go at the same daily ends one, and a retry is such a go.
    let ended = ann.end(&open.remove(1)).await;
    ann.start("vegas", MONDAY).await;
    let retry = json!({"retry": {"id": ended["id"], "after": 0}});
    open.push(ann.practise("vegas", retry).await);
    open.remove(0);
    open.push(ann.practise("vegas", json!({"number": 2})).await);
    assert_eq!(ann.me().await["active"], ids(&open));
    let dates = json!([MONDAY, MONDAY, MONDAY, "2027-01-12", MONDAY, null]);
    assert_eq!(column(&ann.me().await["unfinished"], "daily"), dates);
    let practice = &ann.stats().await["vegas"]["practice"];
    assert_eq!(practice["played"], 1);

    // The forty-first ends the first.
    for day in 13..22 {
        for game in Game::ALL {
            open.push(
                ann.start(&game.to_string(), &format!("2027-01-{day}"))
                    .await,
            );
        }
    }
    assert_eq!(ann.me().await["active"], ids(&open[1..]));
}

pub(crate) async fn any_win_keeps_the_streak_and_a_months_stars_earn_a_trophy(
    storage: impl Storage,
) {
    let ann = in_january(storage).await;
    ann.earn("tripeaks", "2027-01-31", 0).await;
    let won = ann.earn("vegas", "2027-01-30", 0).await;
    let result = &ann.result(&won).await["daily"];
    let next = json!({"game": "klondike1", "date": "2027-01-30"});
    let facts = fields(result, &["streak", "any_streak", "next"]);
    assert_eq!(facts, json!([1, 2, next]));

    let mut wins = Vec::new();
    for date in (11..16).map(|day| format!("2027-01-{day}")) {
        for star in [1, 2] {
            let won = ann.earn("tripeaks", &date, star).await;
            wins.push((won, ann.dailies(json!({})).await["stars"].as_u64().unwrap()));
        }
    }
    // Later stars do not move the trophy to another game's result.
    let mut trophies = Vec::new();
    for (won, stars) in wins {
        let trophy = ann.result(&won).await["daily"]["new_trophy"].clone();
        trophies.extend(trophy.is_string().then_some((trophy, stars)));
    }
    assert!(matches!(&trophies[..], [(trophy, 15..=17)] if trophy == "bronze"));

    // Neither the player's date nor the passing of the month moves a star.
    let months = ann.dailies(json!({})).await["months"].clone();
    assert_eq!(
        fields(&months[0], &["month", "trophy"]),
        json!(["2027-01", "bronze"])
    );
    let later = ann.dailies(json!({"today": "2027-02-02"})).await;
    let facts = ["months", "days", "streak", "best_streak", "won", "grade"];
    assert_eq!(fields(&later, &facts), json!([months, [], 0, 5, 7, "easy"]));
    assert_eq!(later["games"]["vegas"]["won"], 1);
}

/// A save file of TriPeaks games, less what the first edition did not keep.
fn as_released(save: &str) -> String {
    let mut entries = unpacked(save);
    let all = entries.as_array_mut().unwrap().iter_mut();
    for game in all.filter_map(|entry| entry.get_mut("game")) {
        game["rules"] = json!("tripeaks/1");
        let game = game.as_object_mut().unwrap();
        game.retain(|column, _| !["goals", "stars", "hint_at"].contains(&column.as_str()));
    }
    packed(&[entries.to_string()])
}

pub(crate) async fn a_day_won_before_there_were_stars_has_its_first(storage: impl Storage) {
    let ann = in_january(Memory::default()).await;
    let lost = ann.end(&ann.start("tripeaks", "2026-12-25").await).await;
    ann.wait(1000);
    let won = ann.earn("tripeaks", "2026-12-25", 2).await;
    let open = ann.start("tripeaks", "2026-12-25").await;
    ann.hint(&open).await;
    let old = in_january(storage).await;
    old.load(&as_released(&ann.save().await)).await.unwrap();
    let december = old.dailies(json!({"date": "2026-12-01"})).await;
    assert_eq!(december["days"][0]["stars"], json!([true, false, false]));

    let goals = |view: &Value| column(&view["daily"]["stars"], "goal");
    for view in [&won, &open, &won] {
        let now = old.view(view).await;
        assert_eq!(goals(&now), goals(view));
        assert_eq!(earned(&now), json!([true, false, false]));
    }
    assert_eq!(old.app.machine().searches.get(), 1);
    // Its help may have been a hint.
    let played_on = old.play(old.view(&open).await, &own_win(&open)).await;
    assert_eq!(headway(&played_on), json!(["reached", "missed", "missed"]));
    let again = old.earn("tripeaks", "2026-12-25", 2).await;
    assert_eq!(earned(&again)[2], true);
    assert_eq!(earned(&old.view(&lost).await), json!([false, false, false]));
}
