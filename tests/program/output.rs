//! What the commands print: all of it arrives, and none of it can steer a terminal.

use std::{fs, io::pipe};

use super::*;

const RECEIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/receipt.json");
/// Would clear the screen in two ways, reverse what follows, and forge a line.
const HOSTILE: &str = "x\u{1b}[2J\u{9b}2J\u{202e}\r\nforged";

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_report_that_cannot_be_written_is_a_failure() {
    let (data, _server, _) = shared(Kind::Sqlite).await;
    let (copy, [flag, folder]) = (data.folder().join("copy.db"), data.flags());
    let full = || fs::File::create("/dev/full").unwrap();
    for words in [
        &["audit", flag, folder][..],
        &["audit", "--json", flag, folder],
        &["verify", RECEIPT],
        &["verify", "--json", RECEIPT],
        &["backup", copy.to_str().unwrap(), flag, folder],
        &["players", "list", flag, folder],
        &["deal", "--number", "1"],
        &["solve", "vegas", "--number", "2"],
        &["openapi"],
        &["--help"],
    ] {
        let (status, printed) = outcome(jackpeak().args(words).stdout(full()));
        assert!(
            status == 1 && printed.contains("No space"),
            "{words:?}: {printed}"
        );
    }
    let mut both = jackpeak();
    both.args(["verify", RECEIPT]).stdout(full()).stderr(full());
    assert_eq!(outcome(&mut both).0, 1);
}

#[tokio::test]
async fn a_verdict_stands_when_nobody_reads_it() {
    let (data, ..) = shared(Kind::Sqlite).await;
    let audit = || {
        let (_, unread) = pipe().unwrap();
        outcome(jackpeak().arg("audit").args(data.flags()).stdout(unread))
    };
    assert_eq!(audit(), (0, String::new()));
    let windfall = "UPDATE players SET balance = 1";
    data.execute(windfall).await.unwrap();
    assert_eq!(audit(), (1, String::new()));
}

#[tokio::test]
async fn text_from_files_and_databases_stays_text() {
    let (data, _server, player) = shared(Kind::Sqlite).await;
    player.deal("vegas").await;
    let spoil = format!(
        "UPDATE players SET name = '{HOSTILE}'; UPDATE games SET id = '{HOSTILE}', moves = 'x'"
    );
    data.execute(&spoil).await.unwrap();
    let write = |name: &str, text: String| {
        let path = data.folder().join(name);
        fs::write(&path, text).unwrap();
        path.to_str().unwrap().to_owned()
    };
    let save = include_str!("../fixtures/save-2.json");
    let save = save.replacen(r#""welcome""#, &json!(HOSTILE).to_string(), 1);
    let save = write("save.json", save);
    let receipt = write(HOSTILE, "{}".to_owned());

    let [flag, folder] = data.flags();
    for words in [
        &["import", &save, flag, folder][..],
        &["verify", &receipt],
        &["audit", flag, folder],
        &["audit", "--json", flag, folder],
        &["players", "list", flag, folder],
        &["players", "list", "--json", flag, folder],
        &["players", "rename", "1", "Ann", flag, folder],
    ] {
        let (_, printed) = outcome(jackpeak().args(words));
        let is_raw = printed.contains(['\u{1b}', '\u{9b}', '\u{202e}', '\r']);
        assert!(
            !is_raw && !printed.contains("\nforged"),
            "{words:?}: {printed:?}"
        );
        if words.contains(&"--json") && words[0] == "players" {
            assert_eq!(printed.parse::<Value>().unwrap()["name"], HOSTILE);
        }
    }
}

#[tokio::test]
async fn a_name_stays_text_in_a_spreadsheet_that_splits_at_semicolons() {
    let (_data, _server, player) = shared(Kind::Sqlite).await;
    let name = credentials("x;=1+1;");
    player.post("/me/account", name).await.ok();
    let deal = json!({"game": "vegas", "client_seed": "a;\" -2;b\t@c"});
    player.post("/games", deal).await.ok();
    let csv = player.get("/me/games.csv").await.text;
    assert!(csv.contains(",\"x;'=1+1;\","), "{csv}");
    assert!(csv.contains(",\"a;'\"\" -2;b\t'@c\","), "{csv}");
}

#[tokio::test]
async fn an_unknown_game_is_answered_with_every_game() {
    let (_data, _server, player) = local().await;
    let answer = player.post("/games", json!({"game": "spider"})).await;
    let (_, printed) = outcome(jackpeak().args(["solve", "spider", "--number", "1"]));
    for game in jackpeak_rules::Game::ALL {
        answer.refused(422, &game.to_string());
        assert!(printed.contains(&game.to_string()), "{printed}");
    }
}
