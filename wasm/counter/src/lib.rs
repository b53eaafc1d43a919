//! The wasm module that counts and estimates. The main thread and each worker make the same
//! `Counter`, and share out its units.

use nqueens::Method;
use nqueens::internals::{Job, Question, Tally};
use serde::Serialize;
use shapes::{JsBoard, Thrown, clock, to_js};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const QUESTION: &str = r#"
/** A total by one of the two methods, a count for each square, or an estimate. */
export type Question =
  | { kind: "fast" | "plain" | "squares" }
  | { kind: "estimate"; samples: number; seed: number };
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Question")]
    pub type JsQuestion;
    #[wasm_bindgen(method, getter)]
    fn kind(this: &JsQuestion) -> String;
    #[wasm_bindgen(method, getter)]
    fn samples(this: &JsQuestion) -> f64;
    #[wasm_bindgen(method, getter)]
    fn seed(this: &JsQuestion) -> f64;
}

impl JsQuestion {
    fn question(&self) -> Question {
        match self.kind().as_str() {
            "fast" => Question::Total(Method::Fast),
            "plain" => Question::Total(Method::Plain),
            "squares" => Question::BySquares,
            _ => Question::Estimate { samples: self.samples() as u64, seed: self.seed() as u64 },
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Count {
    total: u64,
    unique: Option<u64>,
}

#[derive(Serialize, Tsify)]
pub struct CountBySquares {
    total: u64,
    /// For each square in row order, the solutions with a new queen there.
    squares: Vec<u64>,
}

#[derive(Serialize, Tsify)]
pub struct Estimate {
    total: f64,
    low: f64,
    high: f64,
}

#[wasm_bindgen]
pub struct Counter {
    job: Job,
    tally: Tally,
}

#[wasm_bindgen]
impl Counter {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &JsBoard, question: &JsQuestion) -> Result<Self, Thrown> {
        let job = Job::new(&board.position()?, question.question())?;
        Ok(Self { job, tally: Tally::default() })
    }

    #[wasm_bindgen(getter)]
    pub fn units(&self) -> u32 {
        self.job.units()
    }

    #[wasm_bindgen(getter, js_name = isQuick)]
    pub fn is_quick(&self) -> bool {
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
        clock::slice(millis, || self.job.work(&mut self.tally));
        self.job.units_left()
    }

    /// The tally since the last call, as a list of numbers. JavaScript adds such lists up, place
    /// by place, and the three methods below read the sums. All stay below 2⁵³, so they are exact.
    #[wasm_bindgen(js_name = takeTally)]
    pub fn take_tally(&mut self) -> Vec<f64> {
        let Tally { total, symmetric, details } = std::mem::take(&mut self.tally);
        [total, symmetric].iter().chain(&details).map(|&sum| sum as f64).collect()
    }

    pub fn count(&self, sums: &[f64]) -> Result<Ts<Count>, Thrown> {
        let count = self.job.count(&tally_of(sums));
        to_js(Count { total: count.total, unique: count.unique })
    }

    #[wasm_bindgen(js_name = countBySquares)]
    pub fn count_by_squares(&self, sums: &[f64]) -> Result<Ts<CountBySquares>, Thrown> {
        let tally = tally_of(sums);
        to_js(CountBySquares { total: tally.total, squares: self.job.by_squares(&tally) })
    }

    pub fn estimate(&self, sums: &[f64]) -> Result<Ts<Estimate>, Thrown> {
        let nqueens::Estimate { total, low, high, .. } = self.job.estimate(&tally_of(sums));
        to_js(Estimate { total, low, high })
    }
}

fn tally_of(sums: &[f64]) -> Tally {
    let mut sums = sums.iter().map(|&sum| sum as u64);
    let total = sums.next().unwrap_or(0);
    let symmetric = sums.next().unwrap_or(0);
    Tally { total, symmetric, details: sums.collect() }
}
