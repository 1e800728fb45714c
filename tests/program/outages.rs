//! PostgreSQL, or a server that shares it, stops answering without saying so.

use std::{
    io::{Read, Write},
    os::unix::net::{UnixListener, UnixStream},
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
    time::{Duration, Instant},
};

use super::*;

const SOCKET: &str = ".s.PGSQL.5432";

async fn health(client: &Client) -> u16 {
    Answer::of(client.page("/health")).await.status
}

/// Waits for something to come true, which it must within the time.
async fn within(seconds: u64, mut is_true: impl AsyncFnMut() -> bool) {
    let wait = async {
        while !is_true().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    let waited = tokio::time::timeout(Duration::from_secs(seconds), wait).await;
    waited.unwrap_or_else(|_| panic!("it did not happen within {seconds} s"));
}

/// Players in the middle of a game, enough of them to fill a server's connections.
async fn crowd(server: &Server) -> Vec<(Client, Value)> {
    join_all([(); 20].map(async |()| {
        let player = server.guest().await;
        let view = player.practise("vegas", json!({"number": 1})).await.ok();
        (player, view)
    }))
    .await
}

/// Stands before PostgreSQL. A failover leaves its connections open but silent, and passes new ones.
struct Relay {
    folder: tempfile::TempDir,
    failovers: Arc<AtomicUsize>,
}

impl Relay {
    fn to(postgres: &Path) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let listener = UnixListener::bind(folder.path().join(SOCKET)).unwrap();
        let (postgres, failovers) = (postgres.join(SOCKET), Arc::<AtomicUsize>::default());
        let seen = failovers.clone();
        std::thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let far = UnixStream::connect(&postgres).unwrap();
                Self::pass(near.try_clone().unwrap(), far.try_clone().unwrap(), &seen);
                Self::pass(far, near, &seen);
            }
        });
        Self { folder, failovers }
    }

    fn pass(mut from: UnixStream, mut to: UnixStream, failovers: &Arc<AtomicUsize>) {
        let (born, failovers) = (failovers.load(SeqCst), failovers.clone());
        std::thread::spawn(move || {
            let mut bytes = [0; 8192];
            while let Ok(count @ 1..) = from.read(&mut bytes) {
                if failovers.load(SeqCst) == born {
                    to.write_all(&bytes[..count]).ok();
                }
            }
        });
    }
}

#[tokio::test]
async fn play_resumes_after_a_postgres_failover_and_the_server_can_still_be_stopped() {
    let database = Database::new(Kind::Postgres).await;
    let relay = Relay::to(database.cluster.as_ref().unwrap().folder());
    let (name, host) = (&database.name, relay.folder.path().display());
    let url = format!("postgres://jackpeak@localhost/{name}?host={host}");
    let flags = ["serve", "--listen", "0", "--database-url", &url];
    let mut server = Server::start(jackpeak().args(flags));
    let players = crowd(&server).await;

    relay.failovers.fetch_add(1, SeqCst);
    // One player alone must not have to wait out each dead connection in turn.
    let (player, view) = &players[0];
    within(15, async || player.make(view, "draw").await.status == 200).await;
    for (player, _) in &players {
        player.deal("vegas").await;
    }

    relay.failovers.fetch_add(1, SeqCst);
    let stuck = player.request(Method::GET, "/me");
    stuck.timeout(Duration::from_millis(100)).send().await.ok();
    assert_eq!(server.stop("TERM"), Some(0));
    database.assert_audit_passes();
}

/// Processes that are stopped until this is dropped.
struct Stopped(Vec<u32>);

impl Stopped {
    fn new(processes: impl IntoIterator<Item = u32>) -> Self {
        let stopped = processes.into_iter().filter(|&it| signal("STOP", it));
        Self(stopped.collect())
    }
}

impl Drop for Stopped {
    fn drop(&mut self) {
        for &process in &self.0 {
            signal("CONT", process);
        }
    }
}

#[tokio::test]
async fn a_stopped_postgres_gives_503_within_five_seconds() {
    let database = Database::alone(Kind::Postgres).await;
    let server = database.serve();
    let players = crowd(&server).await;
    let others = "SELECT pid::text FROM pg_stat_activity WHERE pid <> pg_backend_pid()";
    let mut processes = database.texts(others).await.unwrap();
    let folder = database.cluster.as_ref().unwrap().folder();
    let about = std::fs::read_to_string(folder.join("data/postmaster.pid")).unwrap();
    processes.extend(about.lines().next().map(str::to_owned));
    let stopped = Stopped::new(processes.iter().map(|it| it.parse().unwrap()));

    let (began, (player, view)) = (Instant::now(), &players[0]);
    let moves = join_all(players.iter().map(|(who, view)| who.make(view, "draw")));
    let (moves, checks) = join(moves, join_all([(); 3].map(|()| health(player)))).await;
    assert!(began.elapsed() < Duration::from_secs(5));
    assert_eq!(checks, [503; 3]);
    for answer in moves {
        answer.refused(503, "cannot reach its database");
    }

    drop(stopped);
    within(10, async || health(player).await == 200).await;
    assert_eq!(player.make(view, "draw").await.ok()["step"], 1);
}

#[tokio::test]
async fn on_postgres_a_stopped_server_holds_up_its_siblings_deals_briefly_and_its_moves_not_at_all()
{
    let database = Database::new(Kind::Postgres).await;
    let (sleeper, server) = (database.serve(), database.serve());
    let (theirs, ours) = join(crowd(&sleeper), crowd(&server)).await;
    let mover = server.guest().await;
    let mut view = mover.practise("vegas", json!({"number": 1})).await.ok();

    // It is stopped with several deals in the queue for the house's row.
    let mut holder = database.connect().await.unwrap();
    let lock = sqlx::raw_sql("BEGIN; UPDATE house SET id = 1");
    lock.execute(&mut holder).await.unwrap();
    let deal = async |player: &Client| player.post("/games", json!({"game": "vegas"})).await;
    let queued = "SELECT pid::text FROM pg_stat_activity
                  WHERE datname = current_database() AND wait_event_type = 'Lock'";
    tokio::select! {
        _ = join_all(theirs.iter().map(|(player, _)| deal(player))) => panic!("none had to wait"),
        () = within(10, async || database.texts(queued).await.unwrap().len() >= 4) => {}
    }
    let _stopped = Stopped::new([sleeper.id()]);
    drop(holder);

    let dealt = AtomicBool::new(false);
    let deals = async {
        let keep_asking = |player| within(10, async move || deal(player).await.status == 200);
        join_all(ours.iter().map(|(player, _)| keep_asking(player))).await;
        dealt.store(true, SeqCst);
    };
    let moves = async {
        while !dealt.load(SeqCst) {
            let began = Instant::now();
            view = mover.play(view.clone(), &["draw", "undo"]).await;
            assert_eq!(health(&mover).await, 200);
            assert!(began.elapsed() < Duration::from_secs(3), "a move was held");
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    };
    join(deals, moves).await;
    database.assert_audit_passes();
}

#[tokio::test]
async fn a_read_only_postgres_gives_503_until_it_is_writable_again() {
    let (database, server, player) = shared(Kind::Postgres).await;
    let read_only = async |setting: &str| {
        let name = &database.name;
        let alter = format!("ALTER DATABASE {name} SET default_transaction_read_only = {setting}");
        let alter = format!("BEGIN READ WRITE; {alter}; COMMIT");
        database.execute(&alter).await.unwrap();
    };
    let view = player.deal("vegas").await;
    read_only("on").await;
    let cut = "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
               WHERE datname = current_database() AND pid <> pg_backend_pid()";
    database.execute(cut).await.unwrap();

    within(10, async || player.get("/me").await.status == 200).await;
    assert_eq!(health(&player).await, 503);
    player.make(&view, "draw").await.refused(503, "database");
    assert!(server.log().contains("read-only"), "{}", server.log());
    // These leave read-only sessions in the pool.
    join_all([(); 8].map(|()| player.get("/me"))).await;

    read_only("off").await;
    within(10, async || health(&player).await == 200).await;
    player.play_out(view).await;
    database.assert_audit_passes();
}
