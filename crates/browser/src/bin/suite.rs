//! The app's suite, for a test to run on the browser's storage. It is no part of the site.

use jackpeak_browser::Store;
use jackpeak_rules::Rules;
use wasm_bindgen::prelude::wasm_bindgen;

fn main() {
    jackpeak_browser::report_panics();
    let networks: [(Rules, &[u8]); 4] = [
        (
            Rules::Vegas,
            include_bytes!("../../../coach/weights/vegas.bin"),
        ),
        (
            Rules::TriPeaks,
            include_bytes!("../../../coach/weights/tripeaks.bin"),
        ),
        (
            Rules::Klondike1,
            include_bytes!("../../../coach/weights/klondike1.bin"),
        ),
        (
            Rules::Klondike3,
            include_bytes!("../../../coach/weights/klondike3.bin"),
        ),
    ];
    for (rules, weights) in networks {
        jackpeak_coach::supply_network_with_rules(rules, weights);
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
