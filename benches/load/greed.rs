//! One guest, within the default limits, does the worst that they can. Do the others notice?

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::{
    Build, Options,
    crowd::Crowd,
    process::peak_megabytes,
    support::{Database, Kind},
    wire::Wire,
};

const PLAYERS: u32 = 200;
const MOVES_A_SECOND: u32 = 1000;
const MOST_TIMES_QUIET: f64 = 3.0;
const MOST_MEGABYTES: f64 = 150.0;

/// A request that is sent again and again.
#[derive(Clone)]
struct Case {
    name: &'static str,
    route: String,
    body: Option<String>,
    connections: usize,
    /// On each connection. One that asks only once holds its answer unread.
    every: Option<Duration>,
}

#[derive(Clone)]
struct Guest {
    address: String,
    cookie: String,
}

impl Guest {
    async fn wire(&self) -> Wire {
        Wire::open(&self.address, &self.cookie).await
    }

    /// Plays a game of 5,000 steps and retries it 200 times. Returns the cases that it allows.
    async fn prepare(&self) -> Vec<Case> {
        let mut wire = self.wire().await;
        let mut insist = async |route: &str, body: Option<Value>| loop {
            let body = body.as_ref().map(Value::to_string);
            match wire.ask(route, body.as_deref()).await {
                reply if reply.status != 429 => break reply.ok(),
                _ => tokio::time::sleep(Duration::from_millis(100)).await,
            }
        };
        let route = |view: &Value, rest| format!("/games/{}/{rest}", view["id"].as_str().unwrap());
        let new = json!({"game": "vegas", "practice": {"number": 17}});
        let long = insist("/games", Some(new)).await;
        for (step, mv) in ["5D-2", "5D-3"].repeat(2500).into_iter().enumerate() {
            let mv = json!({"step": step, "move": mv});
            insist(&route(&long, "moves"), Some(mv)).await;
        }
        insist(&route(&long, "end"), Some(json!({}))).await;
        let retry =
            json!({"game": "vegas", "practice": {"retry": {"id": long["id"], "after": 4998}}});
        let mut open = Value::Null;
        for _ in 0..200 {
            open = insist("/games", Some(retry.clone())).await;
        }

        let case = |name, route: &str, body: Option<Value>| Case {
            name,
            route: route.to_owned(),
            body: body.map(|body| body.to_string()),
            connections: 64,
            every: Some(Duration::from_millis(50)),
        };
        let again = json!({"step": 4998, "move": "5D-2"});
        vec![
            case("Lists of long games", "/games?limit=100", None),
            Case {
                connections: 100,
                every: None,
                ..case("Exports left unread", "/me/export.json", None)
            },
            case(
                "Moves late in a long game",
                &route(&open, "moves"),
                Some(again),
            ),
            case("Reviews of a long game", &route(&long, "review"), None),
            case("Retries of a long game", "/games", Some(retry)),
        ]
    }

    /// Returns the status of each answer.
    async fn pester(self, case: Case, until: Instant) -> Vec<u16> {
        let each = (0..case.connections).map(async |_| {
            let (mut wire, mut statuses) = (self.wire().await, Vec::new());
            let mut due = Instant::now() + case.every.unwrap_or_default().mul_f64(fastrand::f64());
            let asking = async {
                loop {
                    tokio::time::sleep_until(due.into()).await;
                    statuses.push(wire.ask(&case.route, case.body.as_deref()).await.status);
                    match case.every {
                        Some(every) => due += every,
                        None => std::future::pending().await,
                    }
                }
            };
            tokio::time::timeout_at(until.into(), asking).await.ok();
            statuses
        });
        join_all(each).await.concat()
    }
}

/// The guest has a thread of their own, so that the others' clocks do not wait for them.
async fn aside<T: Send + 'static>(work: impl Future<Output = T> + Send + 'static) -> T {
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    let work = move || runtime.enable_all().build().unwrap().block_on(work);
    tokio::task::spawn_blocking(work).await.unwrap()
}

pub(crate) const HEAD: &str = "\
| Build | Database | Case | Served | Refused | Others' 99th ms | Quiet 99th ms | Times quiet | Peak MB |
| --- | --- | --- | --- | --- | --- | --- | --- | --- |";

/// Runs each case after a quiet spell of the same length. Returns whether all were harmless.
pub(crate) async fn measure(build: &Build, kind: Kind, options: &Options) -> bool {
    let database = Database::alone(kind).await;
    let servers = [build.serve(&database)];
    let guest = Guest {
        address: servers[0].address().to_owned(),
        cookie: servers[0].guest().await.cookie,
    };
    let cases = guest.prepare().await;
    let crowd = Crowd::gather(&servers, PLAYERS, Some(MOVES_A_SECOND)).await;
    let (mut quiet, mut rows) = (Vec::new(), Vec::new());
    for case in cases {
        let began = Instant::now();
        tokio::time::sleep(options.spell()).await;
        // What the last case left behind is charged to that case.
        let (settled, now) = (began + options.spell() / 4, Instant::now());
        quiet.push(settled..now);
        let statuses = aside(guest.clone().pester(case.clone(), now + options.spell())).await;
        let spell = now..Instant::now() + options.spell() / 4;
        rows.push((case.name, spell, statuses, peak_megabytes(&servers[0])));
    }
    let waits = crowd.disperse().await;
    build.assert_audit_passes(&database);

    let (quiet, mut harmless) = (waits.percentile_ms(99, &quiet), true);
    for (name, spell, statuses, megabytes) in rows {
        let count = |status| statuses.iter().filter(|&&it| it == status).count();
        let (served, refused) = (count(200), count(429));
        let busy = waits.percentile_ms(99, &[spell]);
        let times = busy / quiet;
        println!(
            "| {build} | {kind:?} | {name} | {served} | {refused} | {busy:.1} | {quiet:.1} | \
             {times:.2} | {megabytes:.0} |"
        );
        if let Some(status) = statuses.iter().find(|it| ![200, 429].contains(it)) {
            println!("The guest was also answered {status}.");
        }
        harmless &= times <= MOST_TIMES_QUIET && megabytes < MOST_MEGABYTES;
    }
    harmless
}
