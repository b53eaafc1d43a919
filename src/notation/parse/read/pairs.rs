//! The row and column of each queen.

use crate::board::{Position, Size, Square};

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
