//! `backup` and `restore`.

use std::{
    fs,
    io::Write,
    os::unix::{fs::PermissionsExt, process::ExitStatusExt},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use tempfile::{TempDir, tempdir};

use super::*;

const FORMAT_1: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/tests/fixtures/format-1/jackpeak.db"
);
/// The balance after one deal at the usual bet, and after two.
const EARLIER: i64 = 10_000 - 104;
const LATER: i64 = EARLIER - 104;

fn command(name: &str, file: impl AsRef<Path>, data: &Database) -> Command {
    let mut command = jackpeak();
    command.arg(name).arg(file.as_ref()).args(data.flags());
    command
}

#[track_caller]
fn done(command: &mut Command) -> String {
    let (status, printed) = outcome(command);
    assert_eq!(status, 0, "{printed}");
    printed
}

#[track_caller]
fn refused(command: &mut Command, cause: &str) {
    let (status, printed) = outcome(command);
    assert!(status == 1 && printed.contains(cause), "{printed}");
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn named_like(folder: &Path, part: &str) -> Vec<PathBuf> {
    let is_like = |path: &PathBuf| path.file_name().unwrap().to_str().unwrap().contains(part);
    entries(folder).into_iter().filter(is_like).collect()
}

async fn lose_a_bet(player: &Client) {
    player.tell(&player.deal("vegas").await, "end").await.ok();
}

async fn balance(data: &Database) -> i64 {
    data.play().visitor().money().await[0]
}

/// A running house, and a backup that it has since moved on from.
async fn backed_up() -> (Database, Server, TempDir, PathBuf) {
    let (data, server, player) = local().await;
    let shelf = tempdir().unwrap();
    let copy = shelf.path().join("copy.db");
    lose_a_bet(&player).await;
    done(&mut command("backup", &copy, &data));
    lose_a_bet(&player).await;
    (data, server, shelf, copy)
}

/// A stopped house that takes long enough to copy for a signal to arrive meanwhile.
async fn large_house() -> Database {
    let (data, mut server, player) = local().await;
    lose_a_bet(&player).await;
    server.stop("TERM");
    let padding = "CREATE TABLE padding AS SELECT zeroblob(20000000) AS bytes";
    data.execute(padding).await.unwrap();
    data
}

/// Sends a signal as soon as the command is seen at work. It may finish first.
fn interrupt(command: &mut Command, signal: i32, is_at_work: impl Fn() -> bool) {
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    while child.try_wait().unwrap().is_none() {
        if is_at_work() {
            // SAFETY: the child has not been waited for, so its number is still its own.
            unsafe { libc::kill(child.id().cast_signed(), signal) };
            break;
        }
        std::thread::yield_now();
    }
    let ended = child.wait().unwrap();
    assert!(ended.success() || ended.signal() == Some(signal), "{ended}");
}

#[tokio::test]
async fn a_backup_that_is_cut_short_leaves_a_whole_file_or_nothing() {
    let (data, elsewhere) = (large_house().await, Database::new(Kind::Sqlite).await);
    let left = || entries(elsewhere.folder());
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        let mut backup = command("backup", elsewhere.file(), &data);
        interrupt(&mut backup, signal, || !left().is_empty());
        if !left().is_empty() {
            assert_eq!(left(), [elsewhere.file()]);
            elsewhere.assert_audit_passes();
            fs::remove_file(elsewhere.file()).unwrap();
        }
    }

    let mut capped = Command::new("sh");
    capped.args(["-c", r#"ulimit -f 1000; exec "$@""#, "sh"]);
    capped.args([env!("CARGO_BIN_EXE_jackpeak"), "backup"]);
    refused(capped.arg(elsewhere.file()).args(data.flags()), "full");
    assert!(left().is_empty(), "{:?}", left());

    done(&mut command("backup", elsewhere.file(), &data));
    assert_eq!(left(), [elsewhere.file()]);
    let mode = elsewhere.file().metadata().unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o600);
}

#[tokio::test]
async fn no_backup_is_written_of_a_database_that_fails_the_audit() {
    let (data, mut server, shelf, copy) = backed_up().await;
    server.stop("TERM");
    let sound = fs::read(data.file()).unwrap();
    let in_use: Vec<_> = (0..sound.len()).filter(|&at| sound[at] != 0).collect();
    let (mut random, mut failures) = (fastrand::Rng::with_seed(20), 0);
    fs::remove_file(&copy).unwrap();
    for _ in 0..40 {
        let (at, bit) = (in_use[random.usize(..in_use.len())], random.u8(..8));
        let mut flipped = sound.clone();
        flipped[at] ^= 1 << bit;
        fs::write(data.file(), flipped).unwrap();
        let (status, audit) = data.audit();
        if status != 0 {
            failures += 1;
            let (status, printed) = outcome(&mut command("backup", &copy, &data));
            assert_eq!(status, 1, "bit {bit} of byte {at}: {audit}{printed}");
            assert!(entries(shelf.path()).is_empty());
        }
    }
    assert!(failures > 0);
}

#[tokio::test]
async fn an_older_format_is_audited_too_and_backed_up_as_it_is() {
    let (data, copy) = join(Database::new(Kind::Sqlite), Database::new(Kind::Sqlite)).await;
    fs::copy(FORMAT_1, data.file()).unwrap();
    done(&mut command("backup", copy.file(), &data));
    for house in [&data, &copy] {
        assert!(house.audit().1.contains("older format"));
    }

    fs::remove_file(copy.file()).unwrap();
    let windfall = "UPDATE players SET balance = balance + 1";
    data.execute(windfall).await.unwrap();
    refused(&mut command("backup", copy.file(), &data), "--skip-audit");
    assert!(!copy.file().exists());
    done(command("backup", copy.file(), &data).arg("--skip-audit"));

    let new = Database::new(Kind::Sqlite).await;
    refused(&mut command("restore", copy.file(), &new), "--skip-audit");
    done(command("restore", copy.file(), &new).arg("--skip-audit"));
    assert!(new.audit().1.contains("audit FAILED"));
}

#[tokio::test]
async fn a_backup_copied_beside_the_old_log_is_never_mixed_with_it() {
    let (data, mut server, _shelf, copy) = backed_up().await;
    server.kill();
    let log = fs::read(data.folder().join("jackpeak.db-wal")).unwrap();
    fs::copy(&copy, data.file()).unwrap();

    let (status, printed) = data.audit();
    assert!(status == 0 && printed.contains("replayed  1"), "{printed}");
    let again = Database::new(Kind::Sqlite).await;
    done(&mut command("backup", again.file(), &data));
    assert_eq!(balance(&again).await, EARLIER);
    assert_eq!(balance(&data).await, EARLIER);
    data.assert_audit_passes();
    let set_aside = named_like(data.folder(), "stray");
    assert!(fs::read(&set_aside[0]).unwrap() == log);
}

#[tokio::test]
async fn a_backup_copied_over_a_running_house_is_not_mixed_with_it_either() {
    let (data, mut server, _shelf, copy) = backed_up().await;
    fs::copy(&copy, data.file()).unwrap();
    let deal = json!({"game": "vegas"});
    assert!(server.visitor().post("/games", deal).await.status >= 500);
    server.stop("TERM");
    assert_eq!(balance(&data).await, EARLIER);
    data.assert_audit_passes();
}

#[tokio::test]
async fn restore_asks_first_and_keeps_what_it_replaces() {
    let (data, mut server, _shelf, copy) = backed_up().await;
    let restore = || command("restore", &copy, &data);
    refused(restore().arg("--yes"), "running");
    server.kill();
    refused(&mut restore(), "nothing was changed");
    assert!(data.audit().1.contains("replayed  2"));

    let (answer, mut typing) = std::io::pipe().unwrap();
    typing.write_all(b"y\n").unwrap();
    let printed = done(restore().stdin(answer));
    assert!(printed.contains("1 game"), "{printed}");
    assert!(named_like(data.folder(), "partial").is_empty());
    let mode = data.file().metadata().unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o600);
    data.assert_audit_passes();
    assert_eq!(balance(&data).await, EARLIER);

    // The later game was in the log alone, which is kept and restored with its database.
    let kept = named_like(data.folder(), "replaced").remove(0);
    assert!(printed.contains(kept.to_str().unwrap()), "{printed}");
    done(command("restore", kept.join("jackpeak.db"), &data).arg("--yes"));
    assert_eq!(balance(&data).await, LATER);
    assert_eq!(named_like(data.folder(), "replaced").len(), 2);
}

#[tokio::test]
async fn restore_takes_only_a_sound_backup_and_mends_any_house() {
    let (data, mut server, shelf, copy) = backed_up().await;
    server.stop("TERM");
    let (sound, before) = (fs::read(&copy).unwrap(), fs::read(data.file()).unwrap());
    let bad = shelf.path().join("bad.db");
    refused(command("restore", &bad, &data).arg("--yes"), "bad.db");
    for bytes in [&[], &sound[..sound.len() / 2], &[b'x'; 9000]] {
        fs::write(&bad, bytes).unwrap();
        refused(command("restore", &bad, &data).arg("--yes"), "bad.db");
    }
    assert!(fs::read(data.file()).unwrap() == before);
    assert!(named_like(data.folder(), "replaced").is_empty());

    fs::write(data.file(), "rubble").unwrap();
    done(command("restore", &copy, &data).arg("--yes"));
    assert_eq!(balance(&data).await, EARLIER);
    assert!(fs::read(&copy).unwrap() == sound);

    // With nothing to replace there is nothing to ask.
    let new = Database::new(Kind::Sqlite).await;
    done(&mut command("restore", FORMAT_1, &new));
    new.assert_audit_passes();
}

#[tokio::test]
async fn a_restore_that_is_cut_short_leaves_the_old_house_or_the_new() {
    let large = large_house().await;
    for (signal, stage) in [(libc::SIGTERM, "partial"), (libc::SIGKILL, "replaced")] {
        let (data, mut server, ..) = backed_up().await;
        server.kill();
        let mut restore = command("restore", large.file(), &data);
        let has_reached = |stage| !named_like(data.folder(), stage).is_empty();
        interrupt(restore.arg("--yes"), signal, || has_reached(stage));
        assert!(signal == libc::SIGKILL || !has_reached("partial"));
        data.assert_audit_passes();
        assert!([EARLIER, LATER].contains(&balance(&data).await));
    }
}
