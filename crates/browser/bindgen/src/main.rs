//! `jackpeak-bindgen FOLDER MODULE…`: what the `wasm-bindgen` command does, in a fraction of its
//! time to build.

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut arguments = std::env::args_os().skip(1);
    let folder = arguments
        .next()
        .context("expected a folder, then modules")?;
    for module in arguments {
        Bindgen::new()
            .input_path(module)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(&folder)?;
    }
    Ok(())
}
