//! Time slices.

use wasm_bindgen::prelude::*;
use web_sys::Performance;

#[wasm_bindgen]
extern "C" {
    /// The global of that name: pages, workers and Node all have it.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;
}

/// A host page may have stopped the clock, as test tools do. A slice ends regardless.
const MAX_ROUNDS: u32 = 4096;

/// Repeats a short piece of `work` until it returns true, or for `millis`. Returns
/// whether the work is done.
pub fn slice(millis: f64, work: &mut dyn FnMut() -> bool) -> bool {
    let now = || PERFORMANCE.with(Performance::now);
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
