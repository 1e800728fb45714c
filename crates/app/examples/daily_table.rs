//! Writes the rows that `dailies/` lacks. A row that is there is never changed: players have
//! played it. To make the table longer, extend `DAYS` and add an empty file for each new year.
//!
//! ```sh
//! cargo run --release -p jackpeak-app --example daily_table
//! ```

use std::{error::Error, fs, io::Write, path::Path};

use jackpeak_app::daily_table::{DAYS, find, row};
use jackpeak_coach::daily::choose;
use jackpeak_house::Day;
use jackpeak_rules::Game;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("dailies");
    for day in DAYS.map(Day) {
        let file = folder.join(format!("{}.tsv", day.year()));
        if find(&fs::read_to_string(&file)?, Game::Vegas, day).is_none() {
            let chosen = |game| choose(game, day.0, &|| false).expect("nothing cancels it");
            let row = row(day, Game::ALL.map(chosen));
            print!("{row}");
            (fs::File::options().append(true).open(file)?).write_all(row.as_bytes())?;
        }
    }
    Ok(())
}
