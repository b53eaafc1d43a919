//! One reader for each format. Each turns the cells, numbers or words of a board into queens.

pub mod chess;
pub mod fen;
pub mod grid;
pub mod list;
pub mod pairs;

use crate::board::Size;
use crate::notation::error::{NotationError, Result};

/// The size of a board with this many rows.
pub fn size_of(rows: usize) -> Result<Size> {
    let size = u32::try_from(rows).ok().and_then(|rows| Size::new(rows).ok());
    size.ok_or(NotationError::RowCount(rows))
}
