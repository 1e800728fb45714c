//! The coach of each game, behind [one trait](Coach).

pub(crate) mod coach;
pub(crate) mod grading;
pub(crate) mod klondike;
mod network;
pub(crate) mod piles;
pub(crate) mod reason;
mod tripeaks;
mod vegas;

use jackpeak_rules::{Draw, Game};

use self::{coach::Coach, klondike::KlondikeCoach, tripeaks::TriPeaksCoach, vegas::VegasCoach};

pub(crate) fn coach_of(game: Game) -> &'static dyn Coach {
    match game {
        Game::Vegas => &VegasCoach,
        Game::TriPeaks => &TriPeaksCoach,
        Game::Klondike(Draw::One, _) => &KlondikeCoach::<false>,
        Game::Klondike(Draw::Three, _) => &KlondikeCoach::<true>,
    }
}

/// Gives the coach the network of a game: the bytes of its file in this crate's `weights` folder,
/// such as `klondike3.bin`. A WebAssembly program must do so before it asks for a hint, a review or
/// a grade in that game, with any pass limit.
///
/// # Panics
///
/// If the bytes are not of that file's size.
#[cfg(feature = "supplied-networks")]
pub fn supply_network(game: Game, weights: &[u8]) {
    coach_of(game).network().load(|| weights);
}
