//! What a player can do about their own account, and what a browser needs of the house.

use super::*;

on_both_databases!(
    a_player_changes_their_name_and_password,
    a_code_signs_in_a_second_device_which_cannot_take_the_account,
    a_guest_who_is_left_behind_leaves_the_boards_and_loses_nothing,
    a_new_name_cannot_pass_for_another_and_old_ones_still_work,
    a_jackpot_won_with_a_hint_is_marked,
    a_link_names_its_player_and_outlasts_a_lost_answer_on_that_device_alone,
    a_device_link_ends_when_its_player_leaves_the_browser,
    signing_in_leaves_no_empty_guest_behind,
);

fn token_of(link: &Value) -> &str {
    link["url"]
        .as_str()
        .unwrap()
        .split_once("/link#")
        .unwrap()
        .1
}

async fn a_player_changes_their_name_and_password(kind: Kind) {
    let (_database, server, phone) = shared(kind).await;
    let change = json!({"password": "correct horse", "new_password": "battery staple"});
    phone
        .post("/me/name", json!({"name": "Ann"}))
        .await
        .refused(409, "Save a name");
    phone
        .post("/me/password", change.clone())
        .await
        .refused(409, "Save a name");
    phone.post("/me/account", credentials("ann")).await.ok();
    for name in ["Ann", "Anna"] {
        assert_eq!(
            phone.post("/me/name", json!({"name": name})).await.ok()["name"],
            name
        );
    }
    let sign_in = async |typed| server.visitor().post("/session", typed).await;
    sign_in(credentials("Ann"))
        .await
        .refused(401, "do not match");
    let laptop = server
        .visitor()
        .with_cookie_of(&sign_in(credentials("Anna")).await);
    let link = laptop.post("/me/link", json!({})).await.ok();

    for (old, new, status, cause) in [
        ("wrong horse", "battery staple", 403, "not your password"),
        ("correct horse", "short", 422, "8 to 256"),
    ] {
        let typed = json!({"password": old, "new_password": new});
        phone
            .post("/me/password", typed)
            .await
            .refused(status, cause);
    }
    laptop.get("/me").await.ok();
    phone.post("/me/password", change).await.ok();
    phone.get("/me").await.ok();
    laptop.get("/me").await.refused(401, "not signed in");
    server
        .visitor()
        .follow(token_of(&link))
        .await
        .refused(401, "link");
    sign_in(credentials("Anna"))
        .await
        .refused(401, "do not match");
    sign_in(json!({"name": "Anna", "password": "battery staple"}))
        .await
        .ok();
}

async fn a_code_signs_in_a_second_device_which_cannot_take_the_account(kind: Kind) {
    let (_database, server, phone) = shared(kind).await;
    let me = phone.post("/me/account", credentials("Ann")).await.ok();
    let link = phone.post("/me/link", json!({})).await.ok();
    assert!(link["url"].as_str().unwrap().starts_with(&server.url));
    let followed = server.visitor().follow(token_of(&link)).await;
    assert_eq!(followed.ok(), me);
    let tablet = server.visitor().with_cookie_of(&followed);
    assert_eq!(tablet.get("/me/account").await.ok()["asks_password"], true);
    let new = json!({"new_password": "battery staple"});
    tablet
        .post("/me/password", new)
        .await
        .refused(403, "not your password");
}

async fn a_link_names_its_player_and_outlasts_a_lost_answer_on_that_device_alone(kind: Kind) {
    let (_database, server, phone) = shared(kind).await;
    let me = phone.post("/me/account", credentials("Ann")).await.ok();
    let link = phone.post("/me/link", json!({})).await.ok();
    let with = |key| json!({"token": token_of(&link), "key": key});
    let tablet = server.guest().await;
    for _ in 0..2 {
        let owner = tablet.post("/session/link/check", with("tablet")).await;
        assert_eq!(owner.ok(), json!({"name": "Ann"}));
        assert_eq!(tablet.post("/session/link", with("tablet")).await.ok(), me);
    }
    let stranger = server.visitor();
    for route in ["/session/link", "/session/link/check"] {
        for body in [with("another"), json!({"token": token_of(&link)})] {
            stranger.post(route, body).await.refused(401, "link");
        }
    }

    let link = phone.post("/me/link", json!({})).await.ok();
    let keyless = json!({"token": token_of(&link), "key": ""});
    tablet.post("/session/link", keyless.clone()).await.ok();
    let again = stranger.post("/session/link", keyless).await;
    again.refused(401, "link");
}

async fn a_device_link_ends_when_its_player_leaves_the_browser(kind: Kind) {
    let (_database, server, ann) = shared(kind).await;
    let bob = server.guest().await;
    let mut links = Vec::new();
    for (player, name) in [(&ann, "Ann"), (&bob, "Bob")] {
        player.post("/me/account", credentials(name)).await.ok();
        links.push(player.post("/me/link", json!({})).await.ok());
    }
    assert_eq!(ann.delete("/session").await.status, 204);
    bob.post("/session", credentials("Ann")).await.ok();
    for link in links {
        let followed = server.visitor().follow(token_of(&link)).await;
        followed.refused(401, "link");
    }
}

async fn signing_in_leaves_no_empty_guest_behind(kind: Kind) {
    let (database, server, ann) = shared(kind).await;
    ann.post("/me/account", credentials("Ann")).await.ok();
    let link = ann.post("/me/link", json!({})).await.ok();
    server.guest().await.follow(token_of(&link)).await.ok();
    let (fresh, played) = (server.guest().await, server.guest().await);
    played.deal("vegas").await;
    for guest in [fresh, played] {
        guest.post("/session", credentials("Ann")).await.ok();
    }
    let players = "SELECT CAST(id AS TEXT) FROM players WHERE left_at IS NULL";
    assert_eq!(database.texts(players).await.unwrap().len(), 2);
    database.assert_audit_passes();
}

async fn a_guest_who_is_left_behind_leaves_the_boards_and_loses_nothing(kind: Kind) {
    let (database, server, guest) = shared(kind).await;
    let ann = server.guest().await;
    ann.post("/me/account", credentials("Ann")).await.ok();
    database.win(&guest, Game::TriPeaks).await;
    let board = async || column(&ann.get("/leaderboard").await.ok()["players"], "name");
    let link = guest.post("/me/link", json!({})).await.ok();

    guest
        .post("/session", credentials("Nobody"))
        .await
        .refused(401, "do not match");
    assert_eq!(board().await, json!([null]));
    guest.post("/session", credentials("Ann")).await.ok();
    assert_eq!(board().await, json!([]));
    database.assert_audit_passes();

    let back = server
        .visitor()
        .with_cookie_of(&server.visitor().follow(token_of(&link)).await);
    assert_eq!(board().await, json!([null]));
    assert_eq!(back.delete("/session").await.status, 204);
    assert_eq!(board().await, json!([]));
}

async fn a_new_name_cannot_pass_for_another_and_old_ones_still_work(kind: Kind) {
    let (database, server, old) = shared(kind).await;
    let older = server.guest().await;
    old.post("/me/account", credentials("One")).await.ok();
    older.post("/me/account", credentials("Two")).await.ok();
    // As format 1 could leave them.
    let as_released = "
        UPDATE players SET name = 'Alice', name_key = 'alice', name_look = NULL WHERE name = 'One';
        UPDATE players SET name = 'A guest', name_key = 'a guest', name_look = NULL WHERE name = 'Two'";
    database.execute(as_released).await.unwrap();

    let new = server.guest().await;
    for (name, status, cause) in [
        ("ALICE", 409, "That name is taken"),
        ("Аlice", 409, "looks too much like Alice"),
        ("A guest", 422, "labels"),
        ("Ada (you)", 422, "labels"),
        ("\u{301}", 422, "letter"),
    ] {
        new.post("/me/account", credentials(name))
            .await
            .refused(status, cause);
    }
    server
        .visitor()
        .post("/session", credentials("a guest"))
        .await
        .ok();

    let rename =
        async |player: &Client, name| player.post("/me/name", json!({"name": name})).await.status;
    let (one, other) = join(rename(&old, "Bob"), rename(&older, "Вob")).await;
    assert_eq!([one.min(other), one.max(other)], [200, 409]);
}

async fn a_jackpot_won_with_a_hint_is_marked(kind: Kind) {
    let (database, _server, player) = shared(kind).await;
    assert_eq!(player.get("/me").await.ok()["staked_hints"], true);
    database.win(&player, Game::Vegas).await;
    let (view, line) = database.deal_winnable(&player, Game::Vegas).await;
    player.ask(&view, "/hint").await.ok();
    player.play(view, &line).await;
    let winners = &player.get("/jackpot").await.ok()["winners"];
    assert_eq!(column(winners, "assisted"), json!([true, false]));
}

#[tokio::test]
async fn a_host_can_turn_hints_off_in_staked_games() {
    let database = Database::new(Kind::Sqlite).await;
    let server = database.serve_with(&["--no-staked-hints"]);
    let player = server.guest().await;
    assert_eq!(player.get("/me").await.ok()["staked_hints"], false);
    let staked = player.deal("vegas").await;
    player.ask(&staked, "/hint").await.refused(403, "no hints");
    assert_eq!(player.ask(&staked, "").await.ok()["assisted"], false);
    let practice = player.practise("vegas", json!({"number": 1})).await.ok();
    for free in [practice, player.deal("tripeaks").await] {
        player.ask(&free, "/hint").await.ok();
    }
}

#[tokio::test]
async fn two_houses_on_one_host_keep_their_cookies() {
    let (_one, _first, mut here) = shared(Kind::Sqlite).await;
    let (_two, _second, mut there) = shared(Kind::Sqlite).await;
    let name = |player: &Client| player.cookie.split_once('=').unwrap().0.to_owned();
    assert_ne!(name(&here), name(&there));
    here.deal("vegas").await;

    // A browser sends a host's cookies to each of its ports.
    let (own, released) = (
        here.cookie.clone(),
        here.cookie.replace(&name(&here), "jackpeak"),
    );
    let other = there.cookie.clone();
    for cookie in [&own, &released] {
        here.cookie = format!("{cookie}; {other}");
        there.cookie = here.cookie.clone();
        assert_eq!(
            [here.money().await[0], there.money().await[0]],
            [9896, 10_000]
        );
        assert!(here.get("/me").await.header("set-cookie").starts_with(&own));
    }
    let signed_out = there.delete("/session").await;
    assert!(!signed_out.header("set-cookie").starts_with("jackpeak="));
    here.get("/me").await.ok();
}

#[tokio::test]
async fn an_https_house_opened_over_plain_http_names_its_address() {
    let database = Database::new(Kind::Sqlite).await;
    let server = database.serve_with(&["--public-url", "https://cards.example"]);
    let visitor = server.visitor();
    let join_from = |origin: &str| {
        let request = visitor
            .request(Method::POST, "/players")
            .header("origin", origin);
        Answer::of(request.header("host", origin.split_once("://").unwrap().1))
    };
    join_from("http://cards.example:5225")
        .await
        .refused(403, "https://cards.example");
    join_from("https://cards.example").await.ok();
    // Browsers keep a Secure cookie from their own machine.
    join_from(&server.url).await.ok();
    visitor
        .get("/me")
        .await
        .refused(401, "https://cards.example");
}

#[tokio::test]
async fn a_401_says_how_to_sign_in_and_a_405_what_is_allowed() {
    let (_database, server, player) = shared(Kind::Sqlite).await;
    let visitor = server.visitor();
    for answer in [
        visitor.get("/me").await,
        visitor.post("/session", credentials("Ann")).await,
    ] {
        assert_eq!(answer.status, 401);
        assert!(
            answer
                .header("www-authenticate")
                .starts_with("Cookie realm=")
        );
    }
    for (path, allowed) in [
        ("/api/v1/me", "DELETE,GET,HEAD"),
        ("/api/v1/session", "DELETE,POST"),
        ("/health", "GET,HEAD"),
        ("/practice", "GET,HEAD"),
    ] {
        let (http, request) = player.page(path).build_split();
        let mut request = request.unwrap();
        *request.method_mut() = Method::PUT;
        let answer = Answer::of(reqwest::RequestBuilder::from_parts(http, request)).await;
        answer.refused(405, "method");
        let mut methods: Vec<_> = answer.header("allow").split(',').map(str::trim).collect();
        methods.sort_unstable();
        assert_eq!(methods.join(","), allowed, "{path}");
    }
}
