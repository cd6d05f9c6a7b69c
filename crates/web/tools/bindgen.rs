//! Writes the JavaScript glue for the module: `bindgen MODULE FOLDER`. Unlike an installed
//! `wasm-bindgen`, it always has the version that the module was built with.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, module, folder] = &std::env::args().collect::<Vec<String>>()[..] else {
        bail!("usage: bindgen MODULE FOLDER");
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).web(true)?.typescript(true).omit_default_module_path(true);
    bindgen.remove_name_section(true).generate(folder)
}
