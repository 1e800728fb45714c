//! Classic Klondike over HTTP. Its rules are tried in the app's suite.

use jackpeak_rules::Rules;

use super::*;

on_both_databases!(klondike_survives_a_restart_passes_the_audit_and_moves_no_money);

async fn klondike_survives_a_restart_passes_the_audit_and_moves_no_money(kind: Kind) {
    let (database, server, player) = shared(kind).await;
    let won = database.win(&player, Rules::Klondike3).await;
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
