//! The boards in a program's output.

use nqueens::{BoardVerdict, Size, check_output};
use serde::Serialize;
use shapes::{Square, Thrown, list, to_js};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The public type of that name, in `types/index.d.ts`, explains the fields.
#[derive(Serialize, Tsify)]
pub struct OutputReport {
    n: u8,
    boards: Vec<PrintedBoard>,
    expected: Option<u64>,
    missing: Vec<Vec<Square>>,
}

#[derive(Serialize, Tsify)]
struct PrintedBoard {
    queens: Vec<Square>,
    line: usize,
    #[tsify(type = r#""solution" | "attack" | "incomplete" | "repeat""#)]
    verdict: &'static str,
}

impl From<nqueens::PrintedBoard> for PrintedBoard {
    fn from(board: nqueens::PrintedBoard) -> Self {
        Self {
            queens: list(board.position.queens()),
            line: board.line,
            verdict: match board.verdict {
                BoardVerdict::Solution => "solution",
                BoardVerdict::Attack => "attack",
                BoardVerdict::Incomplete => "incomplete",
                BoardVerdict::Repeat => "repeat",
                other => unreachable!("{other:?} has no name in JavaScript"),
            },
        }
    }
}

#[wasm_bindgen(js_name = readOutput)]
pub fn read_output(text: &str, n: Option<u32>) -> Result<Ts<OutputReport>, Thrown> {
    let report = check_output(text, n.map(Size::new).transpose()?)?;
    to_js(OutputReport {
        n: report.size.get(),
        boards: list(report.boards),
        expected: report.expected,
        missing: report.missing.into_iter().map(list).collect(),
    })
}
