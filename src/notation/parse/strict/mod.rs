//! Reads a text that is one position, and fails on anything that it doesn't understand.
//!
//! `document` sets titles and remarks aside, and `items` and `rows` group what is left.
//! `detect` then chooses a format, whose module checks that the text holds nothing else.

mod chess;
mod detect;
mod document;
mod fen;
mod grid;
mod items;
mod list;
mod pairs;
mod prose;
mod rows;

use super::clean::clean;
use crate::board::{Position, Size};
use crate::notation::error::{LineError, NotationError, Result};
use crate::notation::{Format, ReadAs};
use document::Document;

const MAX_BYTES: usize = 64 * 1024;

/// A position, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The board and its queens, which may attack each other.
    pub position: Position,
    /// The format that the text was read in.
    pub format: Format,
    /// One sentence for users, such as "Read as the column of each row, counted from 1."
    pub explanation: String,
    /// The same as data, for this project's translations.
    #[doc(hidden)]
    pub read_as: ReadAs,
}

impl Reading {
    fn new(position: Position, format: Format, read_as: ReadAs) -> Self {
        Self { position, format, explanation: read_as.to_string(), read_as }
    }
}

/// Reads a position in any [`Format`], with or without titles, borders, labels and code
/// around it.
///
/// `size` is needed where the text doesn't give it, and must agree where it does. `format`
/// settles what is ambiguous, such as `1`.
///
/// ```
/// use nqueens::{Format, Size, Square, parse_position};
///
/// let reading = parse_position("Solution 1: [2, 4, 1, 3]", None, None)?;
/// assert_eq!(reading.format, Format::Permutation);
/// assert_eq!(reading.explanation, "Read as the column of each row, counted from 1.");
///
/// let reading = parse_position("Qb4", Some(Size::new(8)?), None)?;
/// assert_eq!(reading.position.queens(), [Square::new(4, 1)]);
///
/// assert!(parse_position("1", None, None).is_err());
/// assert!(parse_position("1", None, Some(Format::Fen))?.position.queens().is_empty());
/// # Ok::<(), nqueens::NotationError>(())
/// ```
///
/// # Errors
///
/// Text that is over 64 KB, malformed, ambiguous or more than one board is refused with a
/// message that names the cause.
pub fn parse_position(
    text: &str,
    size: Option<Size>,
    format: Option<Format>,
) -> std::result::Result<Reading, NotationError> {
    if text.len() > MAX_BYTES {
        return Err(NotationError::PositionTooLong);
    }
    let document = Document::new(&clean(text))?;
    if let (Some(stated), Some(given)) = (document.size, size) {
        require_size(stated, given)?;
    }
    let size = size.or(document.size);
    let reading = detect::read(&document, size, format)?;
    if let Some(size) = size {
        require_size(reading.position.size(), size)?;
    }
    Ok(reading)
}

fn require_size(found: Size, expected: Size) -> Result<()> {
    if found == expected { Ok(()) } else { Err(NotationError::WrongSize { found, expected }) }
}
