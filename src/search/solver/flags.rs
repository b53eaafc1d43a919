//! Branch and bound keeps a flag for every column and diagonal, so a square is tested
//! with three look-ups however many queens there are. It walks the same tree as plain
//! backtracking.

use crate::board::{Size, Square};

const COLUMNS: usize = Size::MAX as usize;
const DIAGONALS: usize = 2 * COLUMNS - 1;

#[derive(Clone)]
pub struct Flags {
    last: u8,
    pub cols: [bool; COLUMNS],
    /// The ╲ diagonals: `col - row` is the same all along one.
    pub diag: [bool; DIAGONALS],
    /// The ╱ diagonals: `row + col` is the same all along one.
    pub anti: [bool; DIAGONALS],
}

impl Flags {
    pub fn new(size: Size, pins: &[Square]) -> Self {
        let mut flags = Self {
            last: size.get() - 1,
            cols: [false; COLUMNS],
            diag: [false; DIAGONALS],
            anti: [false; DIAGONALS],
        };
        for &pin in pins {
            flags.set(pin, true);
        }
        flags
    }

    /// The square's index in `cols`, `diag` and `anti`.
    pub fn indices(&self, Square { row, col }: Square) -> [usize; 3] {
        [col.into(), (col + self.last - row).into(), (row + col).into()]
    }

    pub fn allow(&self, square: Square) -> bool {
        let [col, diag, anti] = self.indices(square);
        !(self.cols[col] | self.diag[diag] | self.anti[anti])
    }

    pub fn set(&mut self, square: Square, taken: bool) {
        let [col, diag, anti] = self.indices(square);
        self.cols[col] = taken;
        self.diag[diag] = taken;
        self.anti[anti] = taken;
    }
}
