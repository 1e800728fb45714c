//! How many tries a careful player needs for each star, on the first so many graded days:
//!
//! ```sh
//! cargo run --release -p jackpeak-coach --example stars -- 364
//! ```
//!
//! The first three tries are the coach's, which sees no hidden card and cares ever more for moves
//! and points. By the fourth the player knows the cards, and plays the solver's first win, which
//! looks for neither star.

use std::{env, error::Error};

use jackpeak_coach::{
    Player,
    daily::{FIRST_GRADED_DAY, choose},
};
use jackpeak_rules::{Deal, Game, Goal, Move, Position};
use jackpeak_solver::{Budget, Solver};

fn tries(start: &Position) -> Vec<Vec<Move>> {
    let coached = [1.0, 4.0, 16.0].map(|it| Player::Coach.play_at_prices(&mut start.clone(), it));
    let knowing = Solver::new(Budget::DEFAULT).solve(start, Goal::Win, &|| false);
    coached.into_iter().chain([knowing.moves]).collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    let days: i32 = env::args().nth(1).ok_or("how many days?")?.parse()?;
    println!("% of days with each star after 1, 2, 3 and 4 tries");
    for game in Game::ALL {
        let mut earned = [[0; 4]; 3];
        for day in FIRST_GRADED_DAY..FIRST_GRADED_DAY + days {
            let daily = choose(game, day, &|| false).ok_or("there is no daily")?;
            let start = Position::new(game, &Deal::numbered(daily.number));
            let lines = tries(&start);
            for (goal, by_try) in daily.goals.all().into_iter().zip(&mut earned) {
                let first = lines.iter().position(|line| goal.is_met(&start, line));
                (by_try.iter_mut().skip(first.unwrap_or(lines.len()))).for_each(|it| *it += 1);
            }
        }
        let shares = earned.map(|by_try| by_try.map(|it| (100 * it + days / 2) / days));
        println!("{game:10} {shares:?}");
    }
    Ok(())
}
