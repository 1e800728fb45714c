//! `deal`, `verify` and `backup`.

use std::{
    fs,
    io::Read,
    process::Stdio,
    sync::atomic::{AtomicBool, Ordering},
};

use super::*;

fn run(arguments: &str) -> (i32, String) {
    outcome(jackpeak().args(arguments.split(' ')))
}

#[test]
fn deal_prints_numbered_deals_one_a_line() {
    let (status, printed) = run("deal --number 1 --count 2");
    let starts: Vec<_> = printed.lines().map(|line| &line[..8]).collect();
    assert_eq!((status, starts), (0, vec!["JC 5D 4C", "KH JH QH"]));
    let line: Value = run("deal --number 2 --json").1.parse().unwrap();
    assert_eq!(line, json!({"number": 2, "deal": printed.lines().last()}));

    assert_eq!(run("deal --number 9007199254740991").0, 0);
    assert_eq!(run("deal --number 9007199254740991 --count 2").0, 1);
    for wrong in [
        "deal",
        "deal --number 0",
        "deal --number 1 --count 0",
        "shuffle",
    ] {
        assert_eq!(run(wrong).0, 2, "{wrong}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut command = jackpeak();
    command.args(["deal", "--number", "1", "--count", "999999999"]);
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 10])
        .unwrap();
    let done = child.wait_with_output().unwrap();
    assert_eq!((done.status.code(), done.stderr), (Some(0), vec![]));
}

fn verify(receipt: impl AsRef<[u8]>) -> (i32, String) {
    verify_with(&[], receipt)
}

fn verify_with(flags: &[&str], receipt: impl AsRef<[u8]>) -> (i32, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, receipt).unwrap();
    outcome(jackpeak().arg("verify").args(flags).arg(file.path()))
}

#[tokio::test]
async fn verify_passes_the_houses_receipts_and_names_an_altered_part() {
    let (data, _server, player) = local().await;
    let practice = player.practise("vegas", json!({"number": 3})).await.ok();
    for view in [
        practice,
        player.deal("tripeaks").await,
        data.win(&player, Game::Vegas).await,
    ] {
        let view = player.play_out(view).await;
        let mut receipt = player.ask(&view, "/receipt").await.ok();
        let (status, printed) = verify(receipt.to_string());
        assert!(
            status == 0 && printed.contains("The receipt is good"),
            "{printed}"
        );
        receipt["paid"] = json!(9999);
        let (status, printed) = verify(receipt.to_string());
        assert!(status == 1 && printed.contains("WRONG  pay"), "{printed}");
        assert_eq!(printed.matches("WRONG").count(), 1);
    }
}

#[test]
fn verify_says_what_it_could_not_check() {
    let receipt = include_str!("../fixtures/receipt.json");
    let printed = verify(receipt).1;
    assert!(
        printed.contains("Not checked:\n       commitment  that"),
        "{printed}"
    );
    let report: Value = verify_with(&["--json"], receipt).1.parse().unwrap();
    assert_eq!(report["passed"], true);
    assert_eq!(report["unchecked"][0]["part"], "commitment");
}

#[test]
fn verify_reads_a_receipt_however_it_was_saved() {
    let clean = include_str!("../fixtures/receipt.json");
    let expected = verify(clean);
    assert!(expected.0 == 0 && clean.contains('ë'), "{expected:?}");
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1: Vec<u8> = clean.chars().map(|sign| sign as u8).collect();
    for saved in [windows.into_bytes(), utf16] {
        assert_eq!(verify(saved), expected);
    }
    assert_eq!(verify_with(&["--encoding", "latin1"], &latin1), expected);
    let (status, printed) = verify(latin1);
    assert!(status == 1 && printed.contains("--encoding"), "{printed}");
    for (bad, cause) in [
        (String::new(), "it is empty"),
        (
            clean.replace("\"paid\"", "\"payed\""),
            "missing field `paid`",
        ),
        (" ".repeat(2 << 20), "at most 1 MiB"),
    ] {
        let (status, printed) = verify(bad);
        assert!(status == 1 && printed.contains(cause), "{printed}");
    }
}

#[tokio::test]
async fn a_backup_taken_under_load_restores_and_passes_audit() {
    let database = Database::new(Kind::Sqlite).await;
    let server = database.serve_with(&["--requests-per-second", "100000"]);
    let players = join_all([(); 8].map(|()| server.guest())).await;
    let before = players[0].play_out(players[0].deal("vegas").await).await;

    let (restored, done) = (Database::new(Kind::Sqlite).await, AtomicBool::new(false));
    let backup = || {
        let mut command = jackpeak();
        command
            .arg("backup")
            .arg(restored.file())
            .args(database.flags());
        tokio::task::spawn_blocking(move || outcome(&mut command))
    };
    let load = join_all(players.iter().map(async |player| {
        while !done.load(Ordering::Relaxed) {
            player.play_out(player.deal("vegas").await).await;
        }
    }));
    let copy = async {
        players[0].get("/me").await.ok();
        let copied = backup().await.unwrap();
        done.store(true, Ordering::Relaxed);
        copied
    };
    let (_, (status, printed)) = join(load, copy).await;
    assert_eq!(status, 0, "{printed}");
    let (status, printed) = backup().await.unwrap();
    assert!(
        status == 1 && printed.contains("never writes over"),
        "{printed}"
    );

    restored.assert_audit_passes();
    let server = restored.serve();
    assert_eq!(
        players[0].at(&server.url).ask(&before, "").await.ok(),
        before
    );
}

#[tokio::test]
async fn audit_and_backup_do_not_make_a_database_where_there_is_none() {
    let empty = Database::new(Kind::Sqlite).await;
    let copy = empty.folder().join("copy.db");
    let backup = outcome(jackpeak().arg("backup").arg(copy).args(empty.flags()));
    for (status, printed) in [empty.audit(), backup] {
        assert!(
            status == 1 && printed.contains("no Jackpeak database"),
            "{printed}"
        );
    }
    assert_eq!(fs::read_dir(empty.folder()).unwrap().count(), 0);
}
