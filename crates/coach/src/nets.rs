//! The trained networks. `examples/train` makes their files.

use std::sync::OnceLock;

use jackpeak_rules::Game;

use crate::engine::{net::Net, tripeaks::TriPeaks, vegas::Vegas};

static VEGAS: OnceLock<Net> = OnceLock::new();
static TRIPEAKS: OnceLock<Net> = OnceLock::new();

pub(crate) fn vegas() -> &'static Net {
    loaded(Game::Vegas, built_in)
}

pub(crate) fn tripeaks() -> &'static Net {
    loaded(Game::TriPeaks, built_in)
}

/// Gives the coach the network of a game: the bytes of its file in this crate's `weights` folder.
/// A WebAssembly program must do so before it asks for a hint, a review or a grade in that game.
///
/// # Panics
///
/// If the bytes are not of that file's size.
#[cfg(feature = "supplied-networks")]
pub fn supply_network(game: Game, weights: &[u8]) {
    loaded(game, |_| weights);
}

fn loaded<'a>(game: Game, weights: impl FnOnce(Game) -> &'a [u8]) -> &'static Net {
    match game {
        Game::Vegas => VEGAS.get_or_init(|| Net::from_bytes::<Vegas>(weights(game))),
        Game::TriPeaks => TRIPEAKS.get_or_init(|| Net::from_bytes::<TriPeaks>(weights(game))),
    }
}

#[cfg(not(all(feature = "supplied-networks", target_family = "wasm")))]
fn built_in(game: Game) -> &'static [u8] {
    match game {
        Game::Vegas => include_bytes!("../weights/vegas.bin"),
        Game::TriPeaks => include_bytes!("../weights/tripeaks.bin"),
    }
}

#[cfg(all(feature = "supplied-networks", target_family = "wasm"))]
fn built_in(game: Game) -> &'static [u8] {
    panic!("`supply_network` has not been called for {game:?}")
}
