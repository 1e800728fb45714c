//! What both databases must do alike.

use std::time::Duration;

use super::*;

on_both_databases!(
    everything_answered_is_there_after_a_kill,
    a_request_to_deal_sent_many_times_at_once_stakes_one_bet,
    racing_moves_and_ends_count_once,
    two_wins_at_the_same_moment_pay_the_grown_jackpot_once,
    the_houses_clock_loses_a_game_that_nobody_watches,
    the_settings_shape_the_money_and_are_kept,
    any_client_seed_is_kept_exactly,
    a_database_from_a_newer_version_is_refused,
    the_jackpot_rises_live,
    every_commit_waits_for_the_disk,
);

/// Two servers where the database allows it, else two ways to the one.
fn second_server(database: &Database, first: &Server) -> (Option<Server>, String) {
    let second = database.cluster.is_some().then(|| database.serve());
    let url = second.as_ref().unwrap_or(first).url.clone();
    (second, url)
}

async fn everything_answered_is_there_after_a_kill(kind: Kind) {
    let (database, mut server, player) = shared(kind).await;
    let (view, line) = database.deal_winnable(&player, Game::Vegas).await;
    let up = 1 + line.iter().position(|mv| mv.ends_with("-F")).unwrap();
    let view = player.play(view, &line[..up]).await;
    let mut me = player.get("/me").await.ok();
    server.kill();

    let server = database.serve();
    let player = player.at(&server.url);
    let mut now = player.get("/me").await.ok();
    assert_ne!(now["commitment"].take(), me["commitment"].take());
    assert_eq!(now, me);
    let back = player.ask(&view, "").await.ok();
    assert_eq!(
        (&back["table"], &back["legal"]),
        (&view["table"], &view["legal"])
    );
    let back = player.make(&back, "undo").await.ok();
    assert_eq!(
        player.play(back, &line[up - 1..]).await["jackpot_paid"],
        1010
    );
    assert_eq!(player.money().await, [10_000 - 104 + 520 + 1010, 1000]);
    database.assert_audit_passes();
}

async fn a_request_to_deal_sent_many_times_at_once_stakes_one_bet(kind: Kind) {
    let (database, _server, player) = shared(kind).await;
    let deal = |key: &str, bet: i64| {
        let request = player
            .request(Method::POST, "/games")
            .header("idempotency-key", key);
        Answer::of(request.json(&json!({"game": "vegas", "bet": bet})))
    };
    let answers = join_all([(); 8].map(|()| deal("one", 260))).await;
    let view = answers[0].ok();
    assert!(answers.iter().all(|answer| answer.ok()["id"] == view["id"]));
    deal("one", 520).await.refused(422, "different request");
    player.tell(&view, "end").await.ok();
    assert_eq!(deal("one", 260).await.ok()["id"], view["id"]);
    assert_eq!(player.money().await, [10_000 - 260, 1025]);

    let answers = join_all(["a", "b", "c", "d"].map(|key| deal(key, 52))).await;
    let mut statuses: Vec<_> = answers.iter().map(|answer| answer.status).collect();
    statuses.sort();
    assert_eq!(statuses, [200, 409, 409, 409]);
    database.assert_audit_passes();
}

async fn racing_moves_and_ends_count_once(kind: Kind) {
    let (database, _server, player) = shared(kind).await;
    let (mut view, line) = database.deal_winnable(&player, Game::Vegas).await;
    for mv in &line {
        let answers = join_all([(); 3].map(|()| player.make(&view, mv))).await;
        view = answers[0].ok();
        assert!(answers.iter().all(|answer| answer.ok() == view));
        if view["cards"] == 3 {
            break;
        }
    }
    for answer in join_all([(); 8].map(|()| player.tell(&view, "end"))).await {
        assert_eq!(answer.ok()["amount_won"], 30);
    }
    assert_eq!(player.money().await[0], 10_000 - 104 + 30);
    database.assert_audit_passes();
}

async fn two_wins_at_the_same_moment_pay_the_grown_jackpot_once(kind: Kind) {
    let (database, server, ann) = shared(kind).await;
    let (_second, url) = second_server(&database, &server);
    let bob = server.guest().await.at(&url);
    let nearly_win = async |player| {
        let (view, mut line) = database.deal_winnable(player, Game::Vegas).await;
        let last = line.pop().unwrap();
        (player.play(view, &line).await, last)
    };
    for _ in 0..3 {
        let (anns, bobs) = join(nearly_win(&ann), nearly_win(&bob)).await;
        let (anns, bobs) = join(ann.make(&anns.0, &anns.1), bob.make(&bobs.0, &bobs.1)).await;
        let mut paid = [anns, bobs].map(|won| won.ok()["jackpot_paid"].as_i64().unwrap());
        paid.sort();
        assert_eq!(paid, [1000, 1020]);
    }
    let ([anns, jackpot], [bobs, _]) = (ann.money().await, bob.money().await);
    assert_eq!(
        (anns + bobs, jackpot),
        (20_000 + 3 * (2 * (520 - 104) + 2020), 1000)
    );
    database.assert_audit_passes();
}

async fn the_houses_clock_loses_a_game_that_nobody_watches(kind: Kind) {
    let (database, _server, player) = shared(kind).await;
    let view = player
        .post("/games", json!({"game": "tripeaks", "seconds": 1}))
        .await
        .ok();
    tokio::time::sleep(Duration::from_millis(1100)).await;
    player.deal("tripeaks").await;
    let lost = player.ask(&view, "").await.ok();
    assert_eq!(
        (&lost["ending"], &lost["elapsed_ms"]),
        (&json!("out_of_time"), &json!(1000))
    );
    assert_eq!(player.get("/me/stats").await.ok()["tripeaks"]["played"], 1);
    database.assert_audit_passes();
}

async fn the_settings_shape_the_money_and_are_kept(kind: Kind) {
    let database = Database::new(kind).await;
    let flags = [
        "--starting-balance",
        "£1.50",
        "--jackpot-start",
        "2",
        "--jackpot-growth",
        "250",
    ];
    drop(database.serve_with(&flags));
    let server = database.serve();
    let player = server.guest().await;
    assert_eq!(player.money().await, [150, 200]);
    player
        .post("/games", json!({"game": "vegas", "bet": 260}))
        .await
        .refused(422, "more than");
    player.tell(&player.deal("vegas").await, "end").await.ok();
    assert_eq!(player.money().await, [46, 225]);
    assert_eq!(player.get("/me").await.ok()["refill"], 150);

    let refills = join_all([(); 4].map(|()| player.post("/me/refill", json!({})))).await;
    assert_eq!(
        refills.iter().filter(|answer| answer.status == 200).count(),
        1
    );
    assert_eq!(player.money().await, [196, 225]);
    database.assert_audit_passes();
}

async fn any_client_seed_is_kept_exactly(kind: Kind) {
    let (database, _server, player) = shared(kind).await;
    let seed = " Zoë ♠\0'); DROP TABLE games;--\n";
    let view = player
        .post("/games", json!({"game": "vegas", "client_seed": seed}))
        .await
        .ok();
    player.tell(&view, "end").await.ok();
    assert_eq!(
        player.ask(&view, "/receipt").await.ok()["client_seed"],
        seed
    );
    database.assert_audit_passes();
}

async fn a_database_from_a_newer_version_is_refused(kind: Kind) {
    let database = Database::new(kind).await;
    database.serve().stop("TERM");
    database
        .execute("INSERT INTO jackpeak_migrations VALUES (99)")
        .await
        .unwrap();
    let before = std::fs::read(database.file()).ok();
    for command in [&["serve", "--listen", "0"][..], &["audit"]] {
        let (status, printed) = outcome(jackpeak().args(command).args(database.flags()));
        assert!(
            status == 1 && printed.contains("A newer Jackpeak wrote this"),
            "{printed}"
        );
        assert!(printed.contains("jackpeak.db") || printed.contains("database house"));
    }
    assert_eq!(std::fs::read(database.file()).ok(), before);
}

/// A kill leaves the system's cache whole, so it cannot show this. A trigger notes the setting of
/// the connection that writes.
async fn every_commit_waits_for_the_disk(kind: Kind) {
    let database = Database::new(kind).await;
    drop(database.serve());
    let (watch, durable) = match kind {
        Kind::Sqlite => (
            "CREATE TRIGGER watch AFTER UPDATE ON games BEGIN
             INSERT INTO noted SELECT synchronous FROM pragma_synchronous; END",
            "2",
        ),
        Kind::Postgres => (
            "ALTER ROLE jackpeak IN DATABASE this SET synchronous_commit = off;
             CREATE RULE watch AS ON UPDATE TO games
             DO ALSO INSERT INTO noted VALUES (current_setting('synchronous_commit'))",
            "on",
        ),
    };
    let watch = watch.replace("this", &database.name);
    database
        .execute(&format!("CREATE TABLE noted (setting TEXT); {watch}"))
        .await
        .unwrap();
    let server = database.serve();
    let player = server.guest().await;
    player.make(&player.deal("vegas").await, "draw").await.ok();
    assert_eq!(
        database.texts("SELECT setting FROM noted").await.unwrap(),
        [durable]
    );
}

async fn the_jackpot_rises_live(kind: Kind) {
    let (database, server, player) = shared(kind).await;
    let (_second, url) = second_server(&database, &server);
    let watcher = Client::new(&url).request(Method::GET, "/jackpot/events");
    let mut events = watcher.send().await.unwrap();
    let mut wait_for = async |words: &str| {
        while !String::from_utf8_lossy(&events.chunk().await.unwrap().unwrap()).contains(words) {}
    };
    wait_for(r#"{"amount":1000,"winners":[]}"#).await;
    player.post("/me/account", credentials("Ann")).await.ok();
    let (view, line) = database.deal_winnable(&player, Game::Vegas).await;
    wait_for(r#"{"amount":1010,"#).await;
    player.play(view, &line).await;
    wait_for(r#"{"amount":1000,"winners":[{"name":"Ann","amount":1010,"#).await;
}

#[tokio::test]
async fn servers_that_start_together_on_a_new_postgres_found_one_house() {
    let database = Database::new(Kind::Postgres).await;
    let servers = std::thread::scope(|scope| {
        [(); 3]
            .map(|()| scope.spawn(|| database.serve()))
            .map(|it| it.join().unwrap())
    });
    let player = servers[0].guest().await;
    let mut view = player.deal("vegas").await;
    for server in &servers {
        view = player.at(&server.url).make(&view, "draw").await.ok();
    }
    assert_eq!(player.money().await, [10_000 - 104, 1010]);
    database.assert_audit_passes();
}

#[tokio::test]
async fn the_bundled_sqlite_has_the_fix_for_wal_corruption() {
    let (database, _server, _) = local().await;
    let version = database.texts("SELECT sqlite_version()").await.unwrap();
    let version: Vec<u32> = version[0].split('.').flat_map(str::parse).collect();
    assert!(version >= vec![3, 51, 3], "{version:?}");
    assert_eq!(
        database.texts("PRAGMA journal_mode").await.unwrap(),
        ["wal"]
    );
}
