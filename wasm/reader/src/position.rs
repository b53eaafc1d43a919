//! One position, in any of the notations.

use nqueens::internals::{self, blocked};
use nqueens::{Size, format_position, parse_position};
use serde::Serialize;
use shapes::{Board, JsBoard, Square, Thrown, list, to_js};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A position, with how it was read.
#[derive(Serialize, Tsify)]
pub struct Reading {
    n: u8,
    queens: Vec<Square>,
    /// The queens with rows and columns swapped.
    transposed: Vec<Square>,
    #[tsify(type = r#""matrix" | "grid" | "chess" | "fen" | "permutation" | "pairs""#)]
    format: &'static str,
    how: ReadAs,
}

/// Each kind is a key of `lang/en/notation.json`. `n` is the size of a board.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ReadAs {
    EmptyBoard,
    ChessSquares,
    Fen { n: u8 },
    Drawing { format: &'static str, n: u8, marks: Vec<String> },
    LabelledDrawing { format: &'static str, n: u8, marks: Vec<String> },
    Permutation { origin: u8 },
    RowAndColumn,
    ColumnAndRow,
}

impl From<internals::ReadAs> for ReadAs {
    fn from(read_as: internals::ReadAs) -> Self {
        use internals::ReadAs::*;
        match read_as {
            EmptyBoard => Self::EmptyBoard,
            ChessSquares => Self::ChessSquares,
            Fen(size) => Self::Fen { n: size.get() },
            Drawing { format, size, queen_marks: marks, had_labels: false } => {
                Self::Drawing { format: format.name(), n: size.get(), marks }
            }
            Drawing { format, size, queen_marks: marks, had_labels: true } => {
                Self::LabelledDrawing { format: format.name(), n: size.get(), marks }
            }
            Permutation { origin } => Self::Permutation { origin },
            Pairs { is_column_first: false } => Self::RowAndColumn,
            Pairs { is_column_first: true } => Self::ColumnAndRow,
        }
    }
}

#[wasm_bindgen(js_name = readPosition)]
pub fn read_position(
    text: &str,
    n: Option<u32>,
    format: Option<String>,
) -> Result<Ts<Reading>, Thrown> {
    let size = n.map(Size::new).transpose()?;
    let format = format.map(|name| name.parse()).transpose()?;
    let reading = parse_position(text, size, format)?;
    to_js(Reading {
        n: reading.position.size().get(),
        queens: list(reading.position.queens()),
        transposed: list(reading.position.transposed().queens()),
        format: reading.format.name(),
        how: reading.read_as.into(),
    })
}

#[wasm_bindgen(js_name = writePosition)]
pub fn write_position(board: &JsBoard, format: &str) -> Result<String, Thrown> {
    Ok(format_position(&board.position()?, format.parse()?)?)
}

/// Undefined unless the text is a grid in which `*` can be a blocked square.
#[wasm_bindgen(js_name = readBlockedGrid)]
pub fn read_blocked_grid(text: &str) -> Result<Option<Ts<Board>>, Thrown> {
    blocked::read(text).map(|position| to_js(Board::from(&position))).transpose()
}

#[wasm_bindgen(js_name = writeBlockedGrid)]
pub fn write_blocked_grid(board: &JsBoard) -> Result<String, Thrown> {
    Ok(blocked::write(&board.position()?))
}
