//! An algorithm's arrays and masks, as the code panel shows them, with the line of the
//! board that each cell is about.

use super::Stack;
use crate::board::{Mask, Size, Square};

/// A row and a column: either an offset, or a position that may lie off the board.
pub type Vector = [i8; 2];

pub const DOWN: Vector = [1, 0];
pub const ACROSS: Vector = [0, 1];
pub const DIAG: Vector = [1, 1];
pub const ANTI: Vector = [1, -1];
pub const ZERO: Vector = [0, 0];

pub struct Data {
    /// What the code calls an index into the registers.
    pub index: &'static str,
    pub registers: Vec<Register>,
}

/// An array or a mask. Cell `i` is about the line through `origin + i × stride` that
/// runs in `direction`, or about that square alone if `direction` is [`ZERO`].
pub struct Register {
    /// Its name in the code panel.
    pub name: &'static str,
    /// What its cells hold. Numbers are a `value`, or a `count` of which 0 is a dead end. Bits are
    /// a `flag`, a `mask` of attacks, that mask as it `was` before its shift, all attacked
    /// `squares`, or the `free` ones.
    pub kind: &'static str,
    pub cells: Vec<Option<u8>>,
    /// The cell that the last event touched.
    pub active: Option<u8>,
    pub origin: Vector,
    pub stride: Vector,
    pub direction: Vector,
}

impl Register {
    /// One cell for each row.
    pub fn by_row(name: &'static str, stack: &Stack, cell: impl Fn(u8) -> Option<u8>) -> Self {
        let cells = Mask::full(stack.constraints().size()).map(cell).collect();
        let origin = ZERO;
        let stride = DOWN;
        let direction = ACROSS;
        Self { name, kind: "value", cells, active: stack.row(), origin, stride, direction }
    }

    /// One cell for each bit of a mask that is about `row`.
    pub fn of_bits(
        name: &'static str,
        kind: &'static str,
        mask: Mask,
        size: Size,
        row: u8,
        direction: Vector,
    ) -> Self {
        let cells = Mask::full(size).map(|col| Some(mask.has(col).into())).collect();
        Self { name, kind, cells, active: None, origin: [row as i8, 0], stride: ACROSS, direction }
    }

    /// The place of a cell on the board, if it has one.
    pub fn place(&self, cell: u8, size: Size) -> Option<Square> {
        self.along(cell, 0, size)
    }

    /// The squares that a cell is about.
    pub fn line(&self, cell: u8, size: Size) -> Vec<Square> {
        let length = if self.direction == ZERO { 1 } else { size.get().into() };
        (1 - length..length).filter_map(|distance| self.along(cell, distance, size)).collect()
    }

    fn along(&self, cell: u8, distance: i32, size: Size) -> Option<Square> {
        let axis = |axis: usize| {
            let start =
                i32::from(self.origin[axis]) + i32::from(self.stride[axis]) * i32::from(cell);
            u8::try_from(start + i32::from(self.direction[axis]) * distance).ok()
        };
        Some(Square::new(axis(0)?, axis(1)?)).filter(|&square| size.holds(square))
    }
}
