//! The size, time and memory of saving and loading 10,000 and 100,000 games. Linux only.
//!
//! `cargo bench --bench saves [-- --beside PROGRAM]`, where PROGRAM writes format 2. The files stay
//! in `target/tmp`, for the site's benchmark.

mod lifetime;
#[path = "../../tests/support/mod.rs"]
mod support;

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use reqwest::Method;
use support::{Answer, Database, Kind, jackpeak, peak_megabytes};

fn report(games: u32, what: &str, began: Instant, megabytes: f64) {
    let seconds = began.elapsed().as_secs_f64();
    println!("| {games} | {what} | {seconds:.1} | {megabytes:.0} |");
}

/// Runs `export` or `import`, and says whether it succeeded.
fn run(games: u32, what: &str, mut program: Command, file: &Path, data: &Database) -> bool {
    let verb = what.split([' ', ',']).next().unwrap();
    program.arg(verb).arg(file).args(data.flags());
    program.args((verb == "import").then_some("--yes"));
    let (began, mut peak) = (Instant::now(), 0.0);
    let mut child = program.stdout(Stdio::null()).spawn().unwrap();
    while child.try_wait().unwrap().is_none() {
        peak = peak_megabytes(child.id()).unwrap_or(peak);
        std::thread::sleep(Duration::from_millis(2));
    }
    let is_done = child.wait().unwrap().success();
    let what = format!("{what}{}", if is_done { "" } else { ": refused" });
    report(games, &what, began, peak);
    is_done
}

async fn through_the_api(games: u32, data: &Database) {
    let server = data.play();
    let (player, began) = (server.visitor(), Instant::now());
    let save = player.get("/me/save").await.text;
    report(
        games,
        "GET /me/save",
        began,
        peak_megabytes(server.id()).unwrap(),
    );
    for route in ["/me/save/check", "/me/save"] {
        let began = Instant::now();
        Answer::of(player.request(Method::POST, route).body(save.clone()))
            .await
            .ok();
        report(
            games,
            &format!("POST {route}"),
            began,
            peak_megabytes(server.id()).unwrap(),
        );
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let beside = std::env::args().skip_while(|it| it != "--beside").nth(1);
    println!("| Games | What | Seconds | Peak MB |\n| --- | --- | --- | --- |");
    for games in [10_000, 100_000] {
        let named = |format| {
            PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("save-{games}-{format}.json"))
        };
        let (old, new) = (named(2), named(3));
        lifetime::write(&old, games);
        fs::remove_file(&new).ok();

        let (first, second) = (
            Database::new(Kind::Sqlite).await,
            Database::new(Kind::Sqlite).await,
        );
        assert!(run(games, "import of format 2", jackpeak(), &old, &first));
        assert!(run(games, "export", jackpeak(), &new, &first));
        assert!(run(games, "import", jackpeak(), &new, &second));
        assert!(run(
            games,
            "import, over as many games",
            jackpeak(),
            &new,
            &second
        ));
        through_the_api(games, &second).await;
        second.assert_audit_passes();

        if let Some(program) = &beside {
            let data = Database::new(Kind::Sqlite).await;
            if run(
                games,
                "import by the other program",
                Command::new(program),
                &old,
                &data,
            ) {
                let again = data.folder().join("again.json");
                run(
                    games,
                    "export by the other program",
                    Command::new(program),
                    &again,
                    &data,
                );
            }
        }
        let [old, new] = [old, new].map(|file| file.metadata().unwrap().len() as f64 / 1e6);
        println!(
            "| {games} | The file: {new:.1} MB, {:.1}% of format 2's {old:.1} MB | | |",
            100.0 * new / old
        );
        assert!(
            new * 4.0 <= old,
            "a save must be a quarter of format 2's size"
        );
    }
}
