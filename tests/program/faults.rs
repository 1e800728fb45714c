//! Many players play while requests are repeated, servers are killed and PostgreSQL crashes.
//!
//! `JACKPEAK_KILLS` sets the length of the run and `JACKPEAK_SEED` its choices. The seed fixes
//! what each player and the killer choose; the deals and the timing are the system's.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use fastrand::Rng;
use reqwest::RequestBuilder;

use super::*;

on_both_databases!(nothing_answered_is_lost_and_nothing_happens_twice);

const PLAYERS: usize = 12;
const FLAGS: [&str; 4] = [
    "--requests-per-second",
    "100000",
    "--starting-balance",
    "100000",
];

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().unwrap())
}

struct World {
    database: Database,
    urls: Mutex<Vec<String>>,
    answered: AtomicUsize,
    unanswered: AtomicUsize,
    done: AtomicBool,
}

impl World {
    /// Kills a server each time that play has gone on for a while.
    fn make_trouble(&self, mut servers: Vec<Server>, kills: u64, mut rng: Rng) -> Vec<Server> {
        for kill in 1..=kills {
            let enough = self.answered.load(Relaxed) + rng.usize(20..200);
            while self.answered.load(Relaxed) < enough && !self.done.load(Relaxed) {
                std::thread::sleep(Duration::from_millis(1));
            }
            let victim = rng.usize(..servers.len());
            // Its port may go to another test's house, so no new request may be sent there.
            (self.urls.lock().unwrap()).retain(|url| *url != servers[victim].url);
            servers[victim].kill();
            if let (Some(cluster), 0) = (&self.database.cluster, kill % 5) {
                cluster.control("restart");
            }
            servers[victim] = self.database.serve_with(&FLAGS);
            self.urls.lock().unwrap().push(servers[victim].url.clone());
        }
        self.done.store(true, Relaxed);
        servers
    }
}

/// Ends the killer's wait if a player panics.
struct Done<'a>(&'a World);

impl Drop for Done<'_> {
    fn drop(&mut self) {
        self.0.done.store(true, Relaxed);
    }
}

struct Player<'a> {
    world: &'a World,
    client: Client,
    rng: Rng,
    /// Each game's last view, and the moves that were answered.
    games: Vec<(Value, Vec<String>)>,
}

impl Player<'_> {
    /// Sends a request to any server until it is answered, sometimes twice at once.
    async fn insist(&mut self, request: impl Fn(&Client) -> RequestBuilder) -> Value {
        for _ in 0..5000 {
            let urls = self.world.urls.lock().unwrap().clone();
            let copies = 1 + usize::from(self.rng.u8(..5) == 0);
            let sent = (0..copies).filter_map(|_| Some(self.client.at(self.rng.choice(&urls)?)));
            let answers = join_all(sent.map(|client| Answer::try_of(request(&client)))).await;
            let sent = answers.len();
            let answered = answers
                .iter()
                .flatten()
                .filter(|answer| answer.status != 503);
            let views: Vec<_> = answered.map(Answer::ok).collect();
            if let Some(view) = views.first() {
                assert!(
                    views
                        .iter()
                        .all(|twin| (&twin["id"], &twin["step"]) == (&view["id"], &view["step"]))
                );
                self.world.answered.fetch_add(1, Relaxed);
                return view.clone();
            }
            self.world.unanswered.fetch_add(sent, Relaxed);
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        panic!("no server answered");
    }

    async fn play_a_game(&mut self) {
        let key = self.games.len();
        let new = match self.rng.u8(..4) {
            0 => json!({"game": "tripeaks", "seconds": 3600}),
            _ => json!({"game": "vegas", "bet": self.rng.choice([52, 104, 1040])}),
        };
        let deal = |to: &Client| {
            to.request(Method::POST, "/games")
                .header("idempotency-key", key)
        };
        let mut view = self.insist(|to| deal(to).json(&new)).await;
        let id = view["id"].as_str().unwrap().to_owned();

        // Reading the deal from the database lets jackpots be won often.
        let deal = format!("SELECT deal FROM games WHERE id = '{id}'");
        let deal = self.world.database.texts(&deal).await.ok();
        let game: Game = new["game"].as_str().unwrap().parse().unwrap();
        let line = deal.and_then(|deal| winning_line(game, &deal[0].parse().unwrap()));
        let (mut line, mut moves) = (line.unwrap_or_default().into_iter(), Vec::new());
        while let Some(mv) = line.next().or_else(|| simple_move(&view)) {
            view = self.insist(|to| to.move_request(&view, &mv)).await;
            moves.push(mv);
            assert_eq!(view["step"], moves.len());
        }
        let end = format!("/games/{id}/end");
        let view = self.insist(|to| to.request(Method::POST, &end)).await;
        self.games.push((view, moves));
    }

    /// Compares the house's records with this player's own. Returns the jackpots that they won.
    async fn check(&mut self) -> usize {
        let all = self
            .insist(|to| to.request(Method::GET, "/me/export.json"))
            .await;
        let mut expected = vec![json!(["welcome", 10_000_000, null])];
        let stored = all["games"].as_array().unwrap();
        assert_eq!(stored.len(), self.games.len());
        for ((view, moves), stored) in self.games.iter().zip(stored.iter().rev()) {
            assert_eq!(
                (&stored["id"], &stored["receipt"]["moves"]),
                (&view["id"], &json!(moves))
            );
            let pence = |field: &str| view[field].as_i64().unwrap_or(0);
            let due = [
                ("bet", -pence("bet")),
                ("pay", pence("amount_won")),
                ("jackpot", pence("jackpot_paid")),
            ];
            let due = due.into_iter().filter(|&(_, amount)| amount != 0);
            expected.extend(due.map(|(kind, amount)| json!([kind, amount, view["id"]])));
        }
        let booked = all["ledger"].as_array().unwrap().iter().rev();
        let booked = booked.map(|line| json!([line["kind"], line["amount"], line["game_id"]]));
        assert_eq!(booked.collect::<Vec<_>>(), expected);
        let sum: i64 = expected.iter().map(|line| line[1].as_i64().unwrap()).sum();
        assert_eq!(all["balance"], sum);
        expected.iter().filter(|line| line[0] == "jackpot").count()
    }
}

async fn nothing_answered_is_lost_and_nothing_happens_twice(kind: Kind) {
    let kills = setting("JACKPEAK_KILLS", 10);
    let mut rng = Rng::with_seed(setting("JACKPEAK_SEED", 52));
    let database = Database::alone(kind).await;
    let count = if kind == Kind::Postgres { 2 } else { 1 };
    let servers: Vec<_> = (0..count).map(|_| database.serve_with(&FLAGS)).collect();
    let clients = join_all([(); PLAYERS].map(|()| servers[0].guest())).await;
    let world = Arc::new(World {
        database,
        urls: Mutex::new(servers.iter().map(|server| server.url.clone()).collect()),
        answered: AtomicUsize::new(0),
        unanswered: AtomicUsize::new(0),
        done: AtomicBool::new(false),
    });

    let _done = Done(&world);
    let (troubled, killers) = (world.clone(), rng.fork());
    let trouble = tokio::task::spawn_blocking(move || {
        let _done = Done(&troubled);
        troubled.make_trouble(servers, kills, killers)
    });
    let players = clients.into_iter().map(|client| Player {
        world: &world,
        client,
        rng: rng.fork(),
        games: Vec::new(),
    });
    let mut players: Vec<_> = players.collect();
    join_all(players.iter_mut().map(async |player| {
        while !world.done.load(Relaxed) {
            player.play_a_game().await;
        }
    }))
    .await;
    let _servers = trouble.await.unwrap();

    let jackpots: usize = join_all(players.iter_mut().map(Player::check))
        .await
        .iter()
        .sum();
    world.database.assert_audit_passes();
    let games = players.iter().flat_map(|player| &player.games);
    let moves: usize = games.clone().map(|(_, moves)| moves.len()).sum();
    let unanswered = world.unanswered.load(Relaxed);
    assert!(unanswered > 0, "no kill interrupted anything");
    println!(
        "{kind:?}: {kills} kills, {} games, {moves} moves, {jackpots} jackpots, \
         {unanswered} requests unanswered and sent again",
        games.count()
    );
}
