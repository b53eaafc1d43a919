//! The squares and boards that JavaScript passes in. `www/engine` has validated them, so they are
//! read through plain getters. serde's reader, with its error messages, would add 10 KB to a module.

use nqueens::{Error, Position, Size, Square};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Square")]
    pub type JsSquare;
    #[wasm_bindgen(method, getter)]
    fn row(this: &JsSquare) -> u8;
    #[wasm_bindgen(method, getter)]
    fn col(this: &JsSquare) -> u8;

    #[wasm_bindgen(typescript_type = "Board")]
    pub type JsBoard;
    #[wasm_bindgen(method, getter)]
    fn n(this: &JsBoard) -> u32;
    #[wasm_bindgen(method, getter)]
    fn pins(this: &JsBoard) -> Vec<JsSquare>;
    #[wasm_bindgen(method, getter)]
    fn blocked(this: &JsBoard) -> Vec<JsSquare>;
}

impl JsSquare {
    pub fn square(&self) -> Square {
        Square { row: self.row(), col: self.col() }
    }
}

pub fn squares(list: &[JsSquare]) -> Vec<Square> {
    list.iter().map(JsSquare::square).collect()
}

impl JsBoard {
    pub fn position(&self) -> Result<Position, Error> {
        let pinned = Position::new(Size::new(self.n())?, squares(&self.pins()))?;
        pinned.with_blocked(squares(&self.blocked()))
    }
}
