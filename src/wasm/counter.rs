use super::{clock, position, refusal};
use crate::count::{Job, Method, Tally};
use wasm_bindgen::prelude::*;

/// A count. The main thread and each worker make the same one, and share out its units.
#[wasm_bindgen]
pub struct Counter {
    job: Job,
    tally: Tally,
}

#[wasm_bindgen]
impl Counter {
    /// `method` is "fast", "plain", or "squares" for a count for each square.
    #[wasm_bindgen(constructor)]
    pub fn new(n: u32, pins: &[u8], method: &str) -> Result<Counter, JsValue> {
        let pins = position(n, pins)?;
        let job = match method {
            "squares" => Job::by_squares(&pins),
            "plain" => Job::new(&pins, Method::Plain),
            _ => Job::new(&pins, Method::Fast),
        };
        Ok(Self { job: job.map_err(refusal)?, tally: Tally::default() })
    }

    #[wasm_bindgen(getter)]
    pub fn units(&self) -> u32 {
        self.job.units()
    }

    #[wasm_bindgen(getter)]
    pub fn quick(&self) -> bool {
        self.job.is_quick()
    }

    #[wasm_bindgen(getter, js_name = mostWorkers)]
    pub fn most_workers(&self) -> u32 {
        self.job.most_workers()
    }

    pub fn assign(&mut self, from: u32, to: u32) {
        self.job.assign(from..to);
    }

    /// Works on the assigned units for about `millis`. Returns how many are left.
    pub fn work(&mut self, millis: f64) -> u32 {
        clock::slice(millis, &mut || self.job.work(&mut self.tally));
        self.job.units_left()
    }

    /// What was found since the last call: the total, the symmetric solutions, then any
    /// counts for squares. All stay far below 2⁵³, so JavaScript adds them exactly.
    pub fn take(&mut self) -> Vec<f64> {
        let Tally { total, symmetric, squares } = std::mem::take(&mut self.tally);
        [total, symmetric].iter().chain(&squares).map(|&sum| sum as f64).collect()
    }

    pub fn unique(&self, total: f64, symmetric: f64) -> Option<f64> {
        self.job.unique(total as u64, symmetric as u64).map(|unique| unique as f64)
    }
}
