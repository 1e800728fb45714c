//! `export`, `import`, and the same through the API.

use std::{fs, path::Path};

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
    let richer = save.replace(r#""balance":9896"#, r#""balance":99896"#);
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
        .set_len((128 << 20) + 1)
        .unwrap();
    let (status, printed) = run("import", &file, &database, &["--yes"]);
    assert!(
        status == 1 && printed.contains("at most 128 MiB"),
        "{printed}"
    );
    assert_eq!(records(&database.play().visitor()).await, before);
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
    let (status, printed) = run("import", Path::new(FIXTURE), &database, &["--yes"]);
    assert!(
        status == 1 && printed.contains("other players"),
        "{printed}"
    );
}

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/save-2.json");

#[tokio::test]
async fn a_released_save_loads_however_it_was_saved() {
    let clean = fs::read_to_string(FIXTURE).unwrap();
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
