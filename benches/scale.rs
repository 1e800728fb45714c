//! How quick moves and records are with a hundred thousand stored games, and with a million.
//!
//! `cargo bench --bench scale [-- sqlite | postgres]`

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::Instant;

use serde_json::json;
use support::{Answer, Client, Database, Kind, Server, simple_move};

/// The games really played. The rest are copies of them, under other ids and players.
const PLAYED: u32 = 100;
const GAMES_A_PLAYER: u32 = 100;
const SAMPLES: usize = 1000;
const READS: [&str; 9] = [
    "/games",
    "/games?game=vegas",
    "/me/ledger",
    "/me/stats",
    "/me/coach",
    "/me/mistakes",
    "/me/puzzles",
    "/leaderboard",
    "/leaderboard?by=points",
];

/// A table `n` of the numbers `i` from `after + 1` to `last`.
fn counting(after: u32, last: u32) -> String {
    let rest = format!("SELECT i + 1 FROM n WHERE i < {last}");
    format!("WITH RECURSIVE n (i) AS (SELECT {after} + 1 UNION ALL {rest})")
}

/// Adds games `from + 1` to `to`, each with a line in the ledger. A tenth belong to player 1, who
/// is the one measured. The copies would not pass an audit; they have the size of real rows.
async fn fill(database: &Database, from: u32, to: u32) {
    let games = counting(from, to);
    let players = counting(from / GAMES_A_PLAYER, to / GAMES_A_PLAYER);
    let (first, among) = (from / GAMES_A_PLAYER + 1, (to - from) / GAMES_A_PLAYER);
    let owner = format!("CASE WHEN i % 1000 < 100 THEN 1 ELSE {first} + i / 7 % {among} END");
    let (roomy, random_id, tidy) = match database.cluster {
        Some(_) => (
            "SET work_mem = '1GB'",
            "substr(md5(i::text), 1, 24)",
            "VACUUM ANALYZE",
        ),
        None => (
            "PRAGMA cache_size = -1000000",
            "lower(hex(randomblob(12)))",
            "PRAGMA wal_checkpoint(TRUNCATE)",
        ),
    };
    let copied = "game, source, deal, server_seed, client_seed_hex, bet, jackpot_share, seconds,
                  started_at, moves, ending, ended_at, cards, jackpot_paid, rules, win_rate, paid,
                  board, points, longest_run, coach";
    // Below zero, the copies are clear of the numbers that the house hands out.
    let number = "i - 2000000";
    let sql = format!(
        "{roomy};
         {players} INSERT INTO players (id, balance, next_seed, joined_at) SELECT i, 0, '', 0 FROM n;
         {players} INSERT INTO bests SELECT i, 180, i % 29, i * 37 % 180000, 0, 0 FROM n;
         {players} INSERT INTO best_runs SELECT i, 180, 28, 1000, 0, i * 37 % 80000 FROM n;
         {games} INSERT INTO games (number, id, player, used_ms, {copied})
             SELECT {number}, {random_id}, {owner}, i % 180000, {copied}
             FROM n CROSS JOIN games WHERE number = 1 + i % {PLAYED};
         {games} INSERT INTO ledger
             SELECT {number}, 0, 'bet', 'player', 'house', 104, {owner}, 0, {number}, '' FROM n"
    );
    database.execute(&sql).await.unwrap();
    database.execute(tidy).await.unwrap();
}

fn median(mut ms: Vec<f64>) -> f64 {
    ms.sort_by(f64::total_cmp);
    ms[ms.len() / 2]
}

async fn timed(request: impl Future<Output = Answer>) -> (Answer, f64) {
    let sent = Instant::now();
    let answer = request.await;
    assert_eq!(answer.status, 200);
    (answer, sent.elapsed().as_secs_f64() * 1000.0)
}

/// The milliseconds of each move of a game.
async fn moves_of_a_game(player: &Client) -> Vec<f64> {
    let mut view = player.deal("tripeaks").await;
    let mut moves = Vec::new();
    while let Some(mv) = simple_move(&view) {
        let (answer, ms) = timed(player.make(&view, &mv)).await;
        view = answer.ok();
        moves.push(ms);
    }
    moves
}

/// Each game is reviewed and compared once, whatever the size of the house, so that is not what is timed.
async fn catch_up(player: &Client, route: &str) {
    while player.get(route).await.ok()["waiting"] != 0 {}
}

/// A running house with this many games, and its player 1.
async fn house(kind: Kind, games: u32) -> (Server, Database, Client) {
    let database = Database::alone(kind).await;
    let server = database.serve_with(&["--requests-per-second", "100000"]);
    let player = server.guest().await;
    for game in ["vegas", "tripeaks"].repeat(PLAYED as usize / 2) {
        let new = json!({"game": game, "bet": (game == "vegas").then_some(52)});
        player.play_out(player.post("/games", new).await.ok()).await;
    }
    // The copies are in no tally, so none of them may be left waiting for the coach.
    catch_up(&player, "/me/coach").await;
    fill(&database, PLAYED, games).await;
    (server, database, player)
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    println!("| Database | Request | 100,000 games, ms | 1,000,000 games, ms | Ratio |");
    println!("| --- | --- | --- | --- | --- |");
    for kind in Kind::named(std::env::args().nth(1).as_deref()) {
        let houses = [house(kind, 100_000).await, house(kind, 1_000_000).await];
        // The two houses take turns, so that a slow spell of the machine falls on both.
        for route in [None].into_iter().chain(READS.map(Some)) {
            for (.., player) in houses.iter().filter(|_| route == Some("/me/mistakes")) {
                catch_up(player, "/me/mistakes").await;
            }
            let mut samples = [Vec::new(), Vec::new()];
            while samples[0].len() < SAMPLES {
                for ((.., player), samples) in houses.iter().zip(&mut samples) {
                    match route {
                        Some(route) => samples.push(timed(player.get(route)).await.1),
                        None => samples.extend(moves_of_a_game(player).await),
                    }
                }
            }
            let (name, [small, large]) = (route.unwrap_or("a move"), samples.map(median));
            let ratio = large / small;
            println!("| {kind:?} | {name} | {small:.2} | {large:.2} | {ratio:.2} |");
        }
    }
}
