//! Makes the files in `weights/`, from shuffles that are no numbered deals:
//!
//! ```text
//! cargo run --release -p jackpeak-coach --example train -- GAME FILE [GAMES [EARLIER_FILE]]
//! ```
//!
//! With an earlier file, it goes on from those weights, in smaller steps.

#[allow(dead_code, reason = "training needs only part of the engine")]
#[path = "../../src/engine/mod.rs"]
mod engine;
#[allow(
    dead_code,
    unused_imports,
    reason = "training needs only part of each board"
)]
#[path = "../../src/games"]
mod games {
    pub(crate) mod klondike {
        pub(crate) mod board;
    }
    pub(crate) mod piles {
        pub(crate) mod tableau;
    }
    pub(crate) mod tripeaks {
        pub(crate) mod board;
    }
    pub(crate) mod vegas {
        pub(crate) mod board;
    }
}
mod learner;
mod pupil;
mod self_play;

use std::error::Error;

use games::{
    klondike::board::{DrawOne, DrawThree},
    tripeaks::board::TriPeaks,
    vegas::board::Vegas,
};
use learner::ErrorWeights;
use self_play::{Recipe, train};

fn main() -> Result<(), Box<dyn Error>> {
    const USAGE: &str =
        "usage: train vegas|tripeaks|klondike1|klondike3 FILE [GAMES [EARLIER_FILE]]";
    let mut args = std::env::args().skip(1);
    let (what, file) = args.next().zip(args.next()).ok_or(USAGE)?;
    let games = args.next().map(|games| games.parse()).transpose()?;
    let earlier = args.next().map(std::fs::read).transpose()?;
    let recipe = |usual_games, first_rate: f32, foresight, cards, bonus| Recipe {
        games: games.unwrap_or(usual_games),
        first_rate: first_rate / if earlier.is_some() { 4.0 } else { 1.0 },
        foresight,
        weights: ErrorWeights { cards, bonus },
    };
    let earlier = earlier.as_deref();
    let weights = match what.as_str() {
        "vegas" => train::<Vegas>(recipe(1_500_000, 0.003, 0.6, 3.0, 0.0), earlier),
        "tripeaks" => train::<TriPeaks>(recipe(4_000_000, 0.001, 0.2, 1.0, 0.2), earlier),
        "klondike1" => train::<DrawOne>(recipe(600_000, 0.002, 0.6, 0.05, 0.3), earlier),
        "klondike3" => train::<DrawThree>(recipe(1_000_000, 0.002, 0.6, 0.05, 0.3), earlier),
        _ => return Err(USAGE.into()),
    };
    Ok(std::fs::write(file, weights)?)
}
