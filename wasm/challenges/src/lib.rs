//! The wasm module that makes challenges, for the page's Play view.

use nqueens::internals::{self, Grade};
use shapes::{Board, Thrown, to_js};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The `grade` counts from 0, the easiest.
#[wasm_bindgen(js_name = makeChallenge)]
pub fn make_challenge(grade: usize, seed: f64) -> Result<Ts<Board>, Thrown> {
    to_js(Board::from(&internals::challenge(Grade::ALL[grade], seed as u64)))
}

/// The seed for "Next challenge". It skips the seeds that repeat an earlier board.
#[wasm_bindgen(js_name = nextChallengeSeed)]
pub fn next_challenge_seed(grade: usize, seed: f64) -> f64 {
    internals::next_challenge_seed(Grade::ALL[grade], seed as u64) as f64
}
