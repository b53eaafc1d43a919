//! Time slices.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Pages, workers and Node all have it.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Ends a slice even if the page has frozen the clock, as test tools do.
const MAX_ROUNDS: u32 = 4096;

/// Repeats a short piece of `work` until it returns true, or for `millis`. Returns
/// whether the work is done.
pub fn slice(millis: f64, mut work: impl FnMut() -> bool) -> bool {
    let deadline = now() + millis;
    for _ in 0..MAX_ROUNDS {
        if work() {
            return true;
        }
        if now() >= deadline {
            break;
        }
    }
    false
}
