//! Players play whole games over loopback, with every answered move on disk.
//!
//! `cargo bench --bench load -- --help`

mod crowd;
mod greed;
mod process;
#[path = "../../tests/support/mod.rs"]
mod support;
mod wire;

use std::{
    fmt,
    num::NonZeroU32,
    path::PathBuf,
    process::{Command, ExitCode},
    time::{Duration, Instant},
};

use clap::Parser;
use crowd::Crowd;
use support::{Database, Kind, Server, outcome};

/// The players share the machine with the house, so they should take little of it.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const PLAYERS: u32 = 500;

#[derive(Parser)]
struct Options {
    /// Only this database
    #[arg(value_parser = ["sqlite", "postgres"])]
    database: Option<String>,
    /// How long each measurement lasts [default: 20, or 10 with --greedy]
    #[arg(long)]
    seconds: Option<u64>,
    /// Another build of jackpeak, to take turns with this one
    #[arg(long, value_name = "PROGRAM")]
    beside: Option<PathBuf>,
    /// How many times to measure each. With --greedy, the medians follow
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Only players who never pause, on one server
    #[arg(long, conflicts_with = "greedy")]
    unpaced: bool,
    /// One guest tries to harm the rest. Fails if they notice, or the server grows large
    #[arg(long)]
    greedy: bool,
    /// The others' moves a second [default: a quarter of the most that this build takes]
    #[arg(long, value_name = "MOVES", requires = "greedy")]
    crowd: Option<NonZeroU32>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

impl Options {
    fn spell(&self) -> Duration {
        Duration::from_secs(self.seconds.unwrap_or(if self.greedy { 10 } else { 20 }))
    }

    /// The number of servers, and the moves offered each second.
    fn loads(&self, kind: Kind) -> &[(usize, Option<u32>)] {
        match kind {
            _ if self.unpaced => &[(1, None)],
            Kind::Sqlite => &[(1, Some(3300)), (1, None)],
            Kind::Postgres => &[(1, Some(1500)), (1, None), (2, Some(1500)), (2, None)],
        }
    }
}

/// A program to measure: this checkout's, or the one at a path.
struct Build(Option<PathBuf>);

impl Build {
    fn command(&self) -> Command {
        self.0.as_ref().map_or_else(support::jackpeak, Command::new)
    }

    fn serve(&self, database: &Database) -> Server {
        let listen = ["serve", "--listen", "127.0.0.1:0"];
        Server::start(self.command().args(listen).args(database.flags()))
    }

    fn assert_audit_passes(&self, database: &Database) {
        let (status, printed) = outcome(self.command().arg("audit").args(database.flags()));
        assert_eq!(status, 0, "{printed}");
    }
}

impl fmt::Display for Build {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.0.as_ref().and_then(|path| path.file_name());
        name.unwrap_or("this".as_ref()).display().fmt(f)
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

/// The moves a second of players who never pause.
async fn capacity(build: &Build, kind: Kind, spell: Duration) -> f64 {
    let database = Database::alone(kind).await;
    let servers = [build.serve(&database)];
    let crowd = Crowd::gather(&servers, PLAYERS, None).await;
    let began = Instant::now();
    tokio::time::sleep(spell).await;
    let measured = began..began + spell;
    crowd.disperse().await.moves(&[measured]) / spell.as_secs_f64()
}

const HEAD: &str = "\
| Build | Database | Servers | Offered | Moves/s | Median ms | 99th ms | Server µs a move | Bare commits/s | Ratio |
| --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |";

async fn measure(build: &Build, kind: Kind, load: (usize, Option<u32>), spell: Duration) {
    let (servers, offered) = load;
    let database = Database::alone(kind).await;
    let running: Vec<_> = (0..servers).map(|_| build.serve(&database)).collect();
    let bare = bare_commit_rate(&database).await;
    let busy = || running.iter().map(process::processor_seconds).sum::<f64>();

    let crowd = Crowd::gather(&running, PLAYERS, offered).await;
    let (began, busy_before) = (Instant::now(), busy());
    tokio::time::sleep(spell).await;
    let (measured, busy) = (began..Instant::now(), busy() - busy_before);
    let waits = crowd.disperse().await;
    build.assert_audit_passes(&database);

    let (seconds, measured) = ((measured.end - began).as_secs_f64(), [measured]);
    let moves = waits.moves(&measured);
    let [median, slow] = [50, 99].map(|percent| waits.percentile_ms(percent, &measured));
    let (rate, each) = (moves / seconds, busy * 1e6 / moves);
    let offered = offered.map_or("no pause".to_owned(), |rate| format!("{rate}/s"));
    println!(
        "| {build} | {kind:?} | {servers} | {offered} | {rate:.0} | {median:.1} | {slow:.1} | \
         {each:.0} | {bare:.0} | {:.2} |",
        rate / bare
    );
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let options = Options::parse();
    rlimit::increase_nofile_limit(4 * u64::from(PLAYERS)).unwrap();
    let mut builds = vec![Build(None)];
    builds.extend(options.beside.clone().map(|path| Build(Some(path))));
    println!("{}", if options.greedy { greed::HEAD } else { HEAD });
    let mut status = ExitCode::SUCCESS;
    for kind in Kind::named(options.database.as_deref()) {
        if options.greedy {
            let rate = match options.crowd {
                Some(rate) => rate.get(),
                None => (capacity(&builds[0], kind, options.spell()).await / 4.0).ceil() as u32,
            };
            if !greed::compare(&builds, kind, rate, &options).await {
                status = ExitCode::FAILURE;
            }
            continue;
        }
        for _ in 0..options.rounds {
            for &load in options.loads(kind) {
                for build in &builds {
                    measure(build, kind, load, options.spell()).await;
                }
            }
        }
    }
    status
}
