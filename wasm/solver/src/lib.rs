//! The wasm module that searches. `www/engine` calls it, and checks the type and the
//! range of every argument first.

mod events;
mod local;
mod memory;
mod panels;
mod search;
mod setup;

use nqueens::{Position, Size, internals};
use shapes::{Board, JsBoard, Thrown, to_js};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// A board whose pins are the squares that some chess names stand for.
#[wasm_bindgen(js_name = readChess)]
pub fn read_chess(n: u32, text: &str) -> Result<Ts<Board>, Thrown> {
    to_js(Board::from(&Position::from_chess(Size::new(n)?, text)?))
}

/// The chess names of a board's pins, in row order.
#[wasm_bindgen(js_name = writeChess)]
pub fn write_chess(board: &JsBoard) -> Result<String, Thrown> {
    Ok(board.position()?.to_chess())
}

/// Throws if two of a board's pins attack each other.
#[wasm_bindgen(js_name = requireNoConflicts)]
pub fn require_no_conflicts(board: &JsBoard) -> Result<(), Thrown> {
    Ok(board.position()?.require_no_conflicts()?)
}

/// What a solution shares with its turned and mirrored images. Undefined unless the board's pins
/// are a solution.
#[wasm_bindgen(js_name = familyOf)]
pub fn family_of(board: &JsBoard) -> Result<Option<Vec<u8>>, Thrown> {
    Ok(internals::family(&board.position()?))
}
