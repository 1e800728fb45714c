//! The static site's house: the same app as the program's, compiled to WebAssembly and run by the
//! workers in `web/src/site`. Each file in `src/bin` is one module.

#![cfg(target_family = "wasm")]

mod machine;
mod routes;
mod rows;
mod storage;

use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

pub use self::{
    machine::Searcher,
    routes::{Asked, Question, Reply, answer, extras, play},
    storage::Store,
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(text: &str);
}

/// Has a panic say why. It is otherwise a bare trap.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data")
}
