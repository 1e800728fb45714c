//! Starting and stopping `jackpeak play`, on good data and bad.

use std::{fs, net::TcpListener, os::unix::process::CommandExt, time::Duration};

use super::*;

fn play_on(database: &Database) -> (i32, String) {
    outcome(
        jackpeak()
            .args(["play", "--no-open"])
            .args(database.flags()),
    )
}

#[tokio::test]
async fn with_no_arguments_it_uses_the_platforms_folder_and_another_port_if_its_own_is_taken() {
    // If this fails, something else has taken the port, which serves as well.
    let _taken = TcpListener::bind("127.0.0.1:5225");
    let home = tempfile::tempdir().unwrap();
    let mut command = jackpeak();
    command.env_clear().env("HOME", home.path());
    // With no PATH there is no browser to find. macOS would find one all the same.
    command
        .env("PATH", "")
        .args(cfg!(target_os = "macos").then_some("--no-open"));
    let mut server = Server::start(&mut command);
    assert!(server.url.starts_with("http://127.0.0.1:") && !server.url.ends_with(":5225"));
    assert!(server.next_line().contains(home.path().to_str().unwrap()));
    if cfg!(target_os = "linux") {
        assert!(
            home.path()
                .join(".local/share/jackpeak/jackpeak.db")
                .exists()
        );
        assert!(
            server
                .next_line()
                .starts_with("No browser could be opened.")
        );
    }
    assert_eq!(server.visitor().money().await, [10_000, 1000]);
    assert_eq!(server.stop("INT"), Some(0));
}

#[tokio::test]
async fn an_address_that_is_taken_or_not_loopback_is_refused() {
    let (_data, server, _) = local().await;
    let other = Database::new(Kind::Sqlite).await;
    let at = |address| {
        outcome(
            jackpeak()
                .args(["play", "--listen", address])
                .args(other.flags()),
        )
    };
    let (status, printed) = at(server.address());
    assert!(
        status == 1 && printed.contains("cannot listen on 127.0.0.1:"),
        "{printed}"
    );
    let (status, printed) = at("0.0.0.0:0");
    assert!(
        status == 2 && printed.contains("loopback only"),
        "{printed}"
    );
}

#[tokio::test]
async fn a_second_copy_points_to_the_first_and_leaves_its_game_alone() {
    let (data, server, player) = local().await;
    let view = player.deal("tripeaks").await;
    let (status, printed) = play_on(&data);
    assert!(status == 0 && printed.contains(&server.url), "{printed}");
    let (status, printed) = outcome(
        jackpeak()
            .args(["serve", "--listen", "0"])
            .args(data.flags()),
    );
    assert!(
        status == 1 && printed.contains("another Jackpeak"),
        "{printed}"
    );
    assert_eq!(player.ask(&view, "").await.ok()["status"], "playing");
}

#[tokio::test]
async fn a_running_countdown_comes_back_paused_with_the_time_of_its_last_move() {
    for signal in ["KILL", "INT"] {
        let (data, mut server, player) = local().await;
        let peaks = player
            .make(&player.deal("tripeaks").await, "draw")
            .await
            .ok();
        let vegas = player.make(&player.deal("vegas").await, "draw").await.ok();
        tokio::time::sleep(Duration::from_millis(50)).await;
        server.stop(signal);

        let server = data.play();
        let player = server.visitor();
        let back = player.ask(&peaks, "").await.ok();
        assert_eq!(back["status"], "paused");
        assert_eq!(back["remaining_ms"], peaks["remaining_ms"]);
        assert_eq!(
            player.tell(&peaks, "resume").await.ok()["table"],
            peaks["table"]
        );
        assert_eq!(player.ask(&vegas, "").await.ok()["table"], vegas["table"]);
        assert_eq!(player.money().await, [10_000 - 104, 1010]);
    }
}

/// Starts `play` with this answer to a hangup, whatever the tests themselves were started with.
fn play_with_hangup(data: &Database, action: libc::sighandler_t) -> Server {
    let mut play = data.play_command();
    // SAFETY: `signal` may be called between a fork and an exec.
    unsafe {
        play.pre_exec(move || {
            libc::signal(libc::SIGHUP, action);
            Ok(())
        });
    }
    Server::start(&mut play)
}

#[tokio::test]
async fn under_nohup_play_outlives_its_terminal() {
    let data = Database::new(Kind::Sqlite).await;
    let mut server = play_with_hangup(&data, libc::SIG_IGN);
    assert!(support::signal("HUP", server.id()));
    tokio::time::sleep(Duration::from_millis(300)).await;
    assert_eq!(server.visitor().money().await, [10_000, 1000]);
    assert_eq!(server.stop("INT"), Some(0));
}

#[tokio::test]
async fn closing_the_terminal_stops_play_as_ctrl_c_does() {
    for signal in ["HUP", "INT"] {
        let data = Database::new(Kind::Sqlite).await;
        let mut server = play_with_hangup(&data, libc::SIG_DFL);
        let player = server.visitor();
        let peaks = json!({"game": "tripeaks", "seconds": 1});
        let peaks = player.post("/games", peaks).await.ok();
        tokio::time::sleep(Duration::from_millis(1050)).await;
        assert_eq!(server.stop(signal), Some(0));

        let server = data.play();
        let back = server.visitor().ask(&peaks, "").await.ok();
        assert_eq!(back["ending"], "out_of_time");
    }
}

#[tokio::test]
async fn two_starts_on_new_data_deal_differently() {
    let (first, second) = (local().await, local().await);
    assert_ne!(
        first.2.deal("tripeaks").await["table"],
        second.2.deal("tripeaks").await["table"]
    );
}

#[tokio::test]
async fn a_data_folder_may_have_any_name() {
    let data = tempfile::tempdir().unwrap();
    let folder = data.path().join("Zoë's 100% games?#/new");
    let mut command = jackpeak();
    let server = Server::start(
        command
            .args(["--no-open", "--listen", "0", "--data"])
            .arg(&folder),
    );
    server.visitor().deal("vegas").await;
    assert!(folder.join("jackpeak.db").exists());
}

#[tokio::test]
async fn a_damaged_or_foreign_database_is_named_and_left_untouched() {
    let (data, mut server, player) = local().await;
    player.deal("vegas").await;
    server.stop("INT");
    let good = fs::read(data.file()).unwrap();
    let mut scribbled = good.clone();
    scribbled[5 * 4096..9 * 4096].fill(0xAB);

    let other = Database::new(Kind::Sqlite).await;
    fs::write(other.file(), "").unwrap();
    other
        .execute("CREATE TABLE recipes (name TEXT)")
        .await
        .unwrap();

    for (bytes, cause) in [
        (b"x".to_vec(), "damaged"),
        (b"not a database ".repeat(99), "damaged"),
        (good[..good.len() / 2].to_vec(), "damaged"),
        (scribbled, "damaged"),
        (fs::read(other.file()).unwrap(), "some other program's"),
    ] {
        fs::write(data.file(), &bytes).unwrap();
        for (status, printed) in [play_on(&data), data.audit()] {
            assert!(status == 1 && printed.contains(cause), "{printed}");
            assert!(printed.contains(data.file().to_str().unwrap()), "{printed}");
        }
        assert!(fs::read(data.file()).unwrap() == bytes);
    }
}

#[tokio::test]
async fn a_full_disk_gives_a_clear_error_and_loses_nothing_already_answered() {
    let data = Database::new(Kind::Sqlite).await;
    // A cap on the size of files stands in for a small disk, which only root could mount.
    let mut capped = std::process::Command::new("sh");
    capped.args(["-c", r#"trap "" XFSZ; ulimit -f 1200; exec "$@""#, "sh"]);
    capped.args([env!("CARGO_BIN_EXE_jackpeak"), "--no-open", "--listen", "0"]);
    let mut server = Server::start(capped.args(data.flags()));
    let player = server.visitor();
    let staked = player.deal("vegas").await;
    let mut view = player.practise("vegas", json!({"number": 1})).await.ok();
    for mv in ["draw", "undo"].repeat(2000) {
        match player.make(&view, mv).await {
            answer if answer.status == 200 => view = answer.ok(),
            _ => break,
        }
    }
    let next = if view["last_move"] == "draw" {
        "undo"
    } else {
        "draw"
    };
    player.make(&view, next).await.refused(507, "disk is full");
    player
        .tell(&staked, "end")
        .await
        .refused(507, "disk is full");
    assert_eq!(player.ask(&view, "").await.ok()["step"], view["step"]);
    server.kill();

    let server = data.play();
    let player = server.visitor();
    assert_eq!(player.ask(&staked, "").await.ok()["status"], "playing");
    assert_eq!(player.ask(&view, "").await.ok()["step"], view["step"]);
    player.make(&view, next).await.ok();
    data.assert_audit_passes();
}
