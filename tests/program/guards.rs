//! Foreign requests, limits, cookies, logs and metrics.

use std::{io::Read, net::TcpStream};

use super::*;

async fn status_with(client: &Client, name: &str, value: &str) -> u16 {
    let request = client.request(Method::GET, "/me").header(name, value);
    Answer::of(request).await.status
}

#[tokio::test]
async fn play_refuses_foreign_hosts_and_origins() {
    let (_data, server, player) = local().await;
    for (name, value, status) in [
        ("host", "localhost:9", 200),
        ("host", "[::1]:9", 200),
        ("host", "cards.example", 403),
        ("host", "127.0.0.1.example", 403),
        ("origin", &server.url, 200),
        ("origin", "http://cards.example", 403),
        ("origin", "http://127.0.0.1:9", 403),
        ("origin", "null", 403),
        ("sec-fetch-site", "same-origin", 200),
        ("sec-fetch-site", "cross-site", 403),
    ] {
        assert_eq!(
            status_with(&player, name, value).await,
            status,
            "{name}: {value}"
        );
    }
    let forged = player
        .request(Method::POST, "/games")
        .header("origin", "http://cards.example");
    Answer::of(forged.body(r#"{"game":"vegas"}"#))
        .await
        .refused(403, "Origin");
    assert_eq!(player.money().await, [10_000, 1000]);
    let linked = player
        .page("/practice")
        .header("sec-fetch-site", "cross-site");
    assert_eq!(
        Answer::of(linked).await.status,
        200,
        "a shared link still opens"
    );
}

#[tokio::test]
async fn behind_a_proxy_cookies_are_secure_and_the_public_origin_is_known() {
    let database = Database::new(Kind::Sqlite).await;
    let mut server = database.serve_with(&["--public-url", "HTTPS://Cards.example:443/"]);
    assert_eq!(
        server.next_line(),
        "Other players can join at https://cards.example\n"
    );
    assert!(
        (0..8).any(|_| server.next_line().contains('▄')),
        "a QR code"
    );

    let joined = server.visitor().post("/players", json!({})).await;
    for attribute in ["HttpOnly", "SameSite=Lax", "Secure"] {
        assert!(joined.header("set-cookie").contains(attribute));
    }
    let policy = joined.header("content-security-policy");
    assert!(policy.starts_with("default-src 'self'") && !policy.contains("unsafe"));
    assert_eq!(joined.header("cache-control"), "no-store");
    let player = server.visitor().with_cookie_of(&joined);
    assert_eq!(
        status_with(&player, "origin", "https://cards.example").await,
        200
    );
    assert_eq!(
        status_with(&player, "origin", "https://other.example").await,
        403
    );
}

/// Asks until refused, and returns how many were let through first.
async fn allowed(most: usize, ask: impl AsyncFn() -> Answer, words: &str) -> usize {
    for count in 0..most {
        let answer = ask().await;
        if answer.status == 429 {
            answer.refused(429, words);
            assert!(answer.header("retry-after").parse::<u32>().unwrap() > 0);
            return count;
        }
    }
    panic!("none of {most} was refused");
}

#[tokio::test]
async fn one_player_past_their_rate_is_refused_and_others_are_not() {
    let database = Database::new(Kind::Sqlite).await;
    let server = database.serve_with(&["--requests-per-second", "1"]);
    let (greedy, other, visitor) = (server.guest().await, server.guest().await, server.visitor());
    assert!(allowed(500, || greedy.get("/me"), "Too many requests").await >= 10);
    allowed(500, || visitor.get("/me"), "Too many requests").await;
    other.get("/me").await.ok();
}

#[tokio::test]
async fn new_guests_are_limited_by_address_which_only_a_trusted_proxy_can_name() {
    for (flags, second_address) in [(&["--trust-proxy"][..], 200), (&[], 429)] {
        let database = Database::new(Kind::Sqlite).await;
        let server = database.serve_with(&[&["--guests-per-hour", "3"], flags].concat());
        let join = |from: &str| {
            let request = server.visitor().request(Method::POST, "/players");
            Answer::of(request.header("x-forwarded-for", from))
        };
        assert_eq!(allowed(9, || join("192.0.2.1"), "new guests").await, 3);
        assert_eq!(join("192.0.2.2, 192.0.2.1").await.status, 429);
        assert_eq!(join("192.0.2.2").await.status, second_address);
    }
}

#[tokio::test]
async fn guessing_a_password_is_limited_without_locking_its_owner_out() {
    let database = Database::new(Kind::Sqlite).await;
    let server = database.serve_with(&["--trust-proxy"]);
    let player = server.guest().await;
    player.post("/me/account", credentials("Ann")).await.ok();
    let sign_in = |from: &str, typed: Value| {
        let request = server.visitor().request(Method::POST, "/session");
        Answer::of(request.header("x-forwarded-for", from).json(&typed))
    };
    let guess = || sign_in("192.0.2.1", json!({"name": "ann", "password": "guess"}));
    assert!(allowed(15, guess, "attempts to sign in").await >= 10);
    sign_in("192.0.2.2", credentials("Ann")).await.ok();
}

#[tokio::test]
async fn an_address_past_its_half_of_the_connections_is_turned_away_at_once() {
    let database = Database::new(Kind::Sqlite).await;
    let server = database.serve_with(&["--max-connections", "4"]);
    let [_first, _second, mut third] =
        [(); 3].map(|()| TcpStream::connect(server.address()).unwrap());
    let mut answer = String::new();
    third.read_to_string(&mut answer).unwrap();
    assert!(answer.starts_with("HTTP/1.1 503") && answer.contains("too many open connections"));
}

#[tokio::test]
async fn health_metrics_and_a_log_of_json_lines_without_secrets() {
    let database = Database::new(Kind::Sqlite).await;
    let mut server = database.serve_with(&["--log", "debug"]);
    let player = server.guest().await;
    player.post("/me/account", credentials("Ann")).await.ok();
    let view = player.deal("vegas").await;
    player
        .make(&view, "undo")
        .await
        .refused(422, "nothing to undo");

    assert_eq!(
        Answer::of(player.page("/health")).await.ok(),
        json!({"status": "ok"})
    );
    let metrics = Answer::of(player.page("/metrics")).await.text;
    assert!(
        metrics.contains("jackpeak_jackpot_pence 1010\n"),
        "{metrics}"
    );
    let refusals = r#"jackpeak_requests_total{route="/api/v1/games/{id}/moves",status="422"} 1"#;
    assert!(metrics.contains(refusals), "{metrics}");

    let _listener = player
        .request(Method::GET, "/jackpot/events")
        .send()
        .await
        .unwrap();
    assert_eq!(server.stop("TERM"), Some(0));
    let log = server.log();
    let lines: Value = log
        .lines()
        .map(|line| line.parse::<Value>().unwrap())
        .collect();
    let messages = column(&lines, "message").to_string();
    assert!(
        messages.starts_with(r#"["started","answered""#),
        "{messages}"
    );
    assert!(messages.ends_with(r#""answered","stopped"]"#), "{messages}");
    let mut secrets = database
        .texts("SELECT server_seed FROM games")
        .await
        .unwrap();
    secrets.extend([
        player.cookie.split_once('=').unwrap().1.to_owned(),
        "correct horse".into(),
    ]);
    assert!(secrets.iter().all(|secret| !log.contains(secret)));
}

#[tokio::test]
async fn health_fails_while_postgres_is_away_and_the_server_recovers() {
    let database = Database::alone(Kind::Postgres).await;
    let server = database.serve();
    let player = server.guest().await;
    let cluster = database.cluster.as_ref().unwrap();
    cluster.control("stop");
    Answer::of(player.page("/health"))
        .await
        .refused(503, "cannot reach its database");
    cluster.control("start");
    // Each connection that was cut may fail once.
    let mut answers = Vec::new();
    for _ in 0..17 {
        answers.push(player.get("/me").await.status);
    }
    assert_eq!(answers.last(), Some(&200));
}

#[test]
fn a_database_url_is_named_without_its_password() {
    let url = "postgres://ann:hunter2@localhost/cards?host=/nowhere";
    let (status, printed) = outcome(jackpeak().args(["audit", "--database-url", url]));
    assert!(
        status == 1 && printed.contains("PostgreSQL database cards"),
        "{printed}"
    );
    assert!(!printed.contains("hunter2"));
}

#[tokio::test]
async fn a_refusal_that_leaves_a_body_unread_says_that_the_connection_ends() {
    use std::io::{BufRead, BufReader, Write};

    let (_data, server, _) = shared(Kind::Sqlite).await;
    let mut stream = BufReader::new(TcpStream::connect(server.address()).unwrap());
    // Sends a request that has no cookie. Says whether the answer announces the end.
    let mut closes_after = |rest: &str| {
        let request = format!("POST /api/v1/games HTTP/1.1\r\nhost: localhost\r\n{rest}");
        stream.get_mut().write_all(request.as_bytes()).unwrap();
        let lines = (&mut stream).lines().map(Result::unwrap);
        let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        assert!(head[0].contains("401"), "{head:?}");
        let length = (head.iter()).find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.unwrap().parse().unwrap()];
        stream.read_exact(&mut body).unwrap();
        head.iter().any(|line| line == "connection: close")
    };
    assert!(!closes_after("\r\n"));
    assert!(!closes_after("content-length: 2\r\n\r\n{}"));
    assert!(closes_after("content-length: 2\r\n\r\n"));
}
