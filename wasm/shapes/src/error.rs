//! Errors reach JavaScript as a kind with fields. `www/engine/errors.js` turns them into messages
//! in the reader's language.

use crate::board::{Threat, files};
use crate::{Refusal, to_js};
use nqueens::{Error, NotationError, internals};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum SolverError {
    OffBoard {
        square: String,
        n: u8,
    },
    NotASquare {
        word: String,
    },
    Conflict {
        n: u8,
        files: Vec<String>,
        threat: Threat,
    },
    PinOnBlocked {
        square: String,
    },
    NeedsLookahead,
    StartOnBlocked {
        square: String,
    },
    // The `count` of queens is 0, or 2 for several.
    StartLine {
        #[tsify(type = r#""row" | "column""#)]
        word: &'static str,
        line: u8,
        count: u8,
    },
    TooLarge {
        open: u8,
        limit: u8,
    },
    Memory,
    // This carries a message in English.
    Other {
        message: String,
    },
}

/// It is apart from [`SolverError`], so that the solver's module holds none of it.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum ReaderError {
    NeedsSize { refusal: Refusal },
    Unreadable { refusal: Refusal },
}

/// What a binding throws.
pub struct Thrown(JsValue);

impl Thrown {
    pub fn out_of_memory() -> Self {
        Self::of(SolverError::Memory)
    }

    fn of(error: impl Serialize + Tsify) -> Self {
        match to_js(error) {
            Ok(copy) => Self(copy.into()),
            Err(thrown) => thrown,
        }
    }
}

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self::of(match error {
            Error::OffBoard { square, size } => SolverError::OffBoard { square, n: size.get() },
            Error::NotASquare(word) => SolverError::NotASquare { word },
            Error::Conflict { first, second, size } => SolverError::Conflict {
                n: size.get(),
                files: files(size),
                threat: internals::Threat::new(second, first).expect("they conflict").into(),
            },
            Error::PinOnBlocked { square, size } => {
                SolverError::PinOnBlocked { square: square.chess(size) }
            }
            Error::NeedsLookahead => SolverError::NeedsLookahead,
            Error::StartOnBlocked { square, size } => {
                SolverError::StartOnBlocked { square: square.chess(size) }
            }
            Error::StartLine { order, line, crowded } => SolverError::StartLine {
                word: order.word(),
                line,
                count: if crowded { 2 } else { 0 },
            },
            Error::TooLargeToCount { open_lines, limit } => {
                SolverError::TooLarge { open: open_lines, limit }
            }
            other => SolverError::Other { message: other.to_string() },
        })
    }
}

impl From<NotationError> for Thrown {
    fn from(error: NotationError) -> Self {
        Self::of(if error.needs_size() {
            ReaderError::NeedsSize { refusal: error.into() }
        } else {
            ReaderError::Unreadable { refusal: error.into() }
        })
    }
}

impl From<serde_wasm_bindgen::Error> for Thrown {
    fn from(error: serde_wasm_bindgen::Error) -> Self {
        Self(error.into())
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}
