//! One damaged value stops nothing else.

use super::*;

on_both_databases!(
    damaged_statistics_are_counted_again,
    a_damaged_staked_game_gives_its_bet_back,
    damaged_balances_and_boards_are_worked_out_again,
);

const DAMAGE_TALLIES: &str = "UPDATE tallies SET histogram = replace(histogram, '1', 'l')";

async fn damaged_statistics_are_counted_again(kind: Kind) {
    let (database, _server, player) = shared(kind).await;
    database.win(&player, Game::TriPeaks).await;
    player.play_out(player.deal("vegas").await).await;
    let stats = player.get("/me/stats").await.ok();
    database.execute(DAMAGE_TALLIES).await.unwrap();
    assert_eq!(player.get("/me/stats").await.ok(), stats);
    database.assert_audit_passes();

    let damage = format!("{DAMAGE_TALLIES} WHERE game = 'vegas'");
    database.execute(&damage).await.unwrap();
    player.play_out(player.deal("vegas").await).await;
    database.assert_audit_passes();
}

#[tokio::test]
async fn a_good_save_loads_over_damage() {
    let (database, mut server, player) = local().await;
    database.win(&player, Game::TriPeaks).await;
    server.stop("TERM");
    let run = |command: &str, file: &str, flags: &[&str]| {
        let (file, data) = (database.folder().join(file), database.flags());
        let (status, printed) = outcome(jackpeak().arg(command).arg(file).args(data).args(flags));
        assert_eq!(status, 0, "{printed}");
    };
    run("export", "good.json", &[]);
    database.execute(DAMAGE_TALLIES).await.unwrap();
    run("export", "later.json", &[]);
    run("import", "good.json", &["--yes"]);
    database.assert_audit_passes();
}

async fn a_damaged_staked_game_gives_its_bet_back(kind: Kind) {
    let (database, _server, player) = shared(kind).await;
    for damage in [
        "moves = 'drew'",
        "bet = 1040",
        "version = -1",
        "client_seed_hex = '21'",
    ] {
        let new = json!({"game": "vegas", "bet": 260});
        let view = player.post("/games", new).await.ok();
        let id = view["id"].as_str().unwrap();
        let damage = format!("UPDATE games SET {damage} WHERE id = '{id}'");
        database.execute(&damage).await.unwrap();
        for opened in join_all([(); 4].map(|()| player.ask(&view, ""))).await {
            opened.refused(500, "set aside");
        }
        assert_eq!(player.money().await[0], 10_000, "{damage}");
        let line = &player.get("/me/ledger").await.ok()["entries"][0];
        assert_eq!(
            json!([line["kind"], line["amount"], line["game_id"]]),
            json!(["refund", 260, id])
        );
        let (status, printed) = database.audit();
        assert!(status == 0 && printed.contains(id), "{printed}");
    }
}

async fn damaged_balances_and_boards_are_worked_out_again(kind: Kind) {
    let (database, _server, player) = shared(kind).await;
    database.win(&player, Game::TriPeaks).await;
    let board = player.get("/leaderboard").await.ok();
    for damage in [
        "UPDATE players SET balance = 9223372036854775807",
        "UPDATE players SET next_seed = 'x'",
        "UPDATE house SET jackpot = 9223372036854775807",
        "UPDATE house SET last_line = 1",
        "UPDATE house SET jackpot_growth = -1",
        "UPDATE bests SET cards = -1",
    ] {
        let money = player.money().await;
        database.execute(damage).await.unwrap();
        assert_eq!(player.money().await, money, "{damage}");
        assert_eq!(player.get("/leaderboard").await.ok(), board, "{damage}");
        player.tell(&player.deal("vegas").await, "end").await.ok();
        database.assert_audit_passes();
    }
}

/// The balance in a save, and its games set aside.
async fn saved(player: &Client) -> Value {
    let save = player.get("/me/save").await.text;
    let check = player.request(Method::POST, "/me/save/check").body(save);
    let holds = Answer::of(check).await.ok();
    json!([holds["balance"], holds["set_aside"]])
}

#[tokio::test]
async fn a_save_makes_and_loses_no_money_whichever_line_is_damaged() {
    let database = Database::new(Kind::Sqlite).await;
    drop(database.serve_with(&["--starting-balance", "1.04"]));
    let server = database.play();
    let player = server.visitor();
    // A refill after a bet, and another after a pay.
    for cards in [0, 1] {
        let (mut view, line) = database.deal_winnable(&player, Game::Vegas).await;
        let mut line = line.iter();
        while view["cards"] != cards {
            view = player.make(&view, line.next().unwrap()).await.ok();
        }
        player.tell(&view, "end").await.ok();
        player.post("/me/refill", json!({})).await.ok();
    }
    player.deal("vegas").await;
    database
        .execute("DROP TRIGGER ledger_no_update")
        .await
        .unwrap();
    for line in database
        .texts("SELECT CAST(line AS TEXT) FROM ledger")
        .await
        .unwrap()
    {
        let shift = |by| format!("UPDATE ledger SET at = at + {by} WHERE line = {line}");
        database.execute(&shift(1)).await.unwrap();
        assert_eq!(saved(&player).await, json!([10, 0]), "line {line}");
        database.execute(&shift(-1)).await.unwrap();
    }

    let lose = "PRAGMA foreign_keys = OFF; UPDATE games SET player = 9 WHERE seat IS NOT NULL";
    database.execute(lose).await.unwrap();
    assert_eq!(saved(&player).await, json!([114, 1]));
}
