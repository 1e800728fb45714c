//! Makes the files in `weights/`, from shuffles that are no numbered deals:
//!
//! ```text
//! cargo run --release -p jackpeak-coach --example train -- GAME FILE [GAMES]
//! ```

#[allow(dead_code, reason = "training needs only part of the engine")]
#[path = "../../src/engine/mod.rs"]
mod engine;
mod learner;
mod self_play;

use std::error::Error;

use engine::{
    Outlook,
    tripeaks::TriPeaks,
    vegas::{
        Vegas,
        klondike::{DrawOne, DrawThree},
    },
};
use self_play::{Recipe, train};

fn main() -> Result<(), Box<dyn Error>> {
    const USAGE: &str = "usage: train vegas|tripeaks|klondike1|klondike3 FILE [GAMES]";
    let mut args = std::env::args().skip(1);
    let (what, file) = args.next().zip(args.next()).ok_or(USAGE)?;
    let games = args.next().map(|games| games.parse()).transpose()?;
    let weights = match what.as_str() {
        "vegas" => train::<Vegas>(Recipe {
            games: games.unwrap_or(1_500_000),
            first_rate: 0.003,
            foresight: 0.6,
            cards_weight: 3.0,
        }),
        "tripeaks" => train::<TriPeaks>(Recipe {
            games: games.unwrap_or(4_000_000),
            first_rate: 0.001,
            foresight: 0.2,
            cards_weight: 1.0,
        }),
        "klondike1" => train::<DrawOne>(Recipe {
            games: games.unwrap_or(600_000),
            first_rate: 0.002,
            foresight: 0.6,
            cards_weight: 0.05,
        }),
        "klondike3" => train::<DrawThree>(Recipe {
            games: games.unwrap_or(1_000_000),
            first_rate: 0.002,
            foresight: 0.6,
            cards_weight: 0.05,
        }),
        _ => return Err(USAGE.into()),
    };
    Ok(std::fs::write(file, weights)?)
}

/// Prints how the games are going, five times in a run.
struct Progress {
    every: u32,
    played: u32,
    cards: f64,
    wins: f64,
}

impl Progress {
    fn new(games: u32) -> Self {
        Self {
            every: games.div_ceil(5),
            played: 0,
            cards: 0.0,
            wins: 0.0,
        }
    }

    fn add(&mut self, result: Outlook) {
        self.played += 1;
        self.cards += f64::from(result.cards);
        self.wins += f64::from(result.win);
        if self.played.is_multiple_of(self.every) {
            let mean = |sum: &mut f64| std::mem::take(sum) / f64::from(self.every);
            let (cards, wins) = (mean(&mut self.cards), 100.0 * mean(&mut self.wins));
            println!("{} games: {cards:.2} cards, {wins:.1}% won", self.played);
        }
    }
}
