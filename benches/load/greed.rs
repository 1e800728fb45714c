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
| Build | Database | Crowd's moves/s | Case | Served | Refused | Others' 99th ms | Quiet 99th ms | Times quiet | Peak MB |
| --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |";

/// A case's name, and its figures in the order of [`HEAD`].
type Row = (&'static str, [f64; 6]);

/// The builds take turns, under the same crowd. Returns whether every case was harmless to the
/// first build, by the median of the rounds.
pub(crate) async fn compare(builds: &[Build], kind: Kind, rate: u32, options: &Options) -> bool {
    let print = |label: &str, (name, [served, refused, busy, quiet, times, megabytes]): Row| {
        println!(
            "| {label} | {kind:?} | {rate} | {name} | {served} | {refused} | {busy:.1} | \
             {quiet:.1} | {times:.2} | {megabytes:.0} |"
        );
    };
    let mut runs = vec![Vec::new(); builds.len()];
    for _ in 0..options.rounds {
        for (build, runs) in builds.iter().zip(&mut runs) {
            let rows = measure(build, kind, rate, options).await;
            rows.iter().for_each(|&row| print(&build.to_string(), row));
            runs.push(rows);
        }
    }
    let medians: Vec<_> = runs.iter().map(|runs| medians(runs)).collect();
    for (build, rows) in builds.iter().zip(&medians).filter(|_| options.rounds > 1) {
        (rows.iter()).for_each(|&row| print(&format!("{build}, median"), row));
    }
    let is_harmless =
        |&(_, [.., times, mb]): &Row| times <= MOST_TIMES_QUIET && mb < MOST_MEGABYTES;
    medians[0].iter().all(is_harmless)
}

fn medians(runs: &[Vec<Row>]) -> Vec<Row> {
    let median = |case: usize, figure: usize| {
        let mut figures: Vec<_> = runs.iter().map(|run| run[case].1[figure]).collect();
        figures.sort_by(f64::total_cmp);
        figures[figures.len() / 2]
    };
    let row = |case: usize| (runs[0][case].0, std::array::from_fn(|it| median(case, it)));
    (0..runs[0].len()).map(row).collect()
}

/// Runs each case after a quiet spell of the same length.
async fn measure(build: &Build, kind: Kind, rate: u32, options: &Options) -> Vec<Row> {
    let database = Database::alone(kind).await;
    let servers = [build.serve(&database)];
    let guest = Guest {
        address: servers[0].address().to_owned(),
        cookie: servers[0].guest().await.cookie,
    };
    let cases = guest.prepare().await;
    let crowd = Crowd::gather(&servers, PLAYERS, Some(rate)).await;
    let (mut quiet, mut rows) = (Vec::new(), Vec::new());
    for case in cases {
        let began = Instant::now();
        tokio::time::sleep(options.spell()).await;
        // What the last case left behind is charged to that case.
        let (settled, now) = (began + options.spell() / 4, Instant::now());
        quiet.push(settled..now);
        let statuses = aside(guest.clone().pester(case.clone(), now + options.spell())).await;
        let spell = now..Instant::now() + options.spell() / 4;
        if let Some(status) = statuses.iter().find(|it| ![200, 429].contains(it)) {
            println!("{}: the guest was also answered {status}.", case.name);
        }
        let count = |status| statuses.iter().filter(|&&it| it == status).count() as f64;
        rows.push((
            case.name,
            spell,
            [200, 429].map(count),
            peak_megabytes(&servers[0]),
        ));
    }
    let waits = crowd.disperse().await;
    build.assert_audit_passes(&database);

    let quiet = waits.percentile_ms(99, &quiet);
    let rows = (rows.into_iter()).map(|(name, spell, [served, refused], mb)| {
        let busy = waits.percentile_ms(99, &[spell]);
        (name, [served, refused, busy, quiet, busy / quiet, mb])
    });
    rows.collect()
}
