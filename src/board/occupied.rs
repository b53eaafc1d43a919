use super::{Mask, Square};

/// The columns and diagonals that hold a queen. Diagonals are numbered across the whole board, so
/// rows can be looked up in any order.
#[derive(Clone, Copy, Default)]
pub struct OccupiedLines {
    cols: u32,
    /// Bit `row + col`.
    sums: u64,
    /// Bit `col - row + 32`.
    differences: u64,
}

impl OccupiedLines {
    /// The lines of queens that don't attack each other.
    pub fn by(queens: &[Square]) -> Self {
        queens.iter().copied().fold(Self::default(), Self::toggled)
    }

    /// Adds a queen on a safe square, or removes the queen that stands there.
    pub fn toggled(self, Square { row, col }: Square) -> Self {
        Self {
            cols: self.cols ^ 1 << col,
            sums: self.sums ^ 1 << (row + col),
            differences: self.differences ^ 1 << (col + 32 - row),
        }
    }

    /// The squares of a row on the taken columns, ╲ diagonals and ╱ diagonals. The row may be
    /// the one just below the board, and bits past the board's edge may be set.
    #[inline]
    pub fn lines_in(self, row: u8) -> [Mask; 3] {
        let diag = self.differences >> (32 - row);
        let anti = self.sums >> row;
        [Mask(self.cols), Mask(diag as u32), Mask(anti as u32)]
    }

    /// The attacked squares of a row without a queen.
    #[inline]
    pub fn attacked_in(self, row: u8) -> Mask {
        let [cols, diag, anti] = self.lines_in(row);
        cols | diag | anti
    }
}
