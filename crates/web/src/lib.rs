//! What the page's two WebAssembly modules share: the judge's host, and its report. The modules are in
//! `bin`. On any other target this crate is empty.
#![cfg(target_arch = "wasm32")]
#![allow(missing_docs, reason = "the crate is not published, and only those modules use it")]

pub mod by_hand;
pub mod check;
mod doubts;
pub mod drawing;
pub mod host;
mod remark;
pub mod report;
pub mod steps;
pub mod text;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Milliseconds since the worker began.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}
