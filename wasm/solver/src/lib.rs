//! The wasm module that searches and counts. `www/engine` calls it, and checks the type and the
//! range of every argument first.

mod clock;
mod counter;
mod events;
mod local;
mod memory;
mod panels;
mod play;
mod search;
mod setup;

use nqueens::{Position, Size};
use shapes::{Board, Thrown, from_js, to_js};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// A board whose pins are the squares that some chess names stand for.
#[wasm_bindgen(js_name = readChess)]
pub fn read_chess(n: u32, text: &str) -> Result<Ts<Board>, Thrown> {
    to_js(Board::from(&Position::from_chess(Size::new(n)?, text)?))
}

/// The chess names of a board's pins, in row order.
#[wasm_bindgen(js_name = writeChess)]
pub fn write_chess(board: Ts<Board>) -> Result<String, Thrown> {
    Ok(from_js(board)?.position()?.to_chess())
}

/// Throws if two of a board's pins attack each other.
#[wasm_bindgen(js_name = requireNoConflicts)]
pub fn require_no_conflicts(board: Ts<Board>) -> Result<(), Thrown> {
    Ok(from_js(board)?.position()?.require_no_conflicts()?)
}
