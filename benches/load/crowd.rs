//! Ordinary players, who play whole games and note how long each answer took.

use std::{
    ops::Range,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use serde_json::Value;
use tokio::task::JoinHandle;

use crate::{
    support::{Server, simple_move},
    wire::Wire,
};

/// Players start at random moments, and reach different stages of their games, before it counts.
const WARM_UP: Duration = Duration::from_secs(4);

struct Wait {
    answered: Instant,
    took: Duration,
    /// Or else a deal or an end.
    is_move: bool,
}

struct Player {
    /// One to each server.
    wires: Vec<Wire>,
    /// The mean time from one move to the next. Zero is as fast as the house answers.
    pace: Duration,
    waits: Vec<Wait>,
}

impl Player {
    /// Each request goes to any server. A move comes with the moment that it was due, and its wait
    /// counts from then: a stall is charged to every move that it holds back.
    async fn post(&mut self, route: &str, body: &str, due: Option<Instant>) -> Value {
        let sent = due.unwrap_or_else(Instant::now);
        let wire = fastrand::choice(&mut self.wires).unwrap();
        let reply = wire.ask(route, Some(body)).await;
        let answered = Instant::now();
        self.waits.push(Wait {
            answered,
            took: answered - sent,
            is_move: due.is_some(),
        });
        reply.ok()
    }

    async fn play(mut self, done: Arc<AtomicBool>) -> Vec<Wait> {
        let mut due = Instant::now() + (WARM_UP / 2).mul_f64(fastrand::f64());
        tokio::time::sleep_until(due.into()).await;
        loop {
            let new = fastrand::choice([r#"{"game":"vegas"}"#, r#"{"game":"tripeaks"}"#]);
            let mut view = self.post("/games", new.unwrap(), None).await;
            let game = format!("/games/{}", view["id"].as_str().unwrap());
            let moves = format!("{game}/moves");
            while let Some(mv) = simple_move(&view) {
                if self.pace.is_zero() {
                    due = Instant::now();
                } else {
                    due += self.pace.mul_f64(0.5 + fastrand::f64());
                    tokio::time::sleep_until(due.into()).await;
                }
                if done.load(Relaxed) {
                    return self.waits;
                }
                let body = format!(r#"{{"step":{},"move":"{mv}"}}"#, view["step"]);
                view = self.post(&moves, &body, Some(due)).await;
            }
            if view["status"] == "playing" {
                self.post(&format!("{game}/end"), "{}", None).await;
            }
        }
    }
}

pub(crate) struct Crowd {
    players: Vec<JoinHandle<Vec<Wait>>>,
    done: Arc<AtomicBool>,
}

impl Crowd {
    /// Returns once they have warmed up. Between them they make `rate` moves a second, or else
    /// never pause.
    pub(crate) async fn gather(servers: &[Server], size: u32, rate: Option<u32>) -> Self {
        let pace = rate.map_or(Duration::ZERO, |rate| {
            Duration::from_secs(size.into()) / rate
        });
        let mut players = Vec::new();
        for _ in 0..size {
            let cookie = servers[0].guest().await.cookie;
            let wires = servers.iter().map(|it| Wire::open(it.address(), &cookie));
            let (wires, waits) = (join_all(wires).await, Vec::new());
            players.push(Player { wires, pace, waits });
        }
        let done = Arc::<AtomicBool>::default();
        let play = |player: Player| tokio::spawn(player.play(done.clone()));
        let players = players.into_iter().map(play).collect();
        tokio::time::sleep(WARM_UP).await;
        Self { players, done }
    }

    pub(crate) async fn disperse(self) -> Waits {
        self.done.store(true, Relaxed);
        let players = join_all(self.players).await;
        let mut waits: Vec<_> = players.into_iter().flat_map(Result::unwrap).collect();
        waits.sort_by_key(|wait| wait.took);
        Waits(waits)
    }
}

/// Shortest first.
pub(crate) struct Waits(Vec<Wait>);

impl Waits {
    fn during(&self, spells: &[Range<Instant>]) -> impl Iterator<Item = &Wait> {
        (self.0.iter()).filter(|wait| spells.iter().any(|spell| spell.contains(&wait.answered)))
    }

    pub(crate) fn moves(&self, spells: &[Range<Instant>]) -> f64 {
        self.during(spells).filter(|wait| wait.is_move).count() as f64
    }

    pub(crate) fn percentile_ms(&self, percent: usize, spells: &[Range<Instant>]) -> f64 {
        let waits: Vec<_> = self.during(spells).collect();
        waits[waits.len() * percent / 100].took.as_secs_f64() * 1000.0
    }
}
