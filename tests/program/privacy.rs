//! Who can reach a player's data, and what is left of it once it is deleted.

use std::{
    fs,
    io::Write,
    os::fd::{FromRawFd, OwnedFd},
    ptr::null_mut,
};

use sqlx::Connection;

use super::*;

fn remove(data: &Database, id: impl ToString) -> std::process::Command {
    let mut remove = jackpeak();
    remove.args(["players", "remove", &id.to_string()]);
    remove.args(data.flags());
    remove
}

/// Reads in another process, as closing a database's file would drop this one's locks on it.
fn is_readable(data: &Database, name: &str) -> bool {
    let mut grep = std::process::Command::new("grep");
    outcome(grep.args(["-rqai", name]).arg(data.folder())).0 == 0
}

async fn named(server: &Server, name: &str) -> (Client, Value) {
    let player = server.guest().await;
    let me = player.post("/me/account", credentials(name)).await.ok();
    (player, me["id"].clone())
}

#[tokio::test]
async fn a_deleted_name_is_overwritten_while_the_server_runs() {
    let (data, server, _) = shared(Kind::Sqlite).await;
    let (leaver, _) = named(&server, "Wilhelmina").await;
    let (_, removed) = named(&server, "Bartholomew").await;
    assert!(is_readable(&data, "Wilhelmina"));
    assert_eq!(leaver.delete("/me").await.status, 204);
    assert!(!is_readable(&data, "Wilhelmina"));
    assert!(is_readable(&data, "Bartholomew"));
    assert_eq!(outcome(&mut remove(&data, removed)).0, 0);
    assert!(!is_readable(&data, "Bartholomew"));
    data.assert_audit_passes();
}

#[tokio::test]
async fn a_name_that_a_long_reader_still_needs_is_overwritten_after_it() {
    let (data, server, other) = shared(Kind::Sqlite).await;
    let (leaver, _) = named(&server, "Wilhelmina").await;
    let mut reader = data.connect().await.unwrap();
    let read = sqlx::raw_sql("BEGIN; SELECT COUNT(*) FROM players");
    read.execute(&mut reader).await.unwrap();
    assert_eq!(leaver.delete("/me").await.status, 204);
    other.deal("vegas").await;
    reader.close().await.unwrap();
    for _ in 0..600 {
        if !is_readable(&data, "Wilhelmina") {
            return;
        }
        tokio::time::sleep(std::time::Duration::from_millis(100)).await;
    }
    panic!("the name stayed");
}

/// As rows grow SQLite moves them to other pages, and leaves copies where they were.
#[tokio::test]
async fn no_copy_of_a_deleted_name_stays_in_the_spare_room_of_a_page() {
    let (data, _server, _) = shared(Kind::Sqlite).await;
    let mut random = fastrand::Rng::with_seed(20);
    let mut crowd = "PRAGMA secure_delete = ON; BEGIN;
        WITH RECURSIVE n(id) AS (SELECT 2 UNION ALL SELECT id + 1 FROM n WHERE id < 2000)
        INSERT INTO players (id, balance, next_seed, joined_at)
        SELECT n.id, 0, next_seed, 0 FROM n, players;"
        .to_owned();
    let mut names = Vec::new();
    for id in 2..=2000 {
        let name = format!("<{}>", random.u64(..) >> random.u8(..24));
        crowd += &format!(
            "UPDATE players SET name = '{name}', name_key = '{name}', name_look = '{name}'
             WHERE id = {id};"
        );
        names.push((id, name));
    }
    crowd += "COMMIT; PRAGMA wal_checkpoint(TRUNCATE)";
    data.execute(&crowd).await.unwrap();

    let file = fs::read(data.file()).unwrap();
    let mut copies = std::collections::HashMap::<_, u32>::new();
    for part in file.split_inclusive(|&byte| byte == b'>') {
        let start = part.iter().rposition(|&byte| byte == b'<');
        *copies.entry(&part[start.unwrap_or(0)..]).or_default() += 1;
    }
    // Three columns and two indexes need five.
    let has_spare_copy = |(_, name): &&(_, String)| copies[name.as_bytes()] > 5;
    let (id, name) = names.iter().find(has_spare_copy).unwrap();
    assert_eq!(outcome(&mut remove(&data, id)).0, 0);
    assert!(!is_readable(&data, name));
    data.assert_audit_passes();
}

/// The keyboard of a new terminal, and what a program reads it by.
fn terminal() -> (fs::File, OwnedFd) {
    let (mut keyboard, mut input) = (0, 0);
    // SAFETY: the call fills in two new descriptors, which nothing else owns.
    unsafe {
        let opened = libc::openpty(
            &mut keyboard,
            &mut input,
            null_mut(),
            null_mut(),
            null_mut(),
        );
        assert_eq!(opened, 0);
        (fs::File::from_raw_fd(keyboard), OwnedFd::from_raw_fd(input))
    }
}

#[tokio::test]
async fn at_a_terminal_removing_a_player_names_them_and_asks() {
    let (data, server, guest) = shared(Kind::Sqlite).await;
    let (ann, id) = named(&server, "Ann").await;
    ann.deal("vegas").await;
    for (typed, expected, then) in [("\n", 1, 200), ("y\n", 0, 401)] {
        let (mut keyboard, input) = terminal();
        keyboard.write_all(typed.as_bytes()).unwrap();
        let (status, printed) = outcome(remove(&data, &id).stdin(input));
        assert_eq!(status, expected, "{printed}");
        assert!(printed.contains("(Ann), with 1 game and"), "{printed}");
        assert_eq!(ann.get("/me").await.status, then);
    }
    let (mut keyboard, input) = terminal();
    keyboard.write_all(b"n\n").unwrap();
    let id = guest.get("/me").await.ok()["id"].clone();
    assert_eq!(outcome(remove(&data, id).arg("--yes").stdin(input)).0, 0);
}

#[cfg(target_os = "linux")]
mod other_users {
    use std::{
        io::{self, Read},
        net::TcpStream,
    };

    use super::*;

    /// The answer to a request from another user. A socket belongs to whoever its thread makes
    /// files as.
    fn ask_as(user: u32, server: &Server, request: &str) -> String {
        let address = server.address().to_owned();
        let connecting = std::thread::spawn(move || {
            // SAFETY: this changes nothing but the credentials of a thread that is about to end.
            unsafe { libc::setfsuid(user) };
            TcpStream::connect(address).unwrap()
        });
        let (mut stream, mut answer) = (connecting.join().unwrap(), String::new());
        let head = format!("{request} HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\n\r\n");
        stream.write_all(head.as_bytes()).unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }

    /// Says what is left out, past the test harness's capture of what is printed.
    fn left_out(what: &str) {
        writeln!(io::stderr(), "NOT TESTED HERE: {what}").ok();
    }

    #[tokio::test]
    async fn play_answers_only_its_own_user() {
        // SAFETY: it only reads the process's credentials.
        let is_root = unsafe { libc::geteuid() } == 0;
        if !is_root {
            left_out("another user's request, which takes root; jackpeak-server tests the check");
        }
        let data = Database::new(Kind::Sqlite).await;
        let play = |address| {
            let mut play = jackpeak();
            play.args(["play", "--no-open", "--listen", address]);
            play.args(data.flags()).env_remove("SUDO_UID");
            play
        };
        for address in ["127.0.0.1:0", "[::1]:0"] {
            if std::net::TcpListener::bind(address).is_err() {
                left_out(&format!("{address}, which this machine lacks"));
                continue;
            }
            let server = Server::start(&mut play(address));
            let game = server.visitor().deal("tripeaks").await;
            if is_root {
                for request in [
                    "GET /api/v1/me/save",
                    "POST /api/v1/me/reset",
                    "GET /metrics",
                ] {
                    let answer = ask_as(NOBODY, &server, request);
                    assert!(answer.starts_with("HTTP/1.1 403"), "{request}: {answer}");
                    assert!(answer.contains("another user"), "{answer}");
                }
                let page = ask_as(NOBODY, &server, "GET /history");
                assert!(page.starts_with("HTTP/1.1 403"), "{page}");
            }
            server.visitor().tell(&game, "end").await.ok();
        }
        if is_root {
            let is_answered = |play: &mut std::process::Command| {
                ask_as(NOBODY, &Server::start(play), "GET /api/v1/me").starts_with("HTTP/1.1 200")
            };
            assert!(is_answered(play("0").env("SUDO_UID", NOBODY.to_string())));
            assert!(is_answered(play("0").arg("--any-user")));
        }
    }
}
