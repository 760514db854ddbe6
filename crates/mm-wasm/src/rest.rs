//! The way to the part of the module that comes later. `builder/split.rs` explains it.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./rest.js")]
extern "C" {
    #[wasm_bindgen(js_name = loadTheRestNow)]
    fn load_the_rest_now();
}

/// Each stub calls this while the rest is missing.
#[wasm_bindgen]
pub fn load_the_rest() {
    load_the_rest_now();
}
