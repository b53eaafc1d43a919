//! The row and column of each queen.

use crate::board::{Position, Size, Square};
use crate::notation::parse::tokens::runs;

/// A row and a column as they are written, which may be off the board.
pub type Pair = (i64, i64);

/// `origin` is how the top left square is written.
/// The error is the index of the first pair that is off the board.
pub fn read(size: Size, pairs: &[Pair], origin: Pair) -> Result<Position, usize> {
    let mut position = Position::empty(size);
    for (index, (row, col)) in pairs.iter().enumerate() {
        let row = u8::try_from(row - origin.0).map_err(|_| index)?;
        let col = u8::try_from(col - origin.1).map_err(|_| index)?;
        position.add(Square::new(row, col)).map_err(|_| index)?;
    }
    Ok(position)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
}

/// The axis that a word names, if any.
pub fn axis(word: &str) -> Option<Axis> {
    match word.to_ascii_lowercase().as_str() {
        "row" => Some(Axis::Row),
        "col" | "column" => Some(Axis::Column),
        _ => None,
    }
}

/// Whether a title such as `col,row` or `(x, y)` puts the column first.
pub fn names_column_first(title: &str) -> bool {
    let words: Vec<_> = runs(title, char::is_alphabetic).map(|(_, word)| word).collect();
    words.windows(2).any(|two| {
        two == ["x", "y"] || (axis(two[0]), axis(two[1])) == (Some(Axis::Column), Some(Axis::Row))
    })
}
