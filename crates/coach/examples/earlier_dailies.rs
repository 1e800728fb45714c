//! Finds the deal of every day before the weeks were graded, and checks that none has changed. It adds the candidates that
//! have become hard to `src/daily/hard.txt`, and writes `src/daily/sample.txt`. Run it after any
//! change to how the solver searches:
//!
//! ```sh
//! cargo run --release -p jackpeak-coach --example earlier_dailies
//! ```

#[path = "../src/daily/earlier.rs"]
mod earlier;
#[path = "../src/daily/sample.rs"]
mod sample;

use std::{
    error::Error,
    fs,
    path::Path,
    time::{Duration, Instant},
};

use earlier::{BUDGET, DAYS, HARD, Unsettled};
use jackpeak_coach::daily::pick_goals;
use jackpeak_rules::{Deal, DealNumber, Game, Position};
use jackpeak_solver::{Budget, Verdict};

/// A hash of each game's deal numbers on all those days. Players have played these deals, so
/// the hashes never change.
const CHECKSUMS: [(Game, u64); 4] = [
    (Game::Vegas, 0x681f_16a2_49c8_5456),
    (Game::TriPeaks, 0x635a_573f_da60_1295),
    (Game::KLONDIKE1, 0x73d1_90f1_6bf2_d945),
    (Game::KLONDIKE3, 0xdc7c_f87d_9501_f1d5),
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
        let found = earlier::first_winnable(game, day, hard, |number| {
            let solution = earlier::solve(game, number, BUDGET, &|| false);
            work += solution.work;
            solution
        });
        let time = began.elapsed();
        match found {
            Ok((number, _)) => return Ok(Day { number, work, time }),
            Err(Unsettled(number)) => {
                match earlier::solve(game, number, AMPLE, &|| false).verdict {
                    Verdict::Unknown => return Err(format!("{game} {number} needs more memory")),
                    Verdict::Unwinnable => *hard += &format!("{game} {number} unwinnable\n"),
                    Verdict::Winnable => {
                        let position = Position::new(game, &Deal::numbered(number));
                        let picked = pick_goals(&position, day, AMPLE, &|| false);
                        let (goals, _) = picked.ok_or(format!("{game} {number} has no goals"))?;
                        *hard += &format!("{game} {number} {goals}\n");
                    }
                }
            }
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut hard = HARD.to_owned();
    for (game, expected) in CHECKSUMS {
        let days = DAYS.map(|day| settle(game, day, &mut hard));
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
