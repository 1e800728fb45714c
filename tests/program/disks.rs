//! A disk that is damaged, full or read-only.

use std::{
    fs,
    os::unix::{
        fs::{FileExt, MetadataExt, PermissionsExt},
        process::CommandExt,
    },
    path::Path,
    process::Command,
};

use super::*;

on_both_databases!(
    health_fails_when_the_ledger_has_lost_its_end,
    a_full_disk_stops_no_read_and_is_not_the_players_fault,
);

async fn health(server: &Server) -> Answer {
    Answer::of(server.visitor().page("/health")).await
}

/// A cap on the size of files stands in for a small disk, which only root could mount.
fn with_room_for(blocks: u32) -> Command {
    let mut capped = Command::new("sh");
    let cap = format!(r#"trap "" XFSZ; ulimit -f {blocks}; exec "$@""#);
    capped.args(["-c", &cap, "sh", env!("CARGO_BIN_EXE_jackpeak")]);
    capped
}

/// A house with one game, too large to be read whole at the start, in which the first page of a
/// table or an index has been scribbled over.
async fn large_and_damaged(part: &str) -> (Database, Server, Client) {
    let (database, mut server, player) = shared(Kind::Sqlite).await;
    player.tell(&player.deal("vegas").await, "end").await.ok();
    server.stop("TERM");
    let page = format!("SELECT CAST(rootpage AS TEXT) FROM sqlite_schema WHERE name = '{part}'");
    let page: u64 = database.texts(&page).await.unwrap()[0].parse().unwrap();
    let file = fs::File::options().write(true).open(database.file());
    let file = file.unwrap();
    file.write_all_at(&[0xAB; 4096], (page - 1) * 4096).unwrap();
    file.set_len(65 << 20).unwrap();
    let server = database.serve();
    let player = player.at(&server.url);
    (database, server, player)
}

#[tokio::test]
async fn health_fails_at_once_when_the_ledger_of_a_large_file_is_damaged() {
    for part in ["ledger", "ledger_of_player", "ledger_once_a_game"] {
        let (_data, server, player) = large_and_damaged(part).await;
        health(&server).await.refused(503, "damaged");
        let deal = player.post("/games", json!({"game": "vegas"})).await;
        deal.refused(500, "damaged");
    }
}

#[tokio::test]
async fn health_fails_from_the_moment_that_any_other_damage_is_met() {
    let (_data, server, player) = large_and_damaged("tallies").await;
    player.get("/me/stats").await.refused(500, "damaged");
    health(&server).await.refused(503, "damaged");
}

async fn health_fails_when_the_ledger_has_lost_its_end(kind: Kind) {
    let (database, server, _) = shared(kind).await;
    health(&server).await.ok();
    let shift = async |by: i32| {
        let shift = format!("UPDATE house SET last_line = last_line + {by}");
        database.execute(&shift).await.unwrap();
    };
    shift(-1).await;
    health(&server).await.refused(503, "damaged");
    shift(1).await;
    health(&server).await.ok();
}

#[tokio::test]
async fn health_fails_on_a_full_disk() {
    let data = Database::new(Kind::Sqlite).await;
    data.serve().stop("TERM");
    let flags = ["serve", "--listen", "0"];
    let server = Server::start(with_room_for(128).args(flags).args(data.flags()));
    health(&server).await.ok();
    // Each check is a write, so they fill the disk by themselves.
    for _ in 0..40 {
        health(&server).await;
    }
    health(&server).await.refused(503, "disk is full");
}

async fn a_full_disk_stops_no_read_and_is_not_the_players_fault(kind: Kind) {
    let data = Database::new(kind).await;
    data.serve().stop("TERM");
    let flags = ["serve", "--listen", "0"];
    let server = Server::start(with_room_for(1024).args(flags).args(data.flags()));
    let player = server.guest().await;
    let new = json!({"game": "tripeaks", "attended": true});
    let view = player.post("/games", new).await.ok();
    let fill = "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql
                AS 'BEGIN RAISE disk_full; END';
                CREATE TRIGGER no_room BEFORE UPDATE ON games EXECUTE FUNCTION no_room()";
    if kind == Kind::Postgres {
        data.execute(fill).await.unwrap();
    }
    // Under the cap, these writes fill SQLite's disk by themselves.
    while player.tell(&view, "attend").await.status == 200 {}
    tokio::time::sleep(std::time::Duration::from_millis(5100)).await;

    for route in [
        "/me",
        "/games",
        "/me/stats",
        "/leaderboard",
        "/me/export.json",
    ] {
        player.get(route).await.ok();
    }
    let facts = |view: Value| json!([view["status"], view["interrupted"]]);
    let waiting = player.ask(&view, "").await.ok();
    assert_eq!(facts(waiting), json!(["paused", false]));
    if kind == Kind::Postgres {
        data.execute("DROP TRIGGER no_room ON games").await.unwrap();
        let resumed = player.tell(&view, "resume").await.ok();
        assert_eq!(facts(resumed), json!(["playing", false]));
    }
}

/// A house with one game, whose server was stopped by this signal. A kill leaves the game in the log.
async fn stopped_house(signal: &str) -> Database {
    let (database, mut server, player) = local().await;
    player.deal("vegas").await;
    server.stop(signal);
    fs::remove_file(database.folder().join("jackpeak.db-shm")).ok();
    database
}

#[track_caller]
fn assert_has_its_game(audit: &mut Command) {
    let (status, printed) = outcome(audit);
    assert!(status == 0 && printed.contains("replayed  1"), "{printed}");
}

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
}

#[tokio::test]
async fn a_stopped_house_is_audited_on_a_full_disk() {
    for signal in ["TERM", "KILL"] {
        let data = stopped_house(signal).await;
        assert_has_its_game(with_room_for(0).arg("audit").args(data.flags()));
        // The cap falls on the copy too, so here a backup can only get as far as writing it.
        let copy = data.folder().join("copy.db");
        let (status, printed) =
            outcome(with_room_for(0).arg("backup").arg(&copy).args(data.flags()));
        assert!(status == 1 && printed.contains("copy.db: "), "{printed}");
        assert!(printed.contains("full") && !copy.exists(), "{printed}");
        let (status, printed) =
            outcome(with_room_for(0).arg("export").arg(&copy).args(data.flags()));
        assert!(status == 1 && printed.contains("copy.db: "), "{printed}");
        assert_has_its_game(jackpeak().arg("audit").args(data.flags()));
    }
}

#[tokio::test]
async fn a_stopped_house_is_audited_backed_up_and_exported_on_a_read_only_disk() {
    let elsewhere = tempfile::tempdir().unwrap();
    set_mode(elsewhere.path(), 0o777);
    // No mode stops root, so the commands are run as nobody, who may not reach the build's folder.
    let is_root = elsewhere.path().metadata().unwrap().uid() == 0;
    let program = elsewhere.path().join("jackpeak");
    let mut copy = Command::new("cp");
    copy.arg(env!("CARGO_BIN_EXE_jackpeak")).arg(&program);
    assert_eq!(outcome(&mut copy).0, 0);
    let command = |name: &str| {
        let mut command = Command::new(&program);
        if is_root {
            command.uid(NOBODY).gid(NOBODY);
        }
        command.arg(name);
        command
    };
    for signal in ["TERM", "KILL"] {
        let data = stopped_house(signal).await;
        for file in fs::read_dir(data.folder()).unwrap() {
            set_mode(&file.unwrap().path(), 0o444);
        }
        set_mode(data.folder(), 0o555);
        assert_has_its_game(command("audit").args(data.flags()));

        let copy = elsewhere.path().join("jackpeak.db");
        let (status, printed) = outcome(command("backup").arg(&copy).args(data.flags()));
        assert_eq!(status, 0, "{printed}");
        assert_has_its_game(command("audit").arg("--data").arg(elsewhere.path()));
        fs::remove_file(&copy).unwrap();

        let (status, printed) = outcome(command("export").arg(&copy).args(data.flags()));
        assert!(status == 0 && printed.contains("1 game and"), "{printed}");
        fs::remove_file(copy).unwrap();
        set_mode(data.folder(), 0o700);
    }
}

#[tokio::test]
async fn nothing_is_answered_as_stored_once_the_files_are_gone() {
    for gone in ["", "jackpeak.db", "jackpeak.db-wal"] {
        let (data, server, player) = shared(Kind::Sqlite).await;
        let game = player.deal("vegas").await;
        match gone {
            "" => fs::remove_dir_all(data.folder()).unwrap(),
            file => fs::remove_file(data.folder().join(file)).unwrap(),
        }
        // A move that is sent again is answered from what was stored the first time.
        for _ in 0..2 {
            assert_eq!(player.make(&game, "draw").await.status, 503, "{gone}");
        }
        let deal = player.post("/games", json!({"game": "tripeaks"})).await;
        assert_eq!((deal.status, health(&server).await.status), (503, 503));
        assert!(server.log().contains("deleted"), "{}", server.log());
    }
}

#[tokio::test]
async fn a_server_whose_folder_was_deleted_leaves_the_next_house_there_alone() {
    let (data, mut old, _) = shared(Kind::Sqlite).await;
    fs::remove_dir_all(data.folder()).unwrap();
    let mut new = data.serve();
    new.guest().await.deal("vegas").await;
    assert_eq!(health(&old).await.status, 503);
    old.stop("TERM");
    new.kill();
    assert_has_its_game(jackpeak().arg("audit").args(data.flags()));
}
