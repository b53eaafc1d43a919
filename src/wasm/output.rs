use super::json::{Json, object, to_js};
use super::notation::unreadable;
use super::size;
use crate::output::{BoardVerdict, PrintedBoard, Report, check_output};
use wasm_bindgen::prelude::*;

/// The public `OutputReport`.
#[wasm_bindgen(js_name = readOutput)]
pub fn read(text: &str, n: Option<u32>) -> Result<JsValue, JsValue> {
    Ok(to_js(&check_output(text, n.map(size).transpose()?).map_err(unreadable)?))
}

impl Json for Report {
    fn write(&self, out: &mut String) {
        object! {
            "n": self.size.get(),
            "boards": self.boards,
            "expected": self.expected,
            "missing": self.missing,
        }
        .write(out);
    }
}

impl Json for PrintedBoard {
    fn write(&self, out: &mut String) {
        object! {
            "queens": self.position.queens(),
            "line": self.line,
            "verdict": match self.verdict {
                BoardVerdict::Solution => "solution",
                BoardVerdict::Attack => "attack",
                BoardVerdict::Incomplete => "incomplete",
                BoardVerdict::Repeat => "repeat",
            },
        }
        .write(out);
    }
}
