//! The bitmask algorithm keeps only what the placed queens attack in the current row,
//! as three masks. One row down, a diagonal attack lies one square to the side, so
//! moving on is two shifts, and one check finds all the safe squares at once.

use crate::board::{Mask, Size, Square};

/// The squares of `row` that placed queens attack.
#[derive(Clone, Copy, Default)]
pub struct Masks {
    pub row: u8,
    pub cols: Mask,
    /// Along ╲ diagonals.
    pub diag: Mask,
    /// Along ╱ diagonals.
    pub anti: Mask,
}

impl Masks {
    pub fn with_queen(self, col: u8) -> Self {
        let bit = Mask::only(col);
        Self { row: self.row, cols: self.cols | bit, diag: self.diag | bit, anti: self.anti | bit }
    }

    /// The same attacks, further down. Rows that hold a pin are passed in one shift.
    fn shifted_to(self, row: u8) -> Self {
        let rows = row - self.row;
        Self { row, cols: self.cols, diag: self.diag.up(rows), anti: self.anti.down(rows) }
    }
}

#[derive(Clone)]
pub struct Bitmask {
    /// For each row, the squares that no pin attacks. Pins attack upward too, which
    /// masks that only shift downward can't express.
    allowed: [Mask; Size::MAX as usize],
    /// `stack[d]` is the masks with `d` queens placed.
    stack: [Masks; Size::MAX as usize + 1],
    depth: usize,
}

impl Bitmask {
    pub fn new(size: Size, pins: &[Square]) -> Self {
        let allowed = |row| Mask::full(size) - Mask::attacked(size, pins, row as u8);
        Self { allowed: std::array::from_fn(allowed), stack: [Masks::default(); _], depth: 0 }
    }

    /// The masks as they were when `depth` queens had been placed.
    pub fn at(&self, depth: usize) -> Masks {
        self.stack[depth]
    }

    /// Shifts the masks down to `row`, and returns its free squares.
    #[inline(always)]
    pub fn move_to(&mut self, row: u8) -> Mask {
        let masks = &mut self.stack[self.depth];
        *masks = masks.shifted_to(row);
        self.allowed[usize::from(row)] - (masks.cols | masks.diag | masks.anti)
    }

    #[inline(always)]
    pub fn place(&mut self, col: u8) {
        self.stack[self.depth + 1] = self.stack[self.depth].with_queen(col);
        self.depth += 1;
    }

    #[inline(always)]
    pub fn lift(&mut self) {
        self.depth -= 1;
    }
}
