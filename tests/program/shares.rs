//! One player cannot take more than their share. `cargo bench --bench load -- --greedy` measures
//! what the others feel.

use std::time::Duration;

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use super::*;

/// A finished game of 5,000 steps, and the request that retries nearly all of it.
async fn long_game(database: &Database, player: &Client) -> Value {
    let view = player.practise("vegas", json!({"number": 17})).await.ok();
    let (id, moves) = (view["id"].as_str().unwrap(), ["5D-2 5D-3"; 2500].join(" "));
    let play = format!("UPDATE games SET moves = '{moves}' WHERE id = '{id}'");
    database.execute(&play).await.unwrap();
    assert_eq!(player.tell(&view, "end").await.ok()["step"], 5000);
    json!({"retry": {"id": id, "after": 4998}})
}

/// A player with thirty long games, whose export is far more than a connection holds.
async fn hoarder() -> (Database, Server, Client) {
    let (database, server, player) = shared(Kind::Sqlite).await;
    let retry = long_game(&database, &player).await;
    for _ in 0..30 {
        player.practise("vegas", retry.clone()).await.ok();
    }
    (database, server, player)
}

/// Sends a request's first line and headers, and no more.
async fn begin(server: &Server, player: &Client, request: &str, length: usize) -> TcpStream {
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(4096).unwrap();
    let address = server.address().parse().unwrap();
    let mut stream = socket.connect(address).await.unwrap();
    let cookie = &player.cookie;
    let head = format!(
        "{request} HTTP/1.1\r\nhost: localhost\r\ncookie: {cookie}\r\n\
         content-length: {length}\r\n\r\n"
    );
    stream.write_all(head.as_bytes()).await.unwrap();
    stream
}

async fn status(stream: &mut TcpStream) -> u16 {
    let mut line = [0; 12];
    stream.read_exact(&mut line).await.unwrap();
    str::from_utf8(&line[9..]).unwrap().parse().unwrap()
}

#[tokio::test]
async fn a_list_counts_as_five_requests_and_refusals_do_not_flood_the_log() {
    let database = Database::new(Kind::Sqlite).await;
    let server = database.serve_with(&["--requests-per-second", "1"]);
    for route in [
        "/games?limit=100",
        "/me/ledger",
        "/me/stats",
        "/leaderboard",
    ] {
        let greedy = server.guest().await;
        let answers = join_all([(); 40].map(|()| greedy.get(route))).await;
        let (served, refused): (Vec<_>, _) = answers.iter().partition(|it| it.status == 200);
        // Ten seconds' worth at once, and a little more if this was slow.
        assert!((1..=4).contains(&served.len()), "{route}: {}", served.len());
        for answer in refused {
            answer.refused(429, "Too many requests");
        }
        server.guest().await.get(route).await.ok();
    }
    assert!((1..100).contains(&server.log().matches("rate_limited").count()));
}

#[tokio::test]
async fn a_player_has_few_requests_under_way_however_many_connections_they_open() {
    let (database, server, greedy) = shared(Kind::Sqlite).await;
    let mut streams = Vec::new();
    // None of these can finish, since its body never comes.
    for _ in 0..65 {
        streams.push(begin(&server, &greedy, "POST /api/v1/games", 2).await);
    }
    let statuses = streams.iter_mut().map(|stream| Box::pin(status(stream)));
    assert_eq!(futures_util::future::select_all(statuses).await.0, 429);
    greedy.get("/me").await.refused(429, "requests at once");
    server.guest().await.deal("vegas").await;

    // Refusing them again must take no query, or a flood would still reach the database.
    let hide = "ALTER TABLE sessions RENAME TO hidden";
    database.execute(hide).await.unwrap();
    greedy.get("/me").await.refused(429, "requests at once");
}

#[tokio::test]
async fn exports_that_are_not_read_are_few_and_are_given_up() {
    let (_data, server, greedy) = hoarder().await;
    let (mut streams, mut statuses) = (Vec::new(), Vec::new());
    for _ in 0..100 {
        let mut stream = begin(&server, &greedy, "GET /api/v1/me/export.json", 0).await;
        statuses.push(status(&mut stream).await);
        streams.push(stream);
    }
    assert_eq!(statuses, [[200].repeat(3), [429].repeat(97)].concat());
    let refused = greedy.get("/me/games.csv").await;
    refused.refused(429, "exports at once");
    server.guest().await.get("/me/export.json").await.ok();

    let given_up = async {
        while server.log().matches("an export was cut short").count() < 3 {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    };
    let given_up = tokio::time::timeout(Duration::from_secs(120), given_up).await;
    given_up.expect("the server waited for ever");
    let whole = greedy.get("/me/export.json").await.ok();
    assert_eq!(whole["games"].as_array().unwrap().len(), 31);
}

#[tokio::test]
async fn an_export_that_fails_is_logged_and_does_not_look_complete() {
    let (database, server, player) = shared(Kind::Sqlite).await;
    player.tell(&player.deal("vegas").await, "end").await.ok();
    let damage = "ALTER TABLE ledger RENAME COLUMN seal TO gone";
    database.execute(damage).await.unwrap();
    let export = Answer::try_of(player.request(Method::GET, "/me/export.json")).await;
    assert!(export.is_err(), "{export:?}");
    assert!(
        server.log().contains("an export failed"),
        "{}",
        server.log()
    );
}

#[tokio::test]
async fn what_a_player_can_store_in_an_hour_is_limited() {
    let (database, server, greedy) = shared(Kind::Sqlite).await;
    let retry = long_game(&database, &greedy).await;
    let mut stored = 0;
    let refused = loop {
        match greedy.practise("vegas", retry.clone()).await {
            answer if answer.status == 200 && stored < 400 => stored += 1,
            answer => break answer,
        }
    };
    refused.refused(429, "games stored this hour");
    // 8 MB of games of 26 kB, and what came back meanwhile.
    assert!((308..400).contains(&stored), "{stored}");

    let open = greedy.get("/games?limit=1").await.ok()["games"][0].clone();
    let open = greedy.ask(&open, "").await.ok();
    greedy.make(&open, "5D-2").await.ok();
    server.guest().await.deal("vegas").await;
}
