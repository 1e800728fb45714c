//! The app's suite, for a test to run on the browser's storage. It is no part of the site.

use jackpeak_browser::Store;
use jackpeak_rules::Game;
use wasm_bindgen::prelude::wasm_bindgen;

fn main() {
    jackpeak_browser::report_panics();
    let networks: [(Game, &[u8]); 4] = [
        (
            Game::Vegas,
            include_bytes!("../../../coach/weights/vegas.bin"),
        ),
        (
            Game::TriPeaks,
            include_bytes!("../../../coach/weights/tripeaks.bin"),
        ),
        (
            Game::KLONDIKE1,
            include_bytes!("../../../coach/weights/klondike1.bin"),
        ),
        (
            Game::KLONDIKE3,
            include_bytes!("../../../coach/weights/klondike3.bin"),
        ),
    ];
    for (game, weights) in networks {
        jackpeak_coach::supply_network(game, weights);
    }
}

/// The name of every case, between spaces.
#[wasm_bindgen]
pub fn cases() -> String {
    jackpeak_suite::CASES.join(" ")
}

/// Runs a case on an empty store, and panics if it fails.
#[wasm_bindgen]
pub async fn run(case: String, store: Store) {
    jackpeak_suite::run(&case, store).await;
}
