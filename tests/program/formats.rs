//! Databases written by released versions open whole.
//!
//! Each `tests/fixtures/format-N` folder holds an SQLite file and a PostgreSQL dump, each with
//! the answers that it gave then. Never change one: a new format gets a new folder.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::*;

on_both_databases!(
    every_released_format_opens_whole,
    a_daily_under_way_gets_a_seat_and_goals
);

/// Later versions may add fields, but must keep those that were there.
fn holds(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            (then.iter()).all(|(field, then)| now.get(field).is_some_and(|now| holds(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| holds(now, then))
        }
        _ => now == then,
    }
}

/// A route's answer, once today's coach has reviewed every game.
async fn reviewed(player: &Client, route: &str) -> Value {
    loop {
        let answer = player.get(route).await.ok();
        if answer["waiting"] == 0 {
            return answer;
        }
    }
}

/// Today's coach may find other mistakes, but in the same games.
async fn counts_the_same_games(player: &Client, then: &Value) {
    let now = reviewed(player, "/me/mistakes").await;
    let ids =
        |mistakes: &Value| ["real", "practice"].map(|it| column(&mistakes[it]["games"], "id"));
    assert_eq!(ids(&now), ids(then));
}

/// Every puzzle can be answered, and the same ones are solved.
async fn keeps_its_solved_puzzles(player: &Client, then: &Value) {
    let now = reviewed(player, "/me/puzzles").await;
    for puzzle in now["puzzles"].as_array().unwrap() {
        let route = format!("/games/{}/puzzle", puzzle["id"].as_str().unwrap());
        let show_me = json!({"after": puzzle["after"], "move": null});
        player.post(&route, show_me).await.ok();
    }
    let solved = |listed: &Value| -> Vec<_> {
        let puzzles = listed["puzzles"].as_array().unwrap().iter();
        let solved = puzzles.filter(|it| it["solved"] == true);
        solved.map(|it| json!([it["id"], it["after"]])).collect()
    };
    assert_eq!(solved(&now), solved(then));
}

/// Asks each route again. A start replaces the next commitment.
async fn gives_the_same_answers(player: &Client, answers: &Value) {
    for (route, then) in answers.as_object().unwrap() {
        match route.as_str() {
            "/me/mistakes" => counts_the_same_games(player, then).await,
            "/me/puzzles" => keeps_its_solved_puzzles(player, then).await,
            _ => {
                let (now, mut then) = (player.get(route).await.ok(), then.clone());
                if route == "/me" {
                    then["commitment"] = now["commitment"].clone();
                }
                assert!(holds(&now, &then), "{route}\nthen {then}\nnow  {now}");
            }
        }
    }
}

/// A day that was won has its first star, and its cards are still that day's.
async fn has_a_star_for_each_day_won(player: &Client) {
    let history = player.get("/games?limit=100").await.ok();
    let games = history["games"].as_array().unwrap().iter();
    let won = Vec::from_iter(games.filter(|it| it["daily"].is_object() && it["status"] == "won"));
    assert!(!won.is_empty());
    for game in won {
        let view = player.ask(game, "").await.ok();
        let is_earned = view["daily"]["attempt"] != "shown";
        let stars = column(&view["daily"]["stars"], "earned");
        assert_eq!(stars, json!([is_earned, false, false]));
        let daily = json!({"game": game["game"], "practice": {"daily": game["daily"]["date"]}});
        let again = player.post("/games", daily).await.ok();
        assert_eq!(again["practice"]["deal"], game["practice"]["deal"]);
        assert_eq!(again["daily"]["stars"][0]["earned"], is_earned);
    }
}

/// Format 1's player has one win at 300 seconds. A run of n cards earns 100 n² in all.
async fn has_its_run_points(player: &Client) {
    let games = player.get("/games?game=tripeaks").await.ok();
    let mut games = games["games"].as_array().unwrap().iter();
    let won = games.find(|game| game["seconds"] == 300).unwrap();
    let receipt = player.ask(won, "/receipt").await.ok();
    let moves = receipt["moves"].as_array().unwrap();
    let runs = moves.split(|mv| mv == "draw");
    let points = 6500 + runs.map(|run| 100 * run.len().pow(2)).sum::<usize>();
    assert_eq!(won["points"], points);

    let board = player.get("/leaderboard?seconds=300&by=points").await.ok();
    let mut players = board["players"].as_array().unwrap().iter();
    assert_eq!(
        players.find(|it| it["you"] == true).unwrap()["points"],
        points
    );
    let stats = player.get("/me/stats").await.ok();
    assert_eq!(stats["tripeaks"]["best_points"], points);
    assert_eq!(
        stats["tripeaks"]["practice"],
        json!({"played": 1, "won": 1})
    );
}

/// A copy of a format's database, and the file of its answers.
async fn released(kind: Kind, format: &Path) -> (Database, PathBuf) {
    let database = Database::new(kind).await;
    match kind {
        Kind::Sqlite => {
            fs::copy(format.join("jackpeak.db"), database.file()).unwrap();
            (database, format.join("sqlite.json"))
        }
        Kind::Postgres => {
            let dump = fs::read_to_string(format.join("postgres.sql")).unwrap();
            database.execute(&dump).await.unwrap();
            (database, format.join("postgres.json"))
        }
    }
}

/// Its cards are not those of the table, as for anyone who upgrades after the table has begun.
async fn a_daily_under_way_gets_a_seat_and_goals(kind: Kind) {
    let (database, _) = released(kind, &fixture("format-2")).await;
    let as_a_daily = "UPDATE games SET source = 'daily', grade = 'hard', day = 20830
                      WHERE seat = 'practice'";
    database.execute(as_a_daily).await.unwrap();
    let server = database.serve();
    database.assert_audit_passes();
    let signed_in = server.visitor().post("/session", credentials("Zoë")).await;
    let player = server.visitor().with_cookie_of(&signed_in);
    let practice = json!({"game": "vegas", "practice": {"number": 3}});
    player.post("/games", practice).await.ok();

    let me = player.get("/me").await.ok();
    let mut unfinished = me["unfinished"].as_array().unwrap().iter();
    let daily = unfinished.find(|it| it["daily"] == "2027-01-12").unwrap();
    let view = player.ask(daily, "").await.ok();
    assert_eq!(view["practice"]["number"], 2);
    assert_eq!(view["daily"]["stars"].as_array().unwrap().len(), 3);
    player.tell(&view, "end").await.ok();
    database.assert_audit_passes();
}

async fn every_released_format_opens_whole(kind: Kind) {
    let entries = fs::read_dir(fixture(""))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let formats: Vec<_> = entries.filter(|path| path.is_dir()).collect();
    assert!(formats.len() >= 2);
    for format in formats {
        let (database, answers) = released(kind, &format).await;
        let server = database.serve();
        database.assert_audit_passes();

        let then: Value = fs::read_to_string(answers).unwrap().parse().unwrap();
        let signed_in = server.visitor().post("/session", credentials("Zoë")).await;
        let player = server.visitor().with_cookie_of(&signed_in);
        gives_the_same_answers(&player, &then["named"]).await;
        if format.ends_with("format-1") {
            has_its_run_points(&player).await;
        }
        let mut guest = server.visitor();
        guest.cookie = then["guest_cookie"].as_str().unwrap().to_owned();
        gives_the_same_answers(&guest, &json!({"/me": then["guest"]})).await;

        for id in signed_in.ok()["active"].as_array().unwrap() {
            let view = player.tell(&json!({"id": id}), "resume").await.ok();
            let drawn = player.make(&view, "draw").await.ok();
            player.tell(&drawn, "end").await.ok();
        }
        has_a_star_for_each_day_won(&player).await;
        player.deal("vegas").await;
        database.assert_audit_passes();

        if kind == Kind::Sqlite {
            drop(server);
            let me = database.play().visitor().get("/me").await.ok();
            assert_eq!(me["balance"], then["local_balance"]);
        }
    }
}

#[tokio::test]
async fn format_2s_save_file_opens_whole_and_is_saved_again_whole() {
    let answers = fs::read_to_string(fixture("format-2/save-answers.json")).unwrap();
    let mut save = fs::read_to_string(fixture("format-2/save.json")).unwrap();
    for _ in 0..2 {
        let (database, _server, player) = local().await;
        Answer::of(player.request(Method::POST, "/me/save").body(save))
            .await
            .ok();
        gives_the_same_answers(&player, &answers.parse().unwrap()).await;
        database.assert_audit_passes();
        save = player.get("/me/save").await.text;
    }
}
