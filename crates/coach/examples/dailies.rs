//! Finds the deal of every listed day, and checks that none has changed. It adds the candidates that
//! have become hard to `src/daily/hard.txt`, and writes `src/daily/sample.txt`. Run it after any
//! change to how the solver searches:
//!
//! ```sh
//! cargo run --release -p jackpeak-coach --example dailies
//! ```

#[path = "../src/daily/rule.rs"]
mod rule;
#[path = "../src/daily/sample.rs"]
mod sample;

use std::{
    error::Error,
    fs,
    path::Path,
    time::{Duration, Instant},
};

use jackpeak_rules::{DealNumber, Game};
use jackpeak_solver::{Budget, Verdict};
use rule::{BUDGET, HARD, LISTED_DAYS, Unsettled};

/// A hash of each game's deal numbers on all the listed days. Players have played these deals, so
/// the hashes never change.
const CHECKSUMS: [(Game, u64); 4] = [
    (Game::Vegas, 0x0166_8ead_f0b7_0115),
    (Game::TriPeaks, 0x5057_c890_9bb3_d178),
    (Game::KLONDIKE1, 0x8620_631d_4c02_6e19),
    (Game::KLONDIKE3, 0xd63d_6b61_9e5c_212c),
];

/// For a hard candidate.
const AMPLE: Budget = Budget::DEFAULT.with_memory_bytes(2_000_000_000);

struct Day {
    number: DealNumber,
    work: u64,
    time: Duration,
}

/// A day's deal, once its hard candidates are in the list.
fn settle(game: Game, day: i32, hard: &mut String) -> Result<Day, String> {
    loop {
        let (began, mut work) = (Instant::now(), 0);
        let found = rule::first_winnable(game, day, hard, |number| {
            let solution = rule::solve(game, number, BUDGET, &|| false);
            work += solution.work;
            solution
        });
        let time = began.elapsed();
        match found {
            Ok(number) => return Ok(Day { number, work, time }),
            Err(Unsettled(number)) => match rule::solve(game, number, AMPLE, &|| false).verdict {
                Verdict::Unknown => return Err(format!("{game} {number} needs more memory")),
                verdict => *hard += &format!("{game} {number} {verdict}\n"),
            },
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut hard = HARD.to_owned();
    for (game, expected) in CHECKSUMS {
        let days = LISTED_DAYS.map(|day| settle(game, day, &mut hard));
        let days = days.collect::<Result<Vec<_>, _>>()?;
        let sum = sample::checksum(days.iter().map(|day| day.number.get()));
        if sum != expected {
            return Err(
                format!("a day of {game} has other cards: the checksum is {sum:#x}").into(),
            );
        }
        println!(
            "{game}: {} days unchanged; the most for one is {} positions, and {:.0?}",
            days.len(),
            days.iter().map(|day| day.work).max().unwrap_or_default(),
            days.iter().map(|day| day.time).max().unwrap_or_default(),
        );
    }
    let mut lines = Vec::from_iter(hard.lines());
    lines.sort_unstable();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/daily");
    let hard = lines.join("\n") + "\n";
    fs::write(folder.join("hard.txt"), &hard)?;
    fs::write(folder.join("sample.txt"), sample::sample(&hard))?;
    println!("{} candidates are listed", lines.len());
    Ok(())
}
