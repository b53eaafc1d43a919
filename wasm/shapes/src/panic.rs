//! A panic and a failed allocation both end in a trap. A panic leaves its message here, so that
//! JavaScript can tell them apart.

use std::cell::Cell;
use wasm_bindgen::prelude::*;

thread_local! {
    static MESSAGE: Cell<Option<String>> = const { Cell::new(None) };
}

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| MESSAGE.set(Some(panic.to_string()))));
}

/// The message of the panic that has just happened, if one has.
#[wasm_bindgen(js_name = takePanic)]
pub fn take_panic() -> Option<String> {
    MESSAGE.take()
}
