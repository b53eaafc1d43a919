//! A partly filled board, whose rows can be filled in any order.

use crate::board::{Constraints, Mask, OccupiedLines, Square};

#[derive(Clone, Copy)]
pub(super) struct PartialBoard {
    pub open_rows: Mask,
    occupied: OccupiedLines,
}

/// An open row, and its safe squares.
#[derive(Clone, Copy)]
pub(super) struct OpenRow {
    pub row: u8,
    pub safe: Mask,
}

impl OpenRow {
    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.safe.map(move |col| Square::new(self.row, col))
    }
}

impl PartialBoard {
    /// The pins alone.
    pub fn start(constraints: &Constraints) -> Self {
        Self { open_rows: constraints.open_rows(), occupied: OccupiedLines::default() }
    }

    pub fn with(self, queen: Square) -> Self {
        Self {
            open_rows: self.open_rows - Mask::only(queen.row),
            occupied: self.occupied.toggled(queen),
        }
    }

    /// Each open row, from the top.
    #[inline]
    pub fn rows_to_fill(self, constraints: &Constraints) -> impl Iterator<Item = OpenRow> {
        self.open_rows.map(move |row| OpenRow {
            row,
            safe: constraints.allowed(row) - self.occupied.attacked_in(row),
        })
    }

    /// The row with the fewest safe squares. None if the board is full.
    #[inline]
    pub fn tightest(self, constraints: &Constraints) -> Option<OpenRow> {
        let mut best = None;
        let mut fewest = u8::MAX;
        for open_row in self.rows_to_fill(constraints) {
            if open_row.safe.len() < fewest {
                best = Some(open_row);
                fewest = open_row.safe.len();
            }
            if fewest <= 1 {
                break;
            }
        }
        best
    }
}
