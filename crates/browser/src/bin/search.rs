//! The search worker's module: the solver and the coach, without their networks.

use jackpeak_app::run_described;
use js_sys::Date;
use wasm_bindgen::prelude::*;

/// Past this a search answers with what it has settled.
const LONGEST_MS: f64 = 20_000.0;

fn main() {
    jackpeak_browser::report_panics();
}

/// Gives the coach the network of a game.
#[wasm_bindgen]
pub fn supply_network(game: &str, weights: &[u8]) -> Result<(), JsError> {
    jackpeak_coach::supply_network(game.parse()?, weights);
    Ok(())
}

/// Runs a search that the house described, and gives what it found as JSON.
#[wasm_bindgen]
pub fn search(name: &str, job: &str) -> Result<String, JsError> {
    let deadline = Date::now() + LONGEST_MS;
    Ok(run_described(name, job, &|| Date::now() > deadline)?)
}
