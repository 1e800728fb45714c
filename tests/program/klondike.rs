//! Classic Klondike over HTTP. Its rules are tried in the app's suite.

use jackpeak_rules::Game;

use super::*;

on_both_databases!(klondike_survives_a_restart_passes_the_audit_and_moves_no_money);

#[tokio::test]
async fn a_day_whose_deal_is_too_hard_to_prove_on_the_spot_is_dealt() {
    let (_database, _server, player) = shared(Kind::Sqlite).await;
    let day = json!({"daily": "2026-09-08"});
    let view = player.practise("klondike3", day).await.ok();
    assert_eq!(view["practice"]["number"], 4_020_704_000_u64);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_memory_of_a_hard_review_goes_back_to_the_system() {
    let (_database, server, player) = shared(Kind::Sqlite).await;
    let resident_kb = || -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap();
        let mut words = status.split_whitespace().skip_while(|&it| it != "RssAnon:");
        words.nth(1).unwrap().parse().unwrap()
    };
    let hard = json!({"number": 94463});
    let view = player.practise("klondike3", hard).await.ok();
    player.tell(&view, "end").await.ok();

    let before = resident_kb();
    assert_eq!(
        player.ask(&view, "/review").await.ok()["verdict"],
        "unknown"
    );
    let after = resident_kb();
    assert!(after < before + 10_000, "from {before} kB to {after} kB");
}

async fn klondike_survives_a_restart_passes_the_audit_and_moves_no_money(kind: Kind) {
    let (database, server, player) = shared(kind).await;
    let won = database.win(&player, Game::KLONDIKE3).await;
    let open = player.deal("klondike1").await;
    let open = player.play(open, &["draw", "draw", "undo"]).await;
    assert_eq!(open["assisted"], true);
    let again = player.post("/games", json!({"game": "klondike1"})).await;
    again.refused(409, "Klondike, draw one");

    drop(server);
    let server = database.serve();
    let player = player.at(&server.url);
    let back = player.ask(&open, "").await.ok();
    for field in ["table", "points", "assisted", "legal"] {
        assert_eq!(back[field], open[field]);
    }
    let stats = player.get("/me/stats").await.ok();
    assert_eq!(stats["klondike3"]["best_points"], won["points"]);
    assert_eq!(player.money().await, [10_000, 1000]);

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, player.ask(&won, "/receipt").await.text).unwrap();
    let (status, printed) = outcome(jackpeak().arg("verify").arg(file.path()));
    assert!(
        status == 0 && printed.contains("no money moved"),
        "{printed}"
    );

    database.assert_audit_passes();
    let tamper = "UPDATE games SET assisted = 0 WHERE game = 'klondike1'";
    database.execute(tamper).await.unwrap();
    let (status, printed) = database.audit();
    assert!(
        status == 1 && printed.contains("not marked as assisted"),
        "{printed}"
    );
}
