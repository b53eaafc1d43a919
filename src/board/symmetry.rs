//! The eight ways to turn and flip a board.

use super::{Size, Square};

/// A key that two solutions share exactly when one is a rotation or reflection of
/// the other: the smallest of the eight images, each written as the column of each row.
pub fn canonical(size: Size, solution: &[Square]) -> [u8; Size::MAX as usize] {
    let last = size.get() - 1;
    let image = |symmetry: u8| {
        let mut columns = [0; Size::MAX as usize];
        for &queen in solution {
            let Square { row, col } = if symmetry & 1 == 0 { queen } else { queen.transposed() };
            let row = if symmetry & 2 == 0 { row } else { last - row };
            let col = if symmetry & 4 == 0 { col } else { last - col };
            columns[usize::from(row)] = col;
        }
        columns
    };
    (1..8).map(image).fold(image(0), Ord::min)
}
