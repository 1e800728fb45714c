//! Makes the files in `weights/`, from shuffles that are no numbered deals:
//!
//! ```text
//! cargo run --release -p jackpeak-coach --example train -- GAME FILE [GAMES]
//! ```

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
mod self_play;

use std::error::Error;

use games::{
    klondike::board::{DrawOne, DrawThree},
    tripeaks::board::TriPeaks,
    vegas::board::Vegas,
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
