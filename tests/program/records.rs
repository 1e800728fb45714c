//! History, statistics, the statement, leaderboards and exports.

use super::*;

on_both_databases!(
    history_statistics_and_statement_follow_the_games_played,
    a_leaderboard_holds_unassisted_real_games_of_its_time_limit,
    exports_hold_everything_and_keep_typed_text_as_text,
);

async fn history_statistics_and_statement_follow_the_games_played(kind: Kind) {
    let (database, _server, player) = shared(kind).await;
    let won = database.win(&player, Game::Vegas).await;
    let lost = player.tell(&player.deal("vegas").await, "end").await.ok();
    let peaks = database.win(&player, Game::TriPeaks).await;
    let again = player
        .practise("vegas", json!({"retry": {"id": won["id"], "after": 999}}))
        .await;
    let again = player.play_out(again.ok()).await;
    assert_eq!(
        (&again["status"], &again["amount_won"]),
        (&json!("won"), &json!(0))
    );

    let page = player.get("/games?limit=3").await.ok();
    assert_eq!(
        column(&page["games"], "id"),
        json!([again["id"], peaks["id"], lost["id"]])
    );
    let rest = player
        .get(&format!("/games?limit=1&before={}", page["next"]))
        .await
        .ok();
    assert_eq!(
        (column(&rest["games"], "paid"), &rest["next"]),
        (json!([520]), &Value::Null)
    );
    let only = player.get("/games?game=tripeaks").await.ok();
    assert_eq!(column(&only["games"], "score"), json!([2800]));

    let stats = player.get("/me/stats").await.ok();
    let fields = [
        "played",
        "won",
        "streak",
        "best_streak",
        "staked",
        "paid",
        "jackpot_paid",
    ];
    assert_eq!(
        fields.map(|it| &stats["vegas"][it]),
        [2, 1, 0, 1, 208, 520, 1010]
    );
    assert_eq!(
        fields.map(|it| &stats["tripeaks"][it]),
        [1, 1, 1, 1, 0, 0, 0]
    );
    assert_eq!(stats["tripeaks"]["best_win_ms"], peaks["elapsed_ms"]);
    assert_eq!(stats["break_even_cards"], 10.4);
    let balances = json!([10_000, 9896, 10_416, 11_426, 11_322]);
    assert_eq!(column(&stats["balances"], "balance"), balances);

    let entries = &player.get("/me/ledger").await.ok()["entries"];
    assert_eq!(
        column(entries, "kind"),
        json!(["bet", "jackpot", "pay", "bet", "welcome"])
    );
    assert_eq!(
        column(entries, "amount"),
        json!([-104, 1010, 520, -104, 10_000])
    );
    assert_eq!(entries[1]["game_id"], won["id"]);
}

async fn a_leaderboard_holds_unassisted_real_games_of_its_time_limit(kind: Kind) {
    let (database, server, ann) = shared(kind).await;
    let bob = server.guest().await;
    ann.post("/me/account", credentials("Ann")).await.ok();
    ann.tell(&ann.deal("tripeaks").await, "end").await.ok();
    let wins = [
        database.win(&ann, Game::TriPeaks).await,
        database.win(&ann, Game::TriPeaks).await,
    ];
    let mut times = wins.map(|won| won["elapsed_ms"].as_i64().unwrap());
    times.sort();

    let (view, line) = database.deal_winnable(&bob, Game::TriPeaks).await;
    let to_a_card = line.iter().position(|mv| mv != "draw").unwrap();
    bob.tell(&bob.play(view, &line[..=to_a_card]).await, "end")
        .await
        .ok();
    let (view, line) = database.deal_winnable(&bob, Game::TriPeaks).await;
    bob.ask(&view, "/hint").await.ok();
    let assisted = bob.play(view, &line).await;
    let retry = json!({"retry": {"id": assisted["id"], "after": 0}});
    let retry = json!({"game": "tripeaks", "seconds": 180, "practice": retry});
    bob.play(bob.post("/games", retry).await.ok(), &line).await;

    let board = ann.get("/leaderboard?seconds=180").await.ok();
    assert_eq!(column(&board["players"], "name"), json!(["Ann", null]));
    assert_eq!(column(&board["players"], "score"), json!([2800, 100]));
    assert_eq!(column(&board["players"], "you"), json!([true, false]));
    assert_eq!(column(&board["mine"], "score"), json!([2800, 2800]));
    assert_eq!(
        [0, 1].map(|place| &board["mine"][place]["elapsed_ms"]),
        times
    );
    assert_eq!(board["players"][0]["elapsed_ms"], times[0]);
    assert_eq!(
        column(&bob.get("/leaderboard").await.ok()["mine"], "score"),
        json!([100])
    );
    assert_eq!(
        ann.get("/leaderboard?seconds=60").await.ok()["players"],
        json!([])
    );
    database.assert_audit_passes();
}

async fn exports_hold_everything_and_keep_typed_text_as_text(kind: Kind) {
    let (_database, _server, player) = shared(kind).await;
    assert_eq!(player.get("/me/export.json").await.ok()["games"], json!([]));
    player
        .post("/me/account", credentials("=1+1, \"Zoë\""))
        .await
        .ok();
    let view = player
        .post("/games", json!({"game": "vegas", "client_seed": "@SUM(1)"}))
        .await
        .ok();
    player.tell(&view, "end").await.ok();
    // More than one page of the export.
    for number in 1..=200 {
        player
            .practise("tripeaks", json!({"number": number}))
            .await
            .ok();
    }

    let all = player.get("/me/export.json").await.ok();
    assert_eq!(
        (&all["name"], &all["balance"]),
        (&json!("=1+1, \"Zoë\""), &json!(9896))
    );
    assert_eq!(all["games"][0]["receipt"], Value::Null);
    assert_eq!(
        all["games"][200]["receipt"],
        player.ask(&view, "/receipt").await.ok()
    );
    assert_eq!(
        all["ledger"],
        player.get("/me/ledger").await.ok()["entries"]
    );

    let games = player.get("/me/games.csv").await.text;
    let last = games.lines().last().unwrap();
    assert_eq!(games.lines().count(), 202);
    assert!(
        last.contains(r#","'=1+1, ""Zoë""","#) && last.contains(",104,0,0,'@SUM(1),"),
        "{last}"
    );
    let ledger = player.get("/me/ledger.csv").await.text;
    assert!(
        ledger.lines().nth(1).unwrap().contains(",bet,-104,9896,"),
        "{ledger}"
    );
}
