//! The bindings for `www/engine`, which checks every argument's type and range first.
//! A list of squares crosses as bytes: row, column, row, column and so on.

mod clock;
mod counter;
#[cfg(feature = "events")]
mod events;
mod json;
mod local;
mod memory;
#[cfg(feature = "notation")]
mod notation;
#[cfg(feature = "output")]
mod output;
#[cfg(feature = "play")]
mod play;
mod search;
mod shapes;

use crate::board::{Error, Position, Size, Square};
use wasm_bindgen::prelude::*;

#[cfg(feature = "small-allocator")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(feature = "panic-messages")]
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

fn refusal(error: Error) -> JsValue {
    json::to_js(&error)
}

fn squares(bytes: &[u8]) -> impl Iterator<Item = Square> + '_ {
    bytes.chunks_exact(2).map(|pair| Square::new(pair[0], pair[1]))
}

fn size(n: u32) -> Result<Size, JsValue> {
    Size::new(n).map_err(refusal)
}

fn position(n: u32, queens: &[u8]) -> Result<Position, JsValue> {
    Position::new(size(n)?, squares(queens)).map_err(refusal)
}

fn board(n: u32, pins: &[u8], blocked: &[u8]) -> Result<Position, JsValue> {
    position(n, pins)?.with_blocked(squares(blocked)).map_err(refusal)
}

/// The squares that chess names stand for.
#[wasm_bindgen(js_name = readChess, unchecked_return_type = "{row: number, col: number}[]")]
pub fn read_chess(n: u32, text: &str) -> Result<JsValue, JsValue> {
    let pins = Position::from_chess(size(n)?, text).map_err(refusal)?;
    Ok(json::to_js(&pins.queens()))
}

/// The chess names of some squares, in row order.
#[wasm_bindgen(js_name = writeChess)]
pub fn write_chess(n: u32, queens: &[u8]) -> Result<String, JsValue> {
    Ok(position(n, queens)?.to_chess())
}
