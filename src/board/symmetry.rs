//! The eight symmetries of a board: its rotations and reflections.

use super::{Size, Square};

/// Where a square is after one of the symmetries, which are numbered from 0 to 7.
fn image(size: Size, square: Square, symmetry: u8) -> Square {
    let Square { row, col } = if symmetry & 1 == 0 { square } else { square.transposed() };
    let flipped = |line, bit| if symmetry & bit == 0 { line } else { size.get() - 1 - line };
    Square::new(flipped(row, 2), flipped(col, 4))
}

/// Where a square is after each of them.
pub fn images(size: Size, square: Square) -> impl Iterator<Item = Square> {
    (0..8).map(move |symmetry| image(size, square, symmetry))
}

/// A key that two solutions share exactly when one is a rotation or reflection of
/// the other: the smallest of the eight images, each written as the column of each row.
pub fn canonical(size: Size, solution: &[Square]) -> [u8; Size::MAX as usize] {
    let turned = |symmetry: u8| {
        let mut columns = [0; Size::MAX as usize];
        for &queen in solution {
            let Square { row, col } = image(size, queen, symmetry);
            columns[usize::from(row)] = col;
        }
        columns
    };
    (0..8).map(turned).min().expect("there are eight images")
}
