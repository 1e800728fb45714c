//! `export`, `import`, and the same through the API.

use std::{fs, os::unix::fs::MetadataExt, path::Path, process::Command};

use super::*;

fn run(command: &str, file: &Path, database: &Database, flags: &[&str]) -> (i32, String) {
    outcome(
        jackpeak()
            .arg(command)
            .arg(file)
            .args(database.flags())
            .args(flags),
    )
}

async fn records(player: &Client) -> Vec<Value> {
    let routes = ["/me/export.json", "/me/stats", "/leaderboard", "/jackpot"];
    join_all(routes.map(async |route| player.get(route).await.ok())).await
}

#[tokio::test]
async fn a_save_carries_a_player_to_a_new_folder_and_asks_before_it_replaces() {
    let (old, _server, player) = local().await;
    old.win(&player, Game::Vegas).await;
    old.win(&player, Game::TriPeaks).await;
    player.make(&player.deal("vegas").await, "draw").await.ok();
    let file = old.folder().join("save.json");
    let (status, printed) = run("export", &file, &old, &[]);
    assert!(
        status == 0 && printed.contains("3 games and a balance of £113.22"),
        "{printed}"
    );
    assert!(
        run("export", &file, &old, &[])
            .1
            .contains("never writes over")
    );
    assert!(
        run("import", &file, &old, &["--yes"])
            .1
            .contains("is running")
    );

    let new = Database::new(Kind::Sqlite).await;
    assert!(
        run("export", &new.folder().join("no"), &new, &[])
            .1
            .contains("nobody has played")
    );
    assert_eq!(run("import", &file, &new, &[]).0, 0);
    new.assert_audit_passes();
    let mut server = new.play();
    assert_eq!(records(&server.visitor()).await, records(&player).await);
    server.visitor().deal("tripeaks").await;
    server.stop("TERM");

    let (status, printed) = run("import", &file, &new, &[]);
    assert!(
        status == 1 && printed.contains("Replace the 4 games"),
        "{printed}"
    );
    assert_eq!(new.texts("SELECT id FROM games").await.unwrap().len(), 4);
    assert_eq!(run("import", &file, &new, &["--yes"]).0, 0);
    assert_eq!(new.texts("SELECT id FROM games").await.unwrap().len(), 3);
    let refused = new.execute("DELETE FROM ledger").await.unwrap_err();
    assert!(refused.to_string().contains("append-only"));
}

#[tokio::test]
async fn a_damaged_or_oversized_save_changes_nothing() {
    let (database, mut server, player) = local().await;
    player.deal("vegas").await;
    let (before, save) = (records(&player).await, player.get("/me/save").await.text);
    let old = fs::read_to_string(fixture("save-2.json")).unwrap();
    let richer = old.replace(r#""balance":9646"#, r#""balance":99646"#);
    let cut_short = player
        .request(Method::POST, "/me/save")
        .body(save[..save.len() - 9].to_owned());
    Answer::of(cut_short).await.refused(422, "cut short");
    let sent = player
        .request(Method::POST, "/me/save")
        .body(richer.clone());
    Answer::of(sent).await.refused(422, "damaged");
    server.stop("TERM");

    let file = database.folder().join("save.json");
    fs::write(&file, richer).unwrap();
    let (status, printed) = run("import", &file, &database, &["--yes"]);
    assert!(
        status == 1 && printed.contains("This save file is damaged."),
        "{printed}"
    );
    fs::File::create(&file)
        .unwrap()
        .set_len((512 << 20) + 1)
        .unwrap();
    let (status, printed) = run("import", &file, &database, &["--yes"]);
    assert!(
        status == 1 && printed.contains("at most 512 MiB"),
        "{printed}"
    );
    assert_eq!(records(&database.play().visitor()).await, before);
}

#[tokio::test]
async fn a_command_that_only_reads_changes_nothing() {
    let (database, mut server, player) = local().await;
    let new = json!({"game": "tripeaks", "seconds": 3600});
    let view = player.post("/games", new).await.ok();
    player.make(&view, "draw").await.ok();
    server.stop("TERM");
    let wait_out = "UPDATE games SET running_since = running_since - 3600000";
    database.execute(wait_out).await.unwrap();

    let (before, file) = (fs::read(database.file()), database.folder().join("save"));
    assert_eq!(run("export", &file, &database, &[]).0, 0);
    assert!(
        run("import", &file, &database, &[])
            .1
            .contains("nothing was changed")
    );
    assert!(fs::read(database.file()).unwrap() == before.unwrap());

    let elsewhere = Database::new(Kind::Sqlite).await;
    assert_eq!(run("import", &file, &elsewhere, &[]).0, 0);
    for data in [database, elsewhere] {
        let back = data.play().visitor().ask(&view, "").await.ok();
        assert_eq!(back["status"], "paused");
    }
}

#[tokio::test]
async fn data_in_an_older_format_is_exported_and_left_as_it_is() {
    let database = Database::new(Kind::Sqlite).await;
    let old = fs::read(fixture("format-2/jackpeak.db")).unwrap();
    fs::write(database.file(), &old).unwrap();
    let (status, printed) = run("export", &database.folder().join("save"), &database, &[]);
    assert!(status == 0 && printed.contains("35 games"), "{printed}");
    assert!(fs::read(database.file()).unwrap() == old);
}

#[tokio::test]
async fn an_export_is_private_and_is_whole_or_not_there() {
    let (database, _server, player) = local().await;
    for _ in 0..20 {
        player
            .tell(&player.deal("tripeaks").await, "end")
            .await
            .ok();
    }
    let out = tempfile::tempdir().unwrap();
    let file = out.path().join("save.json");
    let mut capped = Command::new("sh");
    capped.args(["-c", r#"ulimit -f 1; exec "$@""#, "sh"]);
    capped.args([env!("CARGO_BIN_EXE_jackpeak"), "export"]);
    let cut_short = capped.arg(&file).args(database.flags()).output().unwrap();
    assert!(!cut_short.status.success());
    assert_eq!(fs::read_dir(&out).unwrap().count(), 0);

    assert_eq!(run("export", &file, &database, &[]).0, 0);
    assert_eq!(file.metadata().unwrap().mode() & 0o777, 0o600);
}

#[tokio::test]
async fn a_damaged_game_travels_along_set_aside() {
    let (database, _server, player) = local().await;
    let won = database.win(&player, Game::Vegas).await;
    let damage = "UPDATE games SET moves = 'x' || substr(moves, 2)";
    database.execute(damage).await.unwrap();
    database.win(&player, Game::TriPeaks).await;
    let [exported, sent] = ["exported", "sent"].map(|name| database.folder().join(name));
    let (status, printed) = run("export", &exported, &database, &[]);
    assert!(status == 0 && printed.contains("1 damaged"), "{printed}");
    fs::write(&sent, player.get("/me/save").await.text).unwrap();

    for file in [exported, sent] {
        let new = Database::new(Kind::Sqlite).await;
        assert_eq!(run("import", &file, &new, &[]).0, 0);
        new.assert_audit_passes();
        let server = new.play();
        let games = server.visitor().get("/games").await.ok();
        assert_eq!(games["set_aside"], json!([won["id"]]));
        assert_eq!(column(&games["games"], "status"), json!(["won"]));
        assert_eq!(server.visitor().money().await, player.money().await);
        let moves = "SELECT moves FROM games ORDER BY number";
        assert_eq!(
            new.texts(moves).await.unwrap(),
            database.texts(moves).await.unwrap()
        );
    }
}

#[tokio::test]
async fn a_save_is_under_a_quarter_of_format_2s_size() {
    let (_database, _server, player) = local().await;
    let old = fs::read(fixture("format-2/save.json")).unwrap();
    let load = player.request(Method::POST, "/me/save").body(old.clone());
    Answer::of(load).await.ok();
    let size = player.get("/me/save").await.text.len();
    assert!(size * 4 < old.len(), "{size} against {}", old.len());
}

#[tokio::test]
async fn a_shared_house_takes_no_imports() {
    let (database, mut server, guest) = shared(Kind::Sqlite).await;
    guest.get("/me/save").await.refused(403, "other players");
    for route in ["/me/save", "/me/save/check", "/me/reset"] {
        guest
            .post(route, json!({}))
            .await
            .refused(403, "other players");
    }
    server.stop("TERM");
    let (status, printed) = run("import", &fixture("save-2.json"), &database, &["--yes"]);
    assert!(
        status == 1 && printed.contains("other players"),
        "{printed}"
    );
}

#[tokio::test]
async fn a_released_save_loads_however_it_was_saved() {
    let clean = fs::read_to_string(fixture("save-2.json")).unwrap();
    let indented = format!("\u{feff}{:#}", clean.parse::<Value>().unwrap());
    let utf16: Vec<u8> = indented.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [clean.into_bytes(), utf16] {
        let database = Database::new(Kind::Sqlite).await;
        let file = database.folder().join("save.json");
        fs::write(&file, bytes).unwrap();
        let (status, printed) = run("import", &file, &database, &[]);
        assert!(
            status == 0 && printed.contains("5 games and a balance of £96.46"),
            "{printed}"
        );
        database.assert_audit_passes();
    }
}

/// Format 2 gave out files that it would not load: too large, or with a damaged game.
#[tokio::test]
async fn every_file_that_format_2_gave_out_loads() {
    let database = Database::new(Kind::Sqlite).await;
    let file = fixture("save-2-damaged.json");
    let (status, printed) = run("import", &file, &database, &[]);
    assert!(
        status == 0 && printed.contains("2 damaged games"),
        "{printed}"
    );
    // One of them was unfinished, and its bet comes back.
    assert!(printed.contains("a balance of £116.52"), "{printed}");
    database.assert_audit_passes();

    let mut large = fs::read(file).unwrap();
    large.resize(129 << 20, b' ');
    let server = database.play();
    let check = server.visitor().request(Method::POST, "/me/save/check");
    let checked = Answer::of(check.body(large)).await;
    assert_eq!(checked.ok()["games"], 35);
}
