//! The house's second module, with the routes that a first table can do without.

use jackpeak_browser::{Asked, Searcher, Store};
use js_sys::Array;
use wasm_bindgen::prelude::wasm_bindgen;

fn main() {
    jackpeak_browser::report_panics();
}

/// See [`jackpeak_browser::answer`].
#[wasm_bindgen]
pub async fn answer(store: Store, searcher: Searcher, asked: Asked) -> Option<Array> {
    jackpeak_browser::answer(store, searcher, asked, jackpeak_browser::extras).await
}
