//! Guests, names and keeping players apart.

use super::*;

on_both_databases!(
    a_name_carries_the_balance_and_history_to_another_device,
    nobody_can_read_or_move_another_players_game,
    a_player_can_delete_their_data_and_the_ledger_still_adds_up,
);

async fn a_name_carries_the_balance_and_history_to_another_device(kind: Kind) {
    let (database, server, phone) = shared(kind).await;
    server
        .visitor()
        .get("/me")
        .await
        .refused(401, "not signed in");
    let view = phone.deal("vegas").await;
    assert_eq!(
        phone.post("/players", json!({})).await.ok()["active"],
        json!([view["id"]])
    );
    let me = phone
        .post("/me/account", credentials(" Zoë  Ball "))
        .await
        .ok();
    assert_eq!(me["name"], "Zoë Ball");
    phone
        .post("/me/account", credentials("Other"))
        .await
        .refused(409, "already have a name");
    let other = server.guest().await;
    other
        .post("/me/account", credentials("\u{200d} ZOË BALL\u{34f}"))
        .await
        .refused(409, "taken");

    let laptop = server.visitor();
    let wrong = json!({"name": "Zoë Ball", "password": "wrong horse"});
    laptop
        .post("/session", wrong)
        .await
        .refused(401, "do not match");
    laptop
        .post("/session", credentials("Nobody"))
        .await
        .refused(401, "do not match");
    let signed_in = laptop
        .post("/session", credentials("zoe\u{308} ball"))
        .await;
    let laptop = laptop.with_cookie_of(&signed_in);
    assert_eq!(laptop.get("/me").await.ok(), me);
    laptop.make(&view, "draw").await.ok();

    assert_eq!(phone.delete("/session").await.status, 204);
    phone.get("/me").await.refused(401, "not signed in");
    assert_eq!(laptop.ask(&view, "").await.ok()["step"], 1);

    let stored = "SELECT password FROM players WHERE password IS NOT NULL";
    assert!(database.texts(stored).await.unwrap()[0].starts_with("$argon2id$"));
    let sessions = database
        .texts("SELECT token_hash FROM sessions")
        .await
        .unwrap();
    assert!(sessions.iter().all(|hash| !laptop.cookie.contains(hash)));
}

async fn nobody_can_read_or_move_another_players_game(kind: Kind) {
    let (_database, server, owner) = shared(kind).await;
    let other = server.guest().await;
    let over = owner.tell(&owner.deal("vegas").await, "end").await.ok();
    let playing = owner.deal("vegas").await;
    for view in [&over, &playing] {
        for route in [
            "",
            "/hint",
            "/chores",
            "/solution",
            "/receipt",
            "/review",
            "/result",
            "/verdict",
            "/puzzle?after=0",
        ] {
            other.ask(view, route).await.refused(404, "no such game");
            server
                .visitor()
                .ask(view, route)
                .await
                .refused(401, "not signed in");
        }
        for verb in ["end", "pause", "resume"] {
            other.tell(view, verb).await.refused(404, "no such game");
        }
        other.make(view, "draw").await.refused(404, "no such game");
        let retry = json!({"retry": {"id": view["id"], "after": 0}});
        other
            .practise("vegas", retry)
            .await
            .refused(404, "no such game");
    }
    assert_eq!(other.get("/games").await.ok()["games"], json!([]));
    let after = owner.ask(&playing, "").await.ok();
    assert_eq!(
        [&after["status"], &after["assisted"]],
        [&json!("playing"), &json!(false)]
    );
}

async fn a_player_can_delete_their_data_and_the_ledger_still_adds_up(kind: Kind) {
    let (database, server, player) = shared(kind).await;
    player.post("/me/account", credentials("Ann")).await.ok();
    database.win(&player, Game::Vegas).await;
    database.win(&player, Game::TriPeaks).await;
    player.deal("vegas").await;

    assert_eq!(player.delete("/me").await.status, 204);
    player.get("/me").await.refused(401, "not signed in");
    player
        .post("/session", credentials("Ann"))
        .await
        .refused(401, "do not match");
    assert_eq!(
        database.texts("SELECT id FROM games").await.unwrap(),
        [""; 0]
    );
    let other = server.guest().await;
    assert_eq!(
        column(&other.get("/jackpot").await.ok()["winners"], "name"),
        json!([null])
    );
    assert_eq!(other.get("/leaderboard").await.ok()["players"], json!([]));
    other.post("/me/account", credentials("Ann")).await.ok();
    other.deal("vegas").await;
    database.assert_audit_passes();
}

#[tokio::test]
async fn names_and_passwords_have_limits() {
    let (_database, _server, player) = shared(Kind::Sqlite).await;
    for (name, password, cause) in [
        ("  ", "correct horse", "1 to 32"),
        (&"n".repeat(33), "correct horse", "1 to 32"),
        ("Ann\u{202e}", "correct horse", "invisible"),
        ("Ann\0", "correct horse", "invisible"),
        ("\u{3164}", "correct horse", "invisible"),
        ("Ann", "short", "8 to 256"),
        ("Ann", &"p".repeat(257), "8 to 256"),
    ] {
        let typed = json!({"name": name, "password": password});
        player.post("/me/account", typed).await.refused(422, cause);
    }
}

#[tokio::test]
async fn a_players_own_machine_has_no_accounts() {
    let (_data, _server, player) = local().await;
    player
        .post("/me/account", credentials("Ann"))
        .await
        .refused(404, "only under");
    player.delete("/me").await.refused(404, "only under");
}
