//! Squares, boards and attacks.

use crate::list;
use nqueens::{Position, Size, internals};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Serialize, Tsify)]
pub struct Square {
    pub row: u8,
    pub col: u8,
}

impl From<nqueens::Square> for Square {
    fn from(nqueens::Square { row, col }: nqueens::Square) -> Self {
        Self { row, col }
    }
}

impl From<&nqueens::Square> for Square {
    fn from(square: &nqueens::Square) -> Self {
        Self::from(*square)
    }
}

impl From<Square> for nqueens::Square {
    fn from(Square { row, col }: Square) -> Self {
        Self { row, col }
    }
}

/// A board before any search: its size, its pinned queens and its blocked squares.
#[derive(Serialize, Tsify)]
pub struct Board {
    n: u32,
    pins: Vec<Square>,
    blocked: Vec<Square>,
}

impl From<&Position> for Board {
    fn from(position: &Position) -> Self {
        Self {
            n: position.size().get().into(),
            pins: list(position.queens()),
            blocked: list(position.blocked()),
        }
    }
}

/// A queen's attack on a square.
#[derive(Serialize, Tsify)]
pub struct Threat {
    square: Square,
    by: Square,
    #[tsify(type = r#""row" | "column" | "diagonal""#)]
    along: &'static str,
}

impl From<internals::Threat> for Threat {
    fn from(threat: internals::Threat) -> Self {
        Self { square: threat.square.into(), by: threat.by.into(), along: threat.along.name() }
    }
}

/// The columns' letters in chess.
pub fn files(size: Size) -> Vec<String> {
    (0..size.get()).map(internals::file_name).collect()
}
