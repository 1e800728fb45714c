//! 500 players play whole games over loopback, with every answered move on disk.
//!
//! `cargo bench --bench load [-- sqlite | postgres]`

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::{Value, json};
use support::{Answer, Client, Database, Kind, simple_move};

/// The players share the machine with the house, so they should take little of it.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const PLAYERS: usize = 500;
/// Players start at random moments, and reach different stages of their games, before it counts.
const WARM_UP: Duration = Duration::from_secs(5);
const MEASURED: Duration = Duration::from_secs(20);

/// One player's requests that were answered while the clock ran.
#[derive(Default)]
struct Waits {
    moves: usize,
    /// Deals and ends as well as moves.
    each: Vec<Duration>,
}

struct Player {
    client: Client,
    urls: Vec<String>,
    /// The mean time from one move to the next. Zero is as fast as the house answers.
    pace: Duration,
    from: Instant,
    waits: Waits,
}

impl Player {
    /// Each request goes to any server.
    fn anywhere(&self) -> Client {
        self.client.at(fastrand::choice(&self.urls).unwrap())
    }

    /// A move comes with the moment that it was due, and its wait counts from then: a stall is
    /// charged to every move that it holds back.
    async fn timed(
        &mut self,
        due: Option<Instant>,
        request: impl Future<Output = Answer>,
    ) -> Value {
        let sent = due.unwrap_or_else(Instant::now);
        let answer = request.await;
        let answered = Instant::now();
        if (self.from..self.from + MEASURED).contains(&answered) {
            self.waits.moves += usize::from(due.is_some());
            self.waits.each.push(answered - sent);
        }
        answer.ok()
    }

    async fn play(mut self) -> Waits {
        let mut due = Instant::now() + (WARM_UP / 2).mul_f64(fastrand::f64());
        tokio::time::sleep_until(due.into()).await;
        loop {
            let new = json!({"game": fastrand::choice(["vegas", "tripeaks"])});
            let mut view = self.timed(None, self.anywhere().post("/games", new)).await;
            while let Some(mv) = simple_move(&view) {
                if self.pace.is_zero() {
                    due = Instant::now();
                } else {
                    due += self.pace.mul_f64(0.5 + fastrand::f64());
                    tokio::time::sleep_until(due.into()).await;
                }
                if Instant::now() > self.from + MEASURED {
                    return self.waits;
                }
                view = self
                    .timed(Some(due), self.anywhere().make(&view, &mv))
                    .await;
            }
            if view["status"] == "playing" {
                self.timed(None, self.anywhere().tell(&view, "end")).await;
            }
        }
    }
}

/// Commits a second of one row each, one after another, with the house's own durability.
async fn bare_commit_rate(database: &Database) -> f64 {
    let mut connection = database.connect().await.unwrap();
    let mut run =
        async |sql: &'static str| sqlx::query(sql).execute(&mut connection).await.unwrap();
    if database.cluster.is_none() {
        run("PRAGMA synchronous = FULL").await;
    }
    run("CREATE TABLE bare (one BIGINT)").await;
    let (began, mut commits) = (Instant::now(), 0);
    while began.elapsed() < Duration::from_secs(2) {
        run("INSERT INTO bare VALUES (1)").await;
        commits += 1;
    }
    f64::from(commits) / began.elapsed().as_secs_f64()
}

async fn measure(kind: Kind, servers: usize, offered: Option<u32>) {
    let database = Database::alone(kind).await;
    let running: Vec<_> = (0..servers).map(|_| database.serve()).collect();
    let bare = bare_commit_rate(&database).await;
    let mut clients = Vec::new();
    for _ in 0..PLAYERS {
        clients.push(running[0].guest().await);
    }

    let from = Instant::now() + WARM_UP;
    let players = clients.into_iter().map(|client| Player {
        client,
        urls: running.iter().map(|server| server.url.clone()).collect(),
        pace: offered.map_or(Duration::ZERO, |rate| {
            Duration::from_secs(PLAYERS as u64) / rate
        }),
        from,
        waits: Waits::default(),
    });
    let (mut waits, mut moves) = (Vec::new(), 0);
    for player in join_all(players.map(|player| tokio::spawn(player.play()))).await {
        let player = player.unwrap();
        moves += player.moves;
        waits.extend(player.each);
    }
    database.assert_audit_passes();

    waits.sort();
    let ms = |percent: usize| waits[waits.len() * percent / 100].as_secs_f64() * 1000.0;
    let rate = moves as f64 / MEASURED.as_secs_f64();
    let offered = offered.map_or("no pause".to_owned(), |rate| format!("{rate}/s"));
    println!(
        "| {kind:?} | {servers} | {offered} | {rate:.0} | {:.1} | {:.1} | {bare:.0} | {:.2} |",
        ms(50),
        ms(99),
        rate / bare
    );
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(4 * PLAYERS as u64).unwrap();
    println!(
        "| Database | Servers | Offered | Moves/s | Median ms | 99th ms | Bare commits/s | Ratio |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- | --- |");
    for kind in Kind::chosen() {
        let (most_servers, paced) = match kind {
            Kind::Sqlite => (1, 3300),
            Kind::Postgres => (2, 1500),
        };
        for servers in 1..=most_servers {
            measure(kind, servers, Some(paced)).await;
            measure(kind, servers, None).await;
        }
    }
}
