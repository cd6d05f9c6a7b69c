//! What the page asks of the other crates, as WebAssembly. On any other target it is empty.
#![cfg(target_arch = "wasm32")]

mod catalogue;
mod check;
mod host;
mod melt;
mod puzzle;
mod report;
mod text;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Milliseconds since the worker began.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}
