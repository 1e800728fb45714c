//! The table of dailies, in a file for each year: `dailies/2027.tsv`. A row has a date, and then
//! for each of [`Game::ALL`] its deal number, grade and two goals. `examples/daily_table.rs` writes it.

use std::ops::RangeInclusive;

use jackpeak_coach::daily::{Daily, FIRST_GRADED_DAY};
use jackpeak_house::Day;
use jackpeak_rules::Game;

/// The days that it has, up to the end of 2035.
pub const DAYS: RangeInclusive<i32> = FIRST_GRADED_DAY..=24_105;

macro_rules! years {
    ($($year:literal)*) => {
        /// A year's file as the program holds it. The site fetches those files instead.
        pub fn built_in(year: i16) -> Option<&'static str> {
            match year {
                $($year => Some(include_str!(concat!("../../dailies/", $year, ".tsv"))),)*
                _ => None,
            }
        }
    };
}
years!(2027 2028 2029 2030 2031 2032 2033 2034 2035);

/// A day's row, with its line end.
pub fn row(day: Day, dailies: [Daily; Game::ALL.len()]) -> String {
    let cells = dailies.map(|it| format!("{} {} {}", it.number, it.grade, it.goals));
    format!("{day}\t{}\n", cells.join("\t"))
}

/// A daily from its year's file.
pub fn find(file: &str, game: Game, day: Day) -> Option<Daily> {
    let date = day.to_string();
    let row = file.lines().find(|row| row.starts_with(&date))?;
    let column = Game::ALL.iter().position(|&it| it == game)?;
    let mut words = row.split('\t').nth(1 + column)?.splitn(3, ' ');
    Some(Daily {
        number: words.next()?.parse().ok()?,
        grade: words.next()?.parse().ok()?,
        goals: words.next()?.parse().ok()?,
    })
}
