//! The host's tools, used while a server runs.

use super::*;

on_both_databases!(
    a_host_lists_renames_and_removes_players,
    pruning_takes_only_guests_who_never_played,
    a_link_rescues_a_forgotten_password,
    a_link_that_is_used_expired_replaced_or_altered_gets_nothing,
    of_those_who_follow_one_link_together_one_is_signed_in,
);

fn tool(database: &Database, words: &[&str]) -> (i32, String) {
    outcome(jackpeak().arg("players").args(words).args(database.flags()))
}

#[track_caller]
fn done(database: &Database, words: &[&str]) -> String {
    let (status, printed) = tool(database, words);
    assert_eq!(status, 0, "{printed}");
    printed
}

#[track_caller]
fn refused(database: &Database, words: &[&str], cause: &str) {
    let (status, printed) = tool(database, words);
    assert!(status == 1 && printed.contains(cause), "{printed}");
}

fn list(database: &Database) -> Value {
    let lines = done(database, &["list", "--json"]);
    lines
        .lines()
        .map(|line| line.parse::<Value>().unwrap())
        .collect()
}

async fn id_of(player: &Client) -> String {
    player.get("/me").await.ok()["id"].to_string()
}

/// The token of a new link.
fn link(database: &Database, server: &Server, id: &str) -> String {
    let printed = done(database, &["link", id]);
    assert!(printed.contains('▄'), "a QR code: {printed}");
    let (address, token) = printed.lines().next().unwrap().split_once('#').unwrap();
    assert_eq!(address, format!("{}/link", server.url));
    token.to_owned()
}

async fn a_host_lists_renames_and_removes_players(kind: Kind) {
    let (database, server, rude) = shared(kind).await;
    let guest = server.guest().await;
    rude.post("/me/account", credentials("Rude")).await.ok();
    database.win(&rude, Game::TriPeaks).await;
    rude.deal("vegas").await;
    let (id, guest_id) = (id_of(&rude).await, id_of(&guest).await);
    let listed = list(&database);
    assert_eq!(
        column(&listed, "id").to_string(),
        format!("[{id},{guest_id}]")
    );
    assert_eq!(column(&listed, "name"), json!(["Rude", null]));
    assert_eq!(column(&listed, "games"), json!([2, 0]));
    assert_eq!(column(&listed, "balance"), json!([9896, 10_000]));
    let table = done(&database, &["list"]);
    assert!(
        table.contains("£98.96") && table.contains("never       (a guest)"),
        "{table}"
    );

    done(&database, &["rename", &id, "Rudi"]);
    let board = async || column(&guest.get("/leaderboard").await.ok()["players"], "name");
    assert_eq!(board().await, json!(["Rudi"]));
    server
        .visitor()
        .post("/session", credentials("Rudi"))
        .await
        .ok();
    refused(&database, &["rename", &guest_id, "Rudі"], "taken");
    refused(&database, &["rename", &guest_id, "A guest"], "labels");

    // A guest whom the host names has no password, until they choose one.
    done(&database, &["rename", &guest_id, "Gran"]);
    let sign_in = async || server.visitor().post("/session", credentials("Gran")).await;
    sign_in().await.refused(401, "do not match");
    guest
        .post("/me/password", json!({"new_password": "correct horse"}))
        .await
        .ok();
    sign_in().await.ok();

    let token = link(&database, &server, &id);
    assert!(done(&database, &["remove", &id]).contains("Rudi"));
    rude.get("/me").await.refused(401, "not signed in");
    server.visitor().follow(&token).await.refused(401, "link");
    assert_eq!(board().await, json!([]));
    for words in [
        &["remove", &id][..],
        &["link", &id],
        &["rename", "0", "Ann"],
    ] {
        refused(&database, words, "there is no player");
    }
    done(&database, &["rename", &guest_id, "Rudi"]);
    database.assert_audit_passes();
}

async fn pruning_takes_only_guests_who_never_played(kind: Kind) {
    let (database, server, idle) = shared(kind).await;
    let [named, practised, invited] = [
        server.guest().await,
        server.guest().await,
        server.guest().await,
    ];
    named.post("/me/account", credentials("Ann")).await.ok();
    practised.practise("vegas", json!({"number": 1})).await.ok();
    link(&database, &server, &id_of(&invited).await);

    assert_eq!(done(&database, &["prune"]), "Guests removed: 1.\n");
    idle.get("/me").await.refused(401, "not signed in");
    for kept in [named, practised, invited] {
        kept.get("/me").await.ok();
    }
    assert_eq!(done(&database, &["prune"]), "Guests removed: 0.\n");
    database.assert_audit_passes();
}

async fn a_link_rescues_a_forgotten_password(kind: Kind) {
    let database = Database::new(kind).await;
    let server = database.serve_with(&["--log", "debug"]);
    let phone = server.guest().await;
    let me = phone.post("/me/account", credentials("Ann")).await.ok();
    let token = link(&database, &server, &id_of(&phone).await);
    let stored = database
        .texts("SELECT token_hash FROM links")
        .await
        .unwrap();
    assert!(stored.len() == 1 && stored[0] != token);

    let followed = server.visitor().follow(&token).await;
    assert_eq!(followed.ok(), me);
    let laptop = server.visitor().with_cookie_of(&followed);
    let new = json!({"new_password": "battery staple"});
    phone
        .post("/me/password", new.clone())
        .await
        .refused(403, "password");
    assert_eq!(laptop.get("/me/account").await.ok()["asks_password"], false);
    laptop.post("/me/password", new.clone()).await.ok();
    phone.get("/me").await.refused(401, "not signed in");
    let typed = json!({"name": "Ann", "password": "battery staple"});
    server.visitor().post("/session", typed).await.ok();

    // The right to a new password is spent, or lapses.
    laptop
        .post("/me/password", new.clone())
        .await
        .refused(403, "password");
    let late = server
        .visitor()
        .follow(&link(&database, &server, &me["id"].to_string()))
        .await;
    let an_hour_on = "UPDATE sessions SET rescue_until = rescue_until - 3600000";
    database.execute(an_hour_on).await.unwrap();
    let late = server.visitor().with_cookie_of(&late);
    late.post("/me/password", new)
        .await
        .refused(403, "password");

    let log = server.log();
    assert!(log.contains("/session/link") && !log.contains(&token));
}

async fn a_link_that_is_used_expired_replaced_or_altered_gets_nothing(kind: Kind) {
    let (database, server, player) = shared(kind).await;
    let id = id_of(&player).await;
    let gets_nothing = async |token: &str| {
        let answer = server.visitor().follow(token).await;
        answer.refused(401, "link");
        assert_eq!(answer.header("set-cookie"), "");
        assert!(token.is_empty() || !server.log().contains(token));
    };
    let (replaced, token) = (link(&database, &server, &id), link(&database, &server, &id));
    let session = player.cookie.split_once('=').unwrap().1;
    for wrong in [&replaced, &token[1..], &format!("{token}0"), "", session] {
        gets_nothing(wrong).await;
    }
    server.visitor().follow(&token).await.ok();
    gets_nothing(&token).await;

    let expired = link(&database, &server, &id);
    let a_day_on = "UPDATE links SET expires_at = expires_at - 86400000";
    database.execute(a_day_on).await.unwrap();
    gets_nothing(&expired).await;
}

async fn of_those_who_follow_one_link_together_one_is_signed_in(kind: Kind) {
    let (database, server, player) = shared(kind).await;
    let token = link(&database, &server, &id_of(&player).await);
    let visitors = [(); 6].map(|()| server.visitor());
    let answers = join_all(visitors.iter().map(|visitor| visitor.follow(&token))).await;
    let mut statuses: Vec<_> = answers.iter().map(|answer| answer.status).collect();
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 401, 401, 401, 401, 401]);
}

#[tokio::test]
async fn the_owner_of_a_play_folder_keeps_their_history_under_serve() {
    let (data, alone, player) = local().await;
    let game = player.play_out(player.deal("vegas").await).await;
    let id = id_of(&player).await;
    refused(&data, &["link", &id], "--public-url");
    let elsewhere = done(
        &data,
        &["link", &id, "--public-url", "https://cards.example"],
    );
    assert!(elsewhere.starts_with("https://cards.example/link#"));
    drop(alone);

    let mut server = data.serve();
    assert!(
        server
            .next_line()
            .contains(&format!("jackpeak players link {id}"))
    );
    assert_eq!(column(&list(&data), "solo"), json!([true]));
    let followed = server.visitor().follow(&link(&data, &server, &id)).await;
    let owner = server.visitor().with_cookie_of(&followed);
    owner.post("/me/account", credentials("Ann")).await.ok();
    assert_eq!(
        column(&owner.get("/games").await.ok()["games"], "id"),
        json!([game["id"]])
    );

    done(&data, &["remove", &id]);
    drop(server);
    let alone = data.play();
    assert_eq!(alone.visitor().money().await[0], 10_000);
    assert_eq!(done(&data, &["prune"]), "Guests removed: 0.\n");
}

#[tokio::test]
async fn a_mistyped_folder_is_not_made_into_a_house() {
    let empty = Database::new(Kind::Sqlite).await;
    refused(&empty, &["list"], "jackpeak.db");
    assert!(!empty.file().exists());
}
