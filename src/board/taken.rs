use super::{Mask, Square};

/// The columns and diagonals that some queens hold. Diagonals are numbered across the
/// whole board, so any row can be asked about, in any order.
#[derive(Clone, Copy, Default)]
pub struct Taken {
    cols: u32,
    /// Bit `row + col`.
    sums: u64,
    /// Bit `col - row + 31`.
    differences: u64,
}

impl Taken {
    /// The lines of queens that don't attack each other.
    pub fn by(queens: &[Square]) -> Self {
        queens.iter().copied().fold(Self::default(), Self::toggled)
    }

    /// With a queen added on a safe square, or taken away from hers.
    pub fn toggled(self, Square { row, col }: Square) -> Self {
        Self {
            cols: self.cols ^ 1 << col,
            sums: self.sums ^ 1 << (row + col),
            differences: self.differences ^ 1 << (col + 31 - row),
        }
    }

    /// The attacked squares of a row without a queen. Bits past the board's edge may be set.
    pub fn attacked_in(self, row: u8) -> Mask {
        Mask(self.cols | (self.sums >> row) as u32 | (self.differences >> (31 - row)) as u32)
    }
}
